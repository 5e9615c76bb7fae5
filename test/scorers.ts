import { check } from "../src/check/check";
import { Sandbox } from "../src/languages/sandbox";
import { folderWith } from "./scratch";

/** The body of a right `score()` over `this.rolls`, on one line. */
export const SCORING =
  "let total = 0, i = 0; const at = (n) => this.rolls[i + n] ?? 0; " +
  "for (let frame = 0; frame < 10; frame++) { " +
  "total += at(0) + at(1) + (at(0) === 10 || at(0) + at(1) === 10 ? at(2) : 0); i += at(0) === 10 ? 1 : 2; } " +
  "return total;";

/** A right classic scorer, with extra code at the start of its constructor (line 2), roll (3) or score (4). */
export const gameClass = ({
  name = "Game",
  made = "",
  roll = "",
  score = "",
} = {}) => `class ${name} {
  constructor() { this.rolls = []; ${made} }
  roll(pins) { ${roll}; this.rolls.push(pins); }
  score() { ${score}; ${SCORING} }
}
`;

const STANDING = `standing() { let [frame, ball, up, filling] = [1, 0, 10, false];
  for (const pins of this.rolls) { up -= pins; ball++; filling ||= frame === 10 && up === 0;
    if (frame < 10 && (up === 0 || ball === 2)) [frame, ball, up] = [frame + 1, 0, 10]; else up ||= 10; }
  return frame === 10 && ball === (filling ? 3 : 2) ? -1 : up; } roll(`;
/** A scorer that knows how many pins stand, or -1 once the game is over. */
export const knowing = (parts) => gameClass(parts).replace("roll(", STANDING);
export const REFUSING =
  "if (!(Number.isInteger(pins) && pins >= 0 && pins <= this.standing())) throw";
export const WAITING = "if (this.standing() >= 0) throw new Error()";

/** Options for a check that is meant to meet an endless loop. */
export const IMPATIENT = { patienceMs: 400 };

let sandbox: Sandbox | undefined;
after(() => sandbox?.close());

export const sharedSandbox = () => (sandbox ??= new Sandbox());

/** Checks a path in this process. All share one sandbox, as many attempts in one run do. */
export const checkPath = (absolute: string, options = {}) =>
  check({ path: "attempt", absolute }, { seed: 1, ...options }, sharedSandbox());

export const checkFiles = (files, options = {}) => checkPath(folderWith(files), options);

export const checkSource = (source: string, options = {}) =>
  checkFiles({ "game.js": source }, options);

export const stagesWith = (verdict, status: string) =>
  verdict.stages.filter((stage) => stage.status === status).map(({ id }) => id);

export const firstFailure = (verdict) => verdict.stages.find(({ failure }) => failure)?.failure;
