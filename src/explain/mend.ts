// Tries each small edit of the learner's source. An edit that mends a stage points at the mistake.
import { applyEdit, type Edit } from "../faults/edit";
import type * as Repairs from "../faults/repairs.bundle";
import { finishedGame, type Question } from "../laws/question";
import { hasFailed, type Result } from "../laws/result";
import { SAMPLE_GAMES } from "../laws/sweep-games";
import { ask } from "../languages/ask";
import { loadBundle } from "../languages/package-root";
import { ignoringStops, type Runner } from "../languages/runner";
import type { Batch } from "../languages/script";
import type { SourceTools } from "../languages/source-tools";
import { batchOf } from "../languages/write-script";
import { allOf, spread, type Evidence } from "./evidence";
import type { Mend } from "./failure";

/** Edits on more lines than this mend the stage by coincidence, or point at nothing. */
const MOST_LINES = 2;
/** How many are compiled at once. */
const HANDFUL = 24;
/** A longer file is somebody's library, and to list its edits would use up the time. */
const MOST_LETTERS = 20_000;
/** How many questions that the attempt got wrong, and how many of any kind, an edit meets first. */
const FIRST_QUESTIONS = 20;

type File = SourceTools["files"][number];

/** Questions that an edited version must answer at least as well as the attempt did. */
interface EditRound {
  readonly questions: readonly Question[];
  readonly batch: Batch;
  /** How many of them the attempt did not get right, and how many it got wrong. */
  readonly missed: number;
  readonly failed: number;
}

/** An edit that mends the stage and spoils none. */
interface Proven extends File {
  readonly edit: Edit;
  /** How many other failing stages pass with it. */
  readonly alsoMends: number;
  readonly failuresLeft: number;
}

const missedIn = (results: readonly Result[]): number =>
  results.filter(({ judgement }) => judgement !== "right").length;

function roundOf(results: readonly Result[]): EditRound {
  const questions = results.map(({ question }) => question);
  const failed = results.filter(hasFailed).length;
  return { questions, batch: batchOf(questions), missed: missedIn(results), failed };
}

/** Undefined unless the version passes each round of `mustPass`, and does no worse on the others, in time. */
async function tryOut(
  version: Pick<Runner, "play">,
  mustPass: readonly EditRound[],
  others: readonly EditRound[],
  { isolation }: Evidence,
  deadline: number,
): Promise<Pick<Proven, "alsoMends" | "failuresLeft"> | undefined> {
  let [alsoMends, failuresLeft] = [0, 0];
  for (const round of [...mustPass, ...others]) {
    if (performance.now() >= deadline) return undefined;
    const results = await ask(version, round.questions, isolation, round.batch);
    const [missed, failed] = [missedIn(results), results.filter(hasFailed).length];
    // A scorer that breaks down before a question is put has not answered it.
    const passes = failed === 0 && missed <= round.missed - round.failed;
    if (mustPass.includes(round) ? !passes : missed > round.missed) return undefined;
    if (passes && round.failed > 0 && others.includes(round)) alsoMends++;
    failuresLeft += failed;
  }
  return { alsoMends, failuresLeft };
}

function mendFrom({ file, text, edit, alsoMends }: Proven): Mend {
  const from = text.slice(0, edit.start).search(/.*$/);
  const [tail] = /.*/.exec(text.slice(edit.end))!;
  const linesOf = (whole: string, end: number): string[] =>
    whole.slice(from, end + tail.length).split(/\r\n?|\n/);
  const before = linesOf(text, edit.end);
  const after = linesOf(applyEdit(text, edit), edit.start + edit.replacement.length);
  const [first] = before;
  const [start, end] = [edit.start - from, edit.end - from];
  const parts = [first.slice(0, start), first.slice(start, end), first.slice(end)] as const;
  return { spot: { file, line: edit.line, text: first, parts }, before, after, alsoMends };
}

const switchesOff = ({ edit }: Proven): boolean => ["condition", "statement"].includes(edit.kind);

