// Writes the calls that a scorer gets as JavaScript, for a learner to read or to paste into a test.
import { framesOf } from "../bowling/frames";
import { FRAMES, firstIllegalBall, stateAfter, type Rolls } from "../bowling/rules";
import type { Question } from "../laws/question";
import type { Usage } from "../languages/usage";
import { PLAYER, type Calls } from "./calls";
import { argumentsFor, boxesOf, isFrameToMake, valuesOf } from "./notation";

/** What the calls are made on. */
export interface Callee {
  /** As a test would write it: "Game", or "Scorer.score" for a static method. */
  readonly name: string;
  readonly build: "new" | "call" | "module";
  readonly methods: readonly string[];
  readonly scoreIsMethod: boolean;
}

function written(value: unknown): string {
  if (isFrameToMake(value)) return `new Frame(${allWritten(value.frameOf)})`;
  if (Array.isArray(value)) return `[${allWritten(value)}]`;
  if (Object(value) !== value) return JSON.stringify(value);
  const entries = Object.entries(value as object).map(([key, cell]) => `${key}: ${written(cell)}`);
  return `{ ${entries.join(", ")} }`;
}

export const allWritten = (values: readonly unknown[]): string => values.map(written).join(", ");

export const making = ({ name, build }: Callee, given: string): string =>
  build === "module" ? name : `${build === "new" ? "new " : ""}${name}(${given})`;

export const starting = (start: string): string =>
  `${start}(${/player/i.test(start) ? written(PLAYER) : ""})`;

/** `roll(pins)`, with whatever else it is given. */
export function rolling(
  { takes, roll, player, isBallFirst }: Calls,
  state: string,
  pins: string,
): string {
  const beside = takes === "state" ? [state] : player ? [written(player)] : [];
  return `${roll}(${(isBallFirst ? [pins, ...beside] : [...beside, pins]).join(", ")})`;
}

/** `score()`, `total` or `[9]`. */
export function asking(calls: Calls, callee: Callee, state: string): string {
  const { takes, score, scoreOf, isScoreInState } = calls;
  if (isScoreInState) return `${state}.${score}`;
  const given = takes === "state" ? state : scoreOf === undefined ? "" : written(scoreOf);
  if (/^\d/.test(score!)) return `[${score}]`;
  return callee.scoreIsMethod ? `${score}(${given})` : score!;
}

export const memberOf = (owner: string, member: string): string =>
  `${owner}${member.startsWith("[") ? "" : "."}${member}`;

/** Whether a scorer of whole frames or games can be given these balls at all. */
export function canBeGiven(rolls: Rolls, { takes }: Calls): boolean {
  const { over, ball } = stateAfter(rolls);
  return !firstIllegalBall(rolls) && (over || (takes === "frame" && ball === 0));
}

/** The calls that hand over these balls: one for each frame, or one for the game. */
export function handingOver(rolls: Rolls, calls: Calls, callee: Callee): string[] {
  if (!calls.notation) return [];
  const { takes, roll, fill, notation } = calls;
  if (takes === "game") {
    const given = allWritten(argumentsFor(rolls, notation));
    return [roll ? `${roll}(${given})` : making(callee, given)];
  }
  return framesOf(rolls).flatMap(({ balls, number }) =>
    boxesOf(balls, number === FRAMES, notation).map((box, at, boxes) => {
      const method = balls.length === 3 && at === boxes.length - 1 ? (fill ?? roll) : roll;
      return `${method}(${allWritten(valuesOf(box, notation))})`;
    }),
  );
}

function opening(game: string, calls: Calls, callee: Callee): string[] {
  const { takes, roll, made = [], start } = calls;
  if (!roll) return [];
  if (takes === "state")
    return [
      `let ${game} = ${start ?? (allWritten(made) || "undefined")}${callee.methods.includes(start!) ? "()" : ""};`,
    ];
  return [
    `${takes === "next-game" ? "let" : "const"} ${game} = ${making(callee, allWritten(made))};`,
    ...(start ? [`${game}.${starting(start)};`] : []),
  ];
}

function playing(game: string, rolls: Rolls, calls: Calls, callee: Callee): string[] {
  const { takes, roll, score, notation } = calls;
  if (notation) {
    const each = score ? handingOver(rolls, calls, callee) : [];
    return each.map((call) => (roll ? `${game}.${call};` : `const ${game} = ${call};`));
  }
  const owner = takes === "state" ? "" : `${game}.`;
  const step = (pins: string): string =>
    `${takes === "ball" ? "" : `${game} = `}${owner}${rolling(calls, game, pins)};`;
  return rolls.length === 1
    ? [step(String(rolls[0]))]
    : [`for (const pins of [${rolls.join(", ")}]) ${step("pins")}`];
}

function scoring(game: string, rolls: Rolls, calls: Calls, callee: Callee): string {
  const { takes, roll, score, refresh } = calls;
  if (!score) return `${roll ? `${game}.` : ""}${handingOver(rolls, calls, callee)[0]}`;
  if (takes === "state") return asking(calls, callee, game);
  const total = memberOf(game, asking(calls, callee, game));
  return refresh ? `(${game}.${refresh}(), ${total})` : total;
}

/** Only a ball at a time can be broken off anywhere. */
function canWrite(question: Question, calls: Calls): boolean {
  if (!calls.notation) return true;
  const games = [question.rolls, ...(question.kind === "after" ? [question.other] : [])];
  return (
    ["finished", "unfinished", "twice", "after"].includes(question.kind) &&
    games.every((rolls) => rolls.length === 0 || canBeGiven(rolls, calls))
  );
}

export const usageOf = (calls: Calls, callee: Callee): Usage => ({
  make: (game) => opening(game, calls, callee),
  roll: (game, rolls) => playing(game, rolls, calls, callee),
  score: (game, rolls) => scoring(game, rolls, calls, callee),
  canWrite: (question) => canWrite(question, calls),
});
