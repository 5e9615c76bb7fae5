// Model-based testing: fast-check strings these commands together in any order. The model knows
// the balls of each game, and so which commands make sense and what each score must be.
import fc, { type Arbitrary, type Command } from "fast-check";
import { PINS, stateAfter, type Rolls } from "../bowling/rules";
import { illegalPins } from "./arbitraries";
import { scoreAfter, type Call, type CallsQuestion, type ScoreQuestion } from "./question";
import { DEMANDS, mustRefuse, type Spec } from "./specs";

interface Model {
  readonly spec: Spec;
  readonly games: [Rolls, Rolls];
  game: 0 | 1;
  /** False once a ball has been refused under a spec that asks nothing after that. */
  isExamined: boolean;
}

/** The scorer is in another process, so commands write their calls down for the runner to make. */
interface Notebook {
  readonly calls: Call[];
  readonly plain: ScoreQuestion[];
}

export type Move = Command<Model, Notebook>;

const ballsOf = ({ games, game }: Model): Rolls => games[game];

/** Fells this many pins, or all that are standing. */
export const legalBall = (wanted: number): Move => ({
  check: (model) => model.isExamined && !stateAfter(ballsOf(model)).over,
  run(model, { calls }) {
    const pins = Math.min(wanted, stateAfter(ballsOf(model)).standing);
    model.games[model.game] = [...ballsOf(model), pins];
    calls.push({ game: model.game, does: "roll", pins });
  },
  toString: () => `roll up to ${wanted}`,
});

export const refusedBall = (pins: number): Move => ({
  check: (model) => model.isExamined && mustRefuse(ballsOf(model), pins, model.spec),
  run(model, { calls }) {
    model.isExamined = DEMANDS[model.spec].goesOn;
    calls.push({ game: model.game, does: "illegal", pins });
  },
  toString: () => `offer ${pins}`,
});

export const askScore: Move = {
  check: (model) => model.isExamined,
  run(model, { calls, plain }) {
    const question = scoreAfter(ballsOf(model), model.spec);
    if (question) plain.push(question);
    calls.push({ game: model.game, does: "score", plain: question && plain.length - 1 });
  },
  toString: () => "ask for the score",
};

export const anotherGame: Move = {
  check: () => true,
  run: (model) => void (model.game = model.game === 0 ? 1 : 0),
  toString: () => "turn to the other game",
};

/** The calls that these commands make. Those that make no sense where they stand are skipped. */
export function callsOf(moves: Iterable<Move>, spec: Spec): CallsQuestion {
  const model: Model = { spec, games: [[], []], game: 0, isExamined: true };
  const { calls, plain }: Notebook = { calls: [], plain: [] };
  fc.modelRun(() => ({ model, real: { calls, plain } }), moves);
  // Each game is also played whole, so that a ball which is refused anyway is not blamed on the order.
  const whole = model.games
    .filter((_, game) => calls.some((call) => call.game === game))
    .filter((rolls) => !plain.some((question) => question.rolls === rolls))
    .map((rolls) => scoreAfter(rolls, "strict")!);
  const rolls = model.games[calls.at(-1)?.game ?? 0];
  return { kind: "calls", calls, plain: [...plain, ...whole], rolls };
}

/** The commands that make these calls again. */
export const movesOf = (calls: readonly Call[]): Move[] =>
  calls.flatMap((call, index) => [
    ...(call.game === (calls[index - 1]?.game ?? 0) ? [] : [anotherGame]),
    call.does === "score" ? askScore : (call.does === "roll" ? legalBall : refusedBall)(call.pins),
  ]);

const ball = fc.nat(PINS).map(legalBall);
/** Balls are listed three times so that games get as far as the tenth frame. */
export const LEGAL_MOVES: Arbitrary<Move>[] = [
  ball,
  ball,
  fc.constant(legalBall(PINS)),
  fc.constant(askScore),
  fc.oneof(fc.constant(askScore), fc.constant(anotherGame)),
];

export const ILLEGAL_MOVE: Arbitrary<Move> = illegalPins.map(refusedBall);

export const inAnyOrder = (moves: Arbitrary<Move>[], spec: Spec): Arbitrary<CallsQuestion> =>
  fc.commands(moves, { maxCommands: 50, size: "max" }).map((chosen) => callsOf(chosen, spec));
