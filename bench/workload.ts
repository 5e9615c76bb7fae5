import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { referenceScore } from "../src/bowling/reference";
import { finishedGames } from "../src/laws/arbitraries";

export const ROOT = join(__dirname, "..");
/** Inside bench/, so that the peers find their packages. */
export const SCRATCH = join(__dirname, ".scratch");

const EXAMPLES = 31;
const SOURCE = "bowling-game.ts";

function exampleTests(runner: "mocha" | "vitest"): string {
  const tests = fc.sample(finishedGames(), { seed: 1, numRuns: EXAMPLES }).map(
    (rolls, index) => `it("game ${index}", () => {
  const game = new BowlingGame();
  for (const pins of [${rolls}]) game.roll(pins);
  expect(game.score()).to.equal(${referenceScore(rolls)});
});`,
  );
  const head =
    runner === "mocha" ? 'import { expect } from "chai";' : 'import { expect, it } from "vitest";';
  return [head, 'import { BowlingGame } from "./bowling-game";', ...tests].join("\n");
}

/** A copy of attempt-1 in a folder of this name, with example tests for a peer or with its own. */
export function makeAttempt(name: string, tests: "mocha" | "vitest" | "own"): string {
  const folder = join(SCRATCH, name);
  cpSync(join(ROOT, "katas", "attempt-1"), folder, { recursive: true });
  if (tests !== "own") {
    rmSync(join(folder, "properties.test.ts"));
    writeFileSync(join(folder, "bowling-game.test.ts"), exampleTests(tests));
  }
  writeFileSync(
    join(folder, "tsconfig.json"),
    '{ "compilerOptions": { "module": "node20", "target": "es2023" }, "ts-node": { "transpileOnly": true } }',
  );
  return folder;
}

export function copyOf(kata: string): string {
  cpSync(join(ROOT, "katas", kata), join(SCRATCH, kata), { recursive: true });
  return join(SCRATCH, kata);
}

/** Slips in attempt-1. The first, a strike that earns one ball, fails six stages. */
const SLIPS = [
  ["this.pins(ball + 1) + this.pins(ball + 2)", "this.pins(ball + 1)"],
  ["ALL_PINS + this.pins(ball + 2)", "ALL_PINS"],
  ["if (this.isStrike(ball))", "if (this.isStrike(ball) && !this.isSpare(ball))"],
  ["frame < FRAMES", "ball < this.rolls.length"],
  [" ?? 0", ""],
];

export function breakAttempt(folder: string, slip: number = 0): string {
  const file = join(folder, SOURCE);
  const [right, wrong] = SLIPS[slip % SLIPS.length];
  const source = readFileSync(file, "utf8");
  if (!source.includes(right)) throw new Error(`attempt-1 no longer has "${right}".`);
  writeFileSync(file, source.replace(right, wrong));
  return folder;
}

let edits = 0;

/** Changes the code, so that no cache of a compiled file can serve the next run. */
export const edit = (folder: string, file: string = SOURCE): void =>
  appendFileSync(join(folder, file), `\nvoid ${++edits};\n`);

/** Variations on the attempt that the peers run, no two the same text. Every other one has a slip. */
export function makeRoom(size: number, name: string = `room-${size}`): string {
  for (let index = 0; index < size; index++) {
    const folder = makeAttempt(join(name, `attempt-${index}`), "own");
    edit(index % 2 === 0 ? folder : breakAttempt(folder, index >> 1));
  }
  return join(SCRATCH, name);
}

/** A review grades any tests that it finds, which a check has no part in. */
export function makeRoomWithoutTests(size: number): string {
  const room = makeRoom(size, `bare-${size}`);
  for (const file of readdirSync(room, { recursive: true, encoding: "utf8" }))
    if (file.endsWith(".test.ts")) rmSync(join(room, file));
  return room;
}

/** Heavier designs too: the three model attempts and the six specimens in turn, no two the same text. */
export function makeMixedRoom(size: number): string {
  const room = join(SCRATCH, `mixed-${size}`);
  const specimens = join(ROOT, "examples", "workshop");
  const originals = [
    ...[1, 2, 3].map((number) => join(ROOT, "katas", `attempt-${number}`)),
    ...readdirSync(specimens, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => join(specimens, name)),
  ];
  for (let index = 0; index < size; index++) {
    const folder = join(room, `attempt-${index}`);
    cpSync(originals[index % originals.length], folder, { recursive: true });
    for (const file of readdirSync(folder).filter((name) => /\.[jt]s$/.test(name)))
      edit(folder, file);
  }
  return room;
}

export const clearScratch = (): void => rmSync(SCRATCH, { recursive: true, force: true });

export function resetScratch(): void {
  clearScratch();
  mkdirSync(SCRATCH);
}
