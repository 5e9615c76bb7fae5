// Writes examples/designs/slips.jsonl: every small edit of a design that makes a fair drill.
// After changing a design, run: npx ts-node scripts/list-slips.ts
// A new list gives each seed another drill, so say so in the release notes.
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import * as prettier from "prettier";
import { playedOut } from "../src/bowling/possible-frames";
import type { Scorer } from "../src/bowling/scorer";
import { typeErrorsIn } from "../src/check/type-check";
import { applyEdit, type Edit } from "../src/faults/edit";
import { smallEditsOf } from "../src/faults/small-edits";
import { finishedGame, type Question } from "../src/laws/question";
import { hasFailed, resultsOf, type Result } from "../src/laws/result";
import { stagesOf } from "../src/laws/stages";
import { sweepOf } from "../src/laws/sweep";
import { DESIGNS, SLIPS_FILE, sourceWith, type Slip } from "../src/practice/drills/drills";
import { SUPPLIED_TESTS } from "../src/practice/drills/supplied-tests";
import { layoutOf } from "../src/runner/find/layout";
import { observationsOf, playBatch } from "../src/runner/play-batch";
import { batchOf } from "../src/runner/write-script";

const PATIENCE_MS = 2000;
const MOST_TO_A_LINE = 4;

/** What nobody would write, so that it would leap off the page. */
const GLARING = [
  /\((true|false)\)|\b(true|false) \?|\{\}/,
  /[+-]= 0\b|[ [(]-1\b|\(1, 1\)|\(0, 0\)|frame \+= 2| \* \w/,
  /=== (9|11)\b|(\?\?|:|first =|second =) 1\b/,
  /\b(\w+) (=|\+=?) \1\b|(\b\w+ === 10) \|\| \3|\? (.+) : \4;/,
];

/** Undefined if the code hangs, throws or gives anything but a score: that would be no puzzle. */
function play(code: string, questions: readonly Question[]): Result[] | undefined {
  const module = { exports: {} as { BowlingGame: new () => Scorer } };
  const playAll = (): Result[] => {
    new Function("module", code)(module);
    const played = playBatch(batchOf(questions), {
      startOver: () => undefined,
      newGame: () => new module.exports.BowlingGame(),
      roll: (game, pins) => game.roll(pins),
      score: (game) => game.score(),
      describe: (error) => ({ text: String(error), accident: true }),
    });
    return resultsOf(questions, observationsOf(played));
  };
  try {
    const results: Result[] = runInNewContext("playAll()", { playAll }, { timeout: PATIENCE_MS });
    const isScore = (reply: unknown): boolean => Number.isInteger(reply) && Number(reply) >= 0;
    return results.every(({ observation }) => observation.every(isScore)) ? results : undefined;
  } catch {
    return undefined;
  }
}

/** The first stage that the source fails, if it passes the supplied tests and never breaks down. */
function failingStageOf(source: string): string | undefined {
  const { code } = transformSync(source, { loader: "ts", format: "cjs" });
  const tests = SUPPLIED_TESTS.map(({ opening, score }) => finishedGame(playedOut(opening), score));
  if (play(code, tests)?.some(hasFailed) !== false) return undefined;
  if (!play(code, sweepOf("unfinished", "strict"))) return undefined;
  const stages = stagesOf("classic", ["finished", "unfinished"]);
  const results = stages.map(({ id }) => play(code, sweepOf(id, "classic")));
  if (results.includes(undefined)) return undefined;
  return stages.find((_, index) => results[index]?.some(hasFailed))?.id;
}

async function hasSoundTypes(source: string): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "slip-"));
  writeFileSync(join(folder, "game.ts"), source);
  // An editor greys out a name that is never read.
  const compilerOptions = { noUnusedLocals: true, noUnusedParameters: true };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const errors = await typeErrorsIn(layoutOf(folder, {}));
  rmSync(folder, { recursive: true });
  return errors.length === 0;
}

/** The whole lines that an edit changes, before and after. A line that is left empty goes. */
function linesChangedBy(edit: Edit, text: string): Pick<Slip, "right" | "wrong"> {
  const [from, to] = [text.lastIndexOf("\n", edit.start) + 1, text.indexOf("\n", edit.end) + 1];
  const wrong = applyEdit(text, edit).slice(from, to - text.length || undefined);
  return { right: text.slice(from, to), wrong: wrong.trim() === "" ? "" : wrong };
}

async function slipsOf(design: string): Promise<Slip[]> {
  const filepath = join(DESIGNS, design);
  const text = readFileSync(filepath, "utf8");
  const format = { ...(await prettier.resolveConfig(filepath)), filepath };
  const slips: Slip[] = [];
  for (const edit of smallEditsOf(text, design)) {
    const { line, kind, replacement } = edit;
    const { right, wrong } = linesChangedBy(edit, text);
    if (kind === "name" && !/^(first|second|third)$/.test(replacement)) continue;
    if (GLARING.some((pattern) => pattern.test(wrong) && !pattern.test(right))) continue;
    if (slips.filter((slip) => slip.line === line).length === MOST_TO_A_LINE) continue;
    const source = sourceWith({ design, line, right, wrong });
    const stage = failingStageOf(source);
    if (stage && (await prettier.check(source, format)) && (await hasSoundTypes(source)))
      slips.push({ design, stage, line, right, wrong });
  }
  return slips;
}

async function main(): Promise<void> {
  const rows: string[] = [];
  for (const design of readdirSync(DESIGNS).filter((name) => name.endsWith(".ts")))
    rows.push(...(await slipsOf(design)).map((slip) => `${JSON.stringify(slip)}\n`));
  // In no order that a learner could follow from one seed to the next.
  const hash = (row: string): string => createHash("sha256").update(row).digest("hex");
  writeFileSync(SLIPS_FILE, rows.sort((a, b) => (hash(a) < hash(b) ? -1 : 1)).join(""));
  console.log(`${rows.length} slips are in ${SLIPS_FILE}.`);
}

void main();
