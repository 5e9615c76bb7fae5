import { EVERY_FRAME, EVERY_TENTH, GUTTER, STRIKE, amongGutters } from "../bowling/possible-frames";
import { scoreOf } from "../bowling/reference";
import {
  FRAMES,
  PINS,
  START,
  advance,
  stateAfter,
  type Rolls,
  type RuleState,
} from "../bowling/rules";
import { stageOfGame, type FinishedStage } from "../bowling/stage-of";
import { finishedGame, type Question } from "./question";

const OPEN: Rolls = [3, 4];
const SPARE: Rolls = [6, 4];
const GUTTER_SPARE: Rolls = [0, 10];
const KINDS_OF_FRAME = [GUTTER, OPEN, SPARE, GUTTER_SPARE, STRIKE];
/** One way to reach each number of bonuses owed. */
const LEAD_INS = [[], [SPARE], [STRIKE], [STRIKE, STRIKE]];
/** Distinct pins after a frame, so that a bonus taken from the wrong place shows. */
const TAIL: Rolls = [1, 2];
/** Ten frames, and two more from which a mark in the tenth takes its fill balls. */
const WHOLE_GAME = FRAMES + 2;

const upTo = (end: number): number[] => [...Array(end).keys()];

const repeated = (frames: readonly Rolls[], count: number = WHOLE_GAME): Rolls[] =>
  upTo(count).map((index) => frames[index % frames.length]);

/** The games that kata tests play, and so the ones that scorers have special cases for. */
const LONG_RUNS = [[STRIKE], [[5, 5]], [STRIKE, SPARE]].map((frames) => repeated(frames));

function* everyFrameInEveryState(): Generator<Rolls> {
  for (const leadIn of LEAD_INS) {
    for (const start of upTo(FRAMES - 1 - leadIn.length)) {
      for (const frame of EVERY_FRAME) {
        yield amongGutters(start, [...leadIn, frame]);
        yield amongGutters(start, [...leadIn, frame, TAIL]);
      }
    }
  }
  for (const eighth of KINDS_OF_FRAME) {
    for (const ninth of KINDS_OF_FRAME) {
      for (const tenth of EVERY_TENTH) yield amongGutters(FRAMES - 3, [eighth, ninth, tenth]);
      yield amongGutters(0, repeated([eighth, ninth]));
    }
  }
}

/** Some mistakes turn on the pins of two neighbouring frames, which the rules' state forgets. */
function* everyPairOfFrames(): Generator<Rolls> {
  for (const first of EVERY_FRAME) {
    for (const second of EVERY_FRAME) yield amongGutters(0, [first, second, TAIL]);
    yield amongGutters(0, repeated([first]));
  }
}

function* runsOfEveryLength(): Generator<Rolls> {
  for (const start of upTo(FRAMES)) {
    for (let length = 3; start + length <= WHOLE_GAME; length++) {
      yield amongGutters(start, [...repeated([STRIKE], length), TAIL]);
      yield amongGutters(start, [...repeated([SPARE], length), TAIL]);
    }
  }
}

/** Ten of one spare, as in the well-known game of nines, and then every fill ball. */
const steadySpares = (): Rolls[] =>
  upTo(PINS).flatMap((first) =>
    upTo(PINS + 1).map((fill) => [...repeated([[first, PINS - first]], FRAMES).flat(), fill]),
  );

/** Each long run with any one frame different, and with any two of another kind. */
function* nearLongRuns(): Generator<Rolls> {
  for (const run of LONG_RUNS) {
    const otherKinds = (at: number): Rolls[] => KINDS_OF_FRAME.filter((kind) => kind !== run[at]);
    for (const at of upTo(FRAMES)) {
      for (const frame of at === FRAMES - 1 ? EVERY_TENTH : EVERY_FRAME)
        yield amongGutters(0, run.with(at, frame));
      for (const earlier of upTo(at)) {
        for (const first of otherKinds(earlier)) {
          for (const second of otherKinds(at))
            yield amongGutters(0, run.with(earlier, first).with(at, second));
        }
      }
    }
  }
}

/** Strikes, then any frame, with or without a pin at the start: that reaches 0 to 300. */
function gameForEveryTotal(): Iterable<Rolls> {
  const games = upTo(WHOLE_GAME).flatMap((strikes) =>
    [[], [[1, 0]]].flatMap((start) =>
      EVERY_FRAME.map((frame) =>
        amongGutters(0, [...start, ...repeated([STRIKE], strikes), frame]),
      ),
    ),
  );
  return new Map(games.map((rolls) => [scoreOf(rolls), rolls])).values();
}

let byStage: Partial<Record<FinishedStage, Question[]>> | undefined;

export function finishedSweep(stage: FinishedStage): Question[] {
  if (!byStage) {
    byStage = {};
    for (const games of [
      everyFrameInEveryState(),
      everyPairOfFrames(),
      runsOfEveryLength(),
      steadySpares(),
      nearLongRuns(),
      gameForEveryTotal(),
    ]) {
      for (const rolls of games) (byStage[stageOfGame(rolls)] ??= []).push(finishedGame(rolls));
    }
  }
  return byStage[stage]!;
}

/** A way to every state of the rules but the end, by as many gutter balls as there can be. */
export function routes(): Rolls[] {
  const found = new Map<string, Rolls>();
  const visit = (rolls: Rolls, state: RuleState): void => {
    const key = Object.values(state).join();
    if (state.over || found.has(key)) return;
    found.set(key, rolls);
    for (const pins of upTo(state.standing + 1)) visit([...rolls, pins], advance(state, pins));
  };
  visit([], START);
  return [...found.values()].sort((a, b) => a.length - b.length);
}

/** Every legal ball in every state that leaves the game unfinished, and each long run cut short. */
export function midGames(): Rolls[] {
  const oneBallOn = routes().flatMap((rolls) => {
    const state = stateAfter(rolls);
    const pins = upTo(state.standing + 1).filter((ball) => !advance(state, ball).over);
    return pins.map((ball) => [...rolls, ball]);
  });
  const cutShort = LONG_RUNS.flatMap((run) => [
    ...upTo(FRAMES - 1).map((frames) => [...run.slice(0, frames), OPEN].flat()),
    ...[amongGutters(0, run)].flatMap((rolls) => upTo(rolls.length).map((n) => rolls.slice(0, n))),
  ]);
  return [[], ...oneBallOn, ...cutShort];
}

export const endedGames = (): Rolls[] => [
  ...EVERY_TENTH.map((tenth) => amongGutters(FRAMES - 1, [tenth])),
  ...LONG_RUNS.map((run) => amongGutters(0, run)),
];

/** A few games that between them have each kind of frame at the start, in the ninth and the tenth. */
export const SAMPLE_GAMES: readonly Rolls[] = [
  amongGutters(0, [TAIL]),
  amongGutters(0, [OPEN]),
  ...[SPARE, STRIKE].flatMap((mark) =>
    [0, FRAMES - 2, FRAMES - 1].map((start) => amongGutters(start, [mark, OPEN])),
  ),
  ...[OPEN, SPARE, STRIKE].map((frame) => amongGutters(0, repeated([frame]))),
];

/** Each game asked twice, asked between its balls, and played after and among the others. */
export const disturbedGames = (games: readonly Rolls[] = SAMPLE_GAMES): Question[] =>
  games.flatMap((rolls): Question[] => [
    { kind: "twice", rolls },
    { kind: "between", rolls },
    ...games
      .filter((other) => other !== rolls)
      .flatMap((other): Question[] => [
        { kind: "after", rolls, other },
        { kind: "interleaved", rolls, other },
      ]),
  ]);
