// Writes examples/designs/slips.jsonl: every small edit of a design that makes a fair drill.
// After changing a design, run: npx ts-node scripts/list-slips.ts
// A new list gives each seed another drill, so say so in the release notes.
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transformSync } from "esbuild";
import * as prettier from "prettier";
import { playedOut } from "../src/bowling/possible-frames";
import type { Scorer } from "../src/bowling/scorer";
import { typeErrorsIn } from "../src/languages/node/types/type-check";
import { applyEdit, type Edit, type EditKind } from "../src/faults/edit";
import { smallEditsOf } from "../src/faults/small-edits";
import { finishedGame, type Question } from "../src/laws/question";
import { hasFailed, resultsOf, type Result } from "../src/laws/result";
import { stagesOf } from "../src/laws/stages";
import { sweepOf } from "../src/laws/sweep";
import { DESIGNS, SLIPS_FILE, sourceWith, type Slip } from "../src/practice/drills/drills";
import { SUPPLIED_TESTS } from "../src/practice/drills/supplied-tests";
import { locate } from "../src/languages/locate";
import { observationsOf, playBatch } from "../src/languages/play-batch";
import { batchOf } from "../src/languages/write-script";

/** A loop that goes round more often than this in one game never ends. */
const MOST_TURNS = 1000;
const MOST_TO_A_LINE = 4;

/** The likeliest slips first. A condition that is forced is never one. */
const KINDS: readonly EditKind[] = [
  "operator",
  "number",
  "index",
  "operand",
  "statement",
  "branches",
  "name",
];

/** What nobody would write, so that it would leap off the page. */
const GLARING = [
  /\{\}|\b(total|second) -=? |\) - sum/,
  /[+-]= 0\b|[ [(]-1\b|\(1, 1\)|\(0, 0\)|frame \+= 2| \* \w/,
  /=== (9|11)\b|(\?\?|:|first =|second =) 1\b/,
  /\b(\w+) (=|\+=?) \1\b|(\b\w+ === 10) \|\| \3|\? (.+) : \4;/,
];

/** Undefined if the code hangs, throws or gives anything but a score: that would be no puzzle. */
function play(code: string, questions: readonly Question[]): Result[] | undefined {
  const module = { exports: {} as { BowlingGame: new () => Scorer } };
  let turns = 0;
  const turn = (): void => {
    if (++turns > MOST_TURNS) throw new Error("An endless loop");
  };
  new Function("module", "turn", code.replace(/for \(let \w+ = -?\d+;/g, "$& turn(),"))(
    module,
    turn,
  );
  const played = playBatch(batchOf(questions), {
    startOver: () => undefined,
    newGame: () => ((turns = 0), new module.exports.BowlingGame()),
    roll: (game, pins) => game.roll(pins),
    score: (game) => game.score(),
    describe: (error) => ({ text: String(error), accident: true }),
  });
  const results = resultsOf(questions, observationsOf(played));
  const isScore = (reply: unknown): boolean => Number.isInteger(reply) && Number(reply) >= 0;
  return results.every(({ observation }) => observation.every(isScore)) ? results : undefined;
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
  const errors = await typeErrorsIn(locate(folder, {}).layout);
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
  const text = readFileSync(filepath, "utf8").replaceAll("\r\n", "\n");
  const format = { ...(await prettier.resolveConfig(filepath)), filepath };
  const slips: Slip[] = [];
  const all = smallEditsOf(text, design).sort(
    (a, b) => a.start - b.start || a.end - b.end || (a.replacement < b.replacement ? -1 : 1),
  );
  for (const edit of KINDS.flatMap((kind) => all.filter((each) => each.kind === kind))) {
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

/** In no order that a learner could follow from one seed to the next. */
export async function listSlips(): Promise<Slip[]> {
  const slips: Slip[] = [];
  for (const design of readdirSync(DESIGNS).filter((name) => name.endsWith(".ts")))
    slips.push(...(await slipsOf(design)));
  const hash = (slip: Slip): string => createHash("sha256").update(sourceWith(slip)).digest("hex");
  return slips.sort((a, b) => (hash(a) < hash(b) ? -1 : 1));
}

if (require.main === module)
  void listSlips().then((slips) => {
    writeFileSync(SLIPS_FILE, slips.map((slip) => `${JSON.stringify(slip)}\n`).join(""));
    console.log(`${slips.length} slips are in ${SLIPS_FILE}.`);
  });
