import type { Spec } from "../attempt/find/kata-json";
import { EVERY_FRAME, EVERY_TENTH, GUTTER, STRIKE, gameWith } from "../bowling/possible-frames";
import { FRAMES, START, advance, type Rolls, type RuleState } from "../bowling/rules";
import { stageOfGame, type FinishedStage, type StageId } from "../bowling/stage-of";
import { ballsIllegalAfter } from "./generators";
import { asksMidGame, finishedGame, illegalBall, isAsked, type Question } from "./question";

const OPEN: Rolls = [3, 4];
const SPARE: Rolls = [6, 4];
const GUTTER_SPARE: Rolls = [0, 10];
const KINDS_OF_FRAME = [GUTTER, OPEN, SPARE, GUTTER_SPARE, STRIKE];
/** One way to reach each number of bonuses owed. */
const LEAD_INS = [[], [SPARE], [STRIKE], [STRIKE, STRIKE]];
/** Distinct pins after a frame, so that a bonus taken from the wrong place shows. */
const TAIL: Rolls = [1, 2];

const repeated = (frames: readonly Rolls[], count: number): Rolls[] =>
  Array.from({ length: count }, (_, index) => frames[index % frames.length]);

function sweepFinishedGames(add: (start: number, frames: readonly Rolls[]) => void): void {
  for (const leadIn of LEAD_INS) {
    for (let start = 0; start + leadIn.length < FRAMES - 1; start++) {
      for (const frame of EVERY_FRAME) {
        add(start, [...leadIn, frame]);
        add(start, [...leadIn, frame, TAIL]);
      }
    }
  }
  for (const eighth of KINDS_OF_FRAME) {
    for (const ninth of KINDS_OF_FRAME) {
      for (const tenth of EVERY_TENTH) add(FRAMES - 3, [eighth, ninth, tenth]);
      add(0, repeated([eighth, ninth], FRAMES + 2));
    }
  }
  // Some mistakes turn on the pins of two neighbouring frames, which the rules' state forgets.
  for (const first of EVERY_FRAME) {
    for (const second of EVERY_FRAME) add(0, [first, second, TAIL]);
    add(0, repeated([first], FRAMES + 2));
  }
  for (let start = 0; start < FRAMES; start++) {
    for (let length = 3; start + length <= FRAMES + 2; length++) {
      add(start, [...repeated([STRIKE], length), TAIL]);
      add(start, [...repeated([SPARE], length), TAIL]);
    }
  }
}

let byStage: Record<FinishedStage, Question[]> | undefined;

function finishedSweep(): Record<FinishedStage, Question[]> {
  if (byStage) return byStage;
  const stages: Record<FinishedStage, Question[]> = {
    open: [],
    spare: [],
    strike: [],
    "in-a-row": [],
    tenth: [],
    zeros: [],
    any: [],
  };
  sweepFinishedGames((start, frames) => {
    const rolls = gameWith(start, frames);
    stages[stageOfGame(rolls)].push(finishedGame(rolls));
  });
  return (byStage = stages);
}

interface Route {
  readonly rolls: Rolls;
  readonly state: RuleState;
}

/** A way to every state of the rules, by as many gutter balls as there can be. */
function routesToEveryState(): Route[] {
  const routes = new Map<string, Route>();
  const visit = (rolls: Rolls, state: RuleState): void => {
    const { frame, ball, standing, owedNext, owedAfterNext, filling } = state;
    const key = `${frame} ${ball} ${standing} ${owedNext} ${owedAfterNext} ${filling}`;
    if (state.over || routes.has(key)) return;
    routes.set(key, { rolls, state });
    for (let pins = 0; pins <= state.standing; pins++)
      visit(rolls.concat(pins), advance(state, pins));
  };
  visit([], START);
  return [...routes.values()].sort((a, b) => a.rolls.length - b.rolls.length);
}

function unfinishedSweep(spec: Spec): Question[] {
  const questions: Question[] = [];
  const add = (rolls: Rolls, state: RuleState): void => {
    if (!state.over && asksMidGame(state, spec)) questions.push({ kind: "unfinished", rolls });
  };
  add([], START);
  for (const { rolls, state } of routesToEveryState()) {
    for (let pins = 0; pins <= state.standing; pins++)
      add(rolls.concat(pins), advance(state, pins));
  }
  return questions;
}

function stateSweep(): Question[] {
  const games = [
    gameWith(0, [TAIL]),
    gameWith(0, [OPEN]),
    ...[SPARE, STRIKE].flatMap((mark) =>
      [0, FRAMES - 2, FRAMES - 1].map((start) => gameWith(start, [mark, OPEN])),
    ),
    ...[OPEN, SPARE, STRIKE].map((frame) => gameWith(0, repeated([frame], FRAMES + 2))),
  ];
  return games.flatMap((rolls): Question[] => [
    { kind: "twice", rolls },
    { kind: "between", rolls },
    ...games.flatMap((other): Question[] =>
      other === rolls
        ? []
        : [
            { kind: "after", rolls, other },
            { kind: "interleaved", rolls, other },
          ],
    ),
  ]);
}

function illegalSweep(): Question[] {
  const midGame = routesToEveryState().flatMap(({ rolls }) =>
    ballsIllegalAfter(rolls).map((ball) => illegalBall(rolls, ball)),
  );
  const ended = [
    ...EVERY_TENTH.map((tenth) => gameWith(FRAMES - 1, [tenth])),
    gameWith(0, repeated([STRIKE], FRAMES + 2)),
  ];
  return [
    ...midGame,
    ...ended.flatMap((rolls) => [0, 1, 10].map((ball) => illegalBall(rolls, ball))),
  ];
}

/** The fixed questions of a stage. With them, no known mistake is caught by luck. */
export function sweepOf(stage: StageId, spec: Spec): readonly Question[] {
  if (stage === "state") return stateSweep();
  if (stage === "unfinished") return unfinishedSweep(spec);
  if (stage === "illegal") return illegalSweep().filter((question) => isAsked(question, spec));
  return finishedSweep()[stage];
}