/** How likely an edit is only to make up for a mistake on another line. */
function oddnessOf(proven: Proven): number {
  const { kind, replacement } = proven.edit;
  if (kind === "number" && !["0", "1", "2", "9", "10"].includes(replacement)) return 2;
  return switchesOff(proven) ? 1 : 0;
}

/** The best edit of each line, among those that mend the most stages. The likelier line comes first. */
function bestOf(proven: readonly Proven[]): Mend[] {
  const most = Math.max(...proven.map(({ alsoMends }) => alsoMends));
  const ranked = proven
    .filter(({ alsoMends }) => alsoMends === most)
    .sort((a, b) => a.failuresLeft - b.failuresLeft || oddnessOf(a) - oddnessOf(b));
  const lineOf = ({ file, edit }: Proven): string => `${file}:${edit.line}`;
  const lines = [...new Set(ranked.map(lineOf))];
  if (lines.length > MOST_LINES) return [];
  return lines.map((line) => {
    const edits = ranked.filter((each) => lineOf(each) === line);
    const equals = edits.filter(({ failuresLeft }) => failuresLeft === edits[0].failuresLeft);
    // `a - b > 10` may mend only by never being true, which `false` says outright.
    return mendFrom(equals.find(switchesOff) ?? edits[0]);
  });
}

/**
 * Edits with which a failing stage passes and no other gets worse, if they lie on one or two lines.
 * @param isOwn whether a file may be edited
 * @param deadline by `performance.now()`. What is proven by then stands.
 * @throws Stopped
 */
export async function mendsFor(
  stage: string,
  evidence: Evidence,
  isOwn: (file: string) => boolean,
  deadline: number,
): Promise<Mend[]> {
  const { runner, isolation, stages } = evidence;
  const resultsWhere = (isStage: boolean): Result[][] =>
    [...stages].flatMap(([id, results]) => ((id === stage) === isStage ? [allOf(results)] : []));
  const [own = []] = resultsWhere(true);
  // Whether games that had to be kept apart still share state would take a whole check to tell.
  if (stage === "state" && isolation !== "together") return [];
  const source = own.some(hasFailed) && runner.sourceTools?.();
  if (!source) return [];
  const { repairsOf } = loadBundle<typeof Repairs>("repairs");
  const edits = source.files
    .filter(({ file, text }) => isOwn(file) && text.length <= MOST_LETTERS)
    .sort((a, b) => Number(b.file === runner.picked.file) - Number(a.file === runner.picked.file))
    .flatMap((file) => repairsOf(file.text, file.file).map((edit) => ({ ...file, edit })));

  // Nearly every edit is ruled out by a few games.
  const few = [own.filter(hasFailed), own].flatMap((results) => spread(results, FIRST_QUESTIONS));
  const mustPass = [few, own].map(roundOf);
  // With no finished game to get right, a scorer that ignores its balls would do.
  if (!stages.has("open")) {
    const games = SAMPLE_GAMES.map((rolls) => finishedGame(rolls));
    const sample = roundOf(await ask(runner, games, isolation));
    if (sample.failed > 0) return [];
    mustPass.push(sample);
  }
  const otherRounds = resultsWhere(false).map(roundOf);

  const proven: Proven[] = [];
  for (let next = 0; next < edits.length && performance.now() < deadline; next += HANDFUL) {
    // A check that was cut short stops here, rather than pass for edit after edit that hangs.
    await runner.play(batchOf([]), isolation);
    const handful = edits.slice(next, next + HANDFUL);
    const versions = await Promise.all(handful.map((it) => source.withEdit(it.file, it.edit)));
    for (const [index, version] of versions.entries()) {
      if (!version) continue;
      const outcome = await tryOut(version, mustPass, otherRounds, evidence, deadline).catch(
        ignoringStops,
      );
      if (outcome) proven.push({ ...handful[index], ...outcome });
    }
  }
  return bestOf(proven);
}
