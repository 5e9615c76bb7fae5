// The properties of each twist.
import fc, { type Arbitrary } from "fast-check";
import { sum } from "../bowling/frames";
import { scoreOf } from "../bowling/reference";
import { PINS, type Rolls } from "../bowling/rules";
import { finishedGame, type Question, type ScoreQuestion } from "../laws/question";
import { cardOf } from "./card";
import { ballsIn, possibleFrames, type Frames } from "./frames";
import { RULES, type Twist } from "./twists";

interface TwistLaw {
  readonly name: string;
  readonly questions: Arbitrary<Question>;
}

export function gameUnder(twist: Twist, frames: Frames): ScoreQuestion {
  const rolls = ballsIn(frames);
  return finishedGame(rolls, cardOf(rolls, RULES[twist]).score);
}

/** Frames of each kind. Picked alike from all frames, a strike would hardly ever come. */
function framesUnder(twist: Twist): Record<"open" | "any" | "last", Arbitrary<Rolls>> {
  const { ordinary, last } = possibleFrames(twist);
  const [strike, spare, open] = (["strike", "spare", "open"] as const).map((kind) =>
    fc.constantFrom(...ordinary.filter((it) => cardOf(it, RULES[twist]).frames[0].kind === kind)),
  );
  return {
    open,
    any: fc.oneof(open, spare, strike),
    last: fc.oneof(open, fc.constantFrom(...last)),
  };
}

function games(twist: Twist, frame: Arbitrary<Rolls>, last: Arbitrary<Rolls>): Arbitrary<Frames> {
  const length = RULES[twist].frames - 1;
  return fc
    .tuple(fc.array(frame, { minLength: length, maxLength: length }), last)
    .map(([first, final]) => [...first, final]);
}

const worthItsPins = (frames: Frames): Question =>
  finishedGame(ballsIn(frames), sum(ballsIn(frames)));

/** Each says its twist's rule in other terms than the scorecard does. */
function ownLaw(twist: Twist): TwistLaw {
  const { open, any, last } = framesUnder(twist);
  switch (twist) {
    case "five-frames":
      return {
        name: "Five frames score as the last five of ten",
        questions: games(twist, any, last).map((frames) =>
          finishedGame(ballsIn(frames), scoreOf([...Array(10).fill(0), ...ballsIn(frames)])),
        ),
      };
    case "no-tap":
      return {
        name: "A no-tap strike scores as a real one",
        questions: games(twist, any, open).map((frames) =>
          finishedGame(
            ballsIn(frames),
            scoreOf(frames.flatMap((it) => (it.length === 1 ? PINS : it))),
          ),
        ),
      };
    case "candlepin":
      return {
        name: "Ten with the third ball earns no bonus",
        questions: games(
          twist,
          open.map(([a, b]) => [a, b, PINS - a - b]),
          open,
        ).map(worthItsPins),
      };
  }
}

export function anyGameUnder(twist: Twist): Arbitrary<ScoreQuestion> {
  const { any, last } = framesUnder(twist);
  return games(twist, any, last).map((frames) => gameUnder(twist, frames));
}

export function twistLaws(twist: Twist): TwistLaw[] {
  const { open } = framesUnder(twist);
  const rolls = anyGameUnder(twist).map((game) => game.rolls);
  return [
    ownLaw(twist),
    {
      name: "An open frame is worth the pins it fells",
      questions: games(twist, open, open).map(worthItsPins),
    },
    { name: "A game is the sum of its frames", questions: anyGameUnder(twist) },
    {
      name: "Asking for the score does not change the game",
      questions: fc.record({ kind: fc.constantFrom("twice", "between"), rolls }),
    },
    {
      name: "Games do not affect each other",
      questions: fc.record({ kind: fc.constantFrom("after", "interleaved"), rolls, other: rolls }),
    },
  ];
}
