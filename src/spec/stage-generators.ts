import fc, { type Arbitrary } from "fast-check";
import type { Spec } from "../attempt/find/kata-json";
import { sum } from "../bowling/frames";
import { EVERY_FRAME, STRIKE, gameWith } from "../bowling/possible-frames";
import { FRAMES, PINS, type Rolls } from "../bowling/rules";
import type { FinishedStage, StageId } from "../bowling/stage-of";
import { Draws } from "./draws";
import { finishedGames, illegalBalls, unfinishedGames } from "./generators";
import { finishedGame, illegalBall, type Question } from "./question";

// Each table runs from simple to rich, so that smaller draws make a simpler game.
const OPEN = EVERY_FRAME.filter((frame) => sum(frame) < PINS);
const OPEN_NO_ZERO = OPEN.filter((frame) => !frame.includes(0));
const OPEN_FIRST_HITS = OPEN.filter(([first]) => first > 0);
const SPARES = EVERY_FRAME.filter(
  (frame) => sum(frame) === PINS && frame.length === 2 && frame[0] > 0,
);
const GUTTER_SPARE = [0, PINS];
const MARKS = [...SPARES, ...SPARES.map(() => STRIKE)];
const NO_ZERO = [...OPEN_NO_ZERO, ...MARKS, ...MARKS];
const ANY_MARK = [GUTTER_SPARE, GUTTER_SPARE, ...MARKS];
const ANY = [...OPEN, ...ANY_MARK, ...ANY_MARK, ...ANY_MARK];

/** Ten frames, and two more from which a mark in the tenth takes its fill balls. */
const SLOTS = 12;
const DRAWS = 1000;

const scaled = (draw: number, choices: number): number => Math.floor((draw * choices) / DRAWS);

type Table = readonly Rolls[];
/** A number from `low` to `high`, by the draw with this index. */
type Between = (draw: 0 | 1 | 2, low: number, high: number) => number;
/** Says which table each position draws its frame from. */
type Plan = (between: Between) => (position: number) => Table;

/** A run of marks among open frames, with `after` for the frames that hold its bonus. */
const run =
  (first: number, last: number, marks: Table, after: Table) =>
  (position: number): Table => {
    if (position >= first && position <= last) return marks;
    return position === last + 1 || (last === 9 && position > last) ? after : OPEN;
  };

const PLANS: Record<FinishedStage, Plan> = {
  open: () => () => OPEN,
  spare: (between) => run(between(0, 0, 7), between(0, 0, 7), SPARES, OPEN_FIRST_HITS),
  strike: (between) => run(between(0, 0, 7), between(0, 0, 7), [STRIKE], OPEN_NO_ZERO),
  "in-a-row": (between) => {
    const first = between(0, 0, 6);
    return run(first, between(1, first + 1, 7), MARKS, OPEN_NO_ZERO);
  },
  tenth: (between) => {
    const last = between(0, 0, 3) === 0 ? 8 : 9;
    return run(last - between(1, 0, last), last, MARKS, last === 9 ? NO_ZERO : OPEN_NO_ZERO);
  },
  zeros: (between) => {
    const last = between(0, 0, 9);
    const tableAt = run(
      last - between(1, 0, Math.min(last, 3)),
      last,
      ANY_MARK,
      last === 9 ? ANY : OPEN,
    );
    const [lastMark, after] = ZERO_ENDINGS[between(2, 0, ZERO_ENDINGS.length - 1)];
    return (position) =>
      position === last ? lastMark : position === last + 1 ? after : tableAt(position);
  },
  any: (between) => {
    const gap = between(0, 1, 8);
    const marks = [between(1, 0, gap - 1), between(2, gap + 1, 9)];
    return (position) => (position === gap ? OPEN : marks.includes(position) ? ANY_MARK : ANY);
  },
};

/** The ways for a run to end with a 0 in it: its last mark, and the frame after. */
const ZERO_ENDINGS: readonly (readonly [Table, Table])[] = [
  [[GUTTER_SPARE], OPEN],
  [ANY_MARK, OPEN.filter(([first]) => first === 0)],
  [[STRIKE], OPEN.filter(([, second]) => second === 0)],
];

function gamesBy(plan: Plan): Arbitrary<Rolls> {
  return new Draws(3 + SLOTS, DRAWS).map((drawn) => {
    const tableAt = plan((draw, low, high) => low + scaled(drawn[draw], high - low + 1));
    const frames: Rolls[] = [];
    for (let position = 0; position < SLOTS; position++) {
      const table = tableAt(position);
      frames.push(table[scaled(drawn[3 + position], table.length)]);
    }
    return gameWith(0, frames);
  });
}

/** Games cut after a whole frame with no bonus owed: an open frame settles all before it. */
function settledGames(): Arbitrary<Rolls> {
  return new Draws(FRAMES, DRAWS).map(([length, last, ...draws]) => {
    const before = draws
      .slice(0, scaled(length, FRAMES - 1))
      .map((draw) => ANY[scaled(draw, ANY.length)]);
    return ([] as number[]).concat(...before, OPEN[scaled(last, OPEN.length)]);
  });
}

function stateQuestions(): Arbitrary<Question> {
  const kind = fc.constantFrom(...(["twice", "between", "after", "interleaved"] as const));
  return fc
    .tuple(kind, finishedGames(), finishedGames())
    .map(([kind, rolls, other]) =>
      kind === "twice" || kind === "between" ? { kind, rolls } : { kind, rolls, other },
    );
}

/** Questions confined, by construction, to one stage of a spec. */
export function questionsFor(stage: StageId, spec: Spec): Arbitrary<Question> {
  switch (stage) {
    case "unfinished":
      return (spec === "classic" ? settledGames() : unfinishedGames()).map((rolls) => ({
        kind: "unfinished",
        rolls,
      }));
    case "state":
      return stateQuestions();
    case "illegal":
      return illegalBalls().map(({ rolls, ball }) =>
        illegalBall(rolls, spec === "exercism" && !Number.isInteger(ball) ? PINS + 1 : ball),
      );
    default:
      return gamesBy(PLANS[stage]).map(finishedGame);
  }
}
