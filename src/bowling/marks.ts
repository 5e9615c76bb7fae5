import { START, advance, type Rolls } from "./rules";

/** How a scorecard writes the balls of one frame, the tenth included: X, /, - or a digit. */
export function marksOf(balls: Rolls): string[] {
  // Outside the tenth, a cleared rack ends the frame and starts a new one, just as a fill ball does.
  let state = START;
  return balls.map((pins) => {
    const { standing, ball } = state;
    state = advance(state, pins);
    if (pins === standing) return ball === 0 ? "X" : "/";
    return pins === 0 ? "-" : String(pins);
  });
}
