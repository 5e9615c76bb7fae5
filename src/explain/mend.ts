// Tries small edits of the learner's source. One that a mentor would make points at the mistake.
import type { Place } from "../attempt/errors";
import { applyEdit, type Repair } from "../faults/edit";
import type * as Repairs from "../faults/repairs.bundle";
import { hasFailed } from "../laws/result";
import { loadBundle } from "../languages/package-root";
import { ignoringStops } from "../languages/runner";
import type { Gap, SourceTools, Version } from "../languages/source-tools";
import { batchOf } from "../languages/write-script";
import { allOf, type Evidence } from "./evidence";
import type { Mend } from "./failure";
import { Budget } from "./mend/budget";
import { bestOf, isBelievable, type Candidate } from "./mend/choose";
import { Trial } from "./mend/trial";

/** How many are compiled at once. */
const HANDFUL = 24;
/** A longer file is somebody's library, and to list its edits would take too long. */
const MOST_LETTERS = 20_000;
/** How often the best edits may fall at the last proof before the search gives up. */
const MOST_PROOFS = 3;
/** The search ends by its budget of steps. This only ends code that hangs where no step is counted. */
const SAFETY_SECONDS = 120;

interface FileEdit {
  readonly file: string;
  readonly text: string;
  readonly edit: Repair;
}

type Screened = FileEdit & Candidate & { readonly version: Version };

interface Search {
  readonly evidence: Evidence;
  readonly source: SourceTools;
  readonly trial: Trial;
  readonly budget: Budget;
  readonly place?: Place;
}

const repairs = (): typeof Repairs => loadBundle<typeof Repairs>("repairs");

function mendFrom({ file, text, edit, alsoMends, isAtPlace }: Screened): Mend {
  const from = text.slice(0, edit.start).search(/.*$/);
  const [tail] = /.*/.exec(text.slice(edit.end))!;
  const linesOf = (whole: string, end: number): string[] =>
    whole.slice(from, end + tail.length).split(/\r\n?|\n/);
  const before = linesOf(text, edit.end);
  const after = linesOf(applyEdit(text, edit), edit.start + edit.replacement.length);
  const [first] = before;
  const [start, end] = [edit.start - from, edit.end - from];
  const parts = [first.slice(0, start), first.slice(start, end), first.slice(end)] as const;
  const spot = { file, line: edit.line, text: first, parts };
  return { spot, before, after, alsoMends, isAtPlace };
}

const isIn = ({ file, edit }: FileEdit, { lines }: Gap): boolean =>
  lines?.file === file && lines.first < edit.line && edit.line < lines.last;

/** The edits of the code that the failing games run, with the scorer's own file first. */
async function editsToTry(
  { evidence, source, trial }: Search,
  isOwn: (file: string) => boolean,
): Promise<FileEdit[]> {
  const { picked } = evidence.runner;
  const unreached = await trial.unreached();
  return source.files
    .filter(({ file, text }) => isOwn(file) && text.length <= MOST_LETTERS)
    .sort((a, b) => Number(b.file === picked.file) - Number(a.file === picked.file))
    .flatMap(({ file, text }) =>
      repairs()
        .repairsOf(text, file)
        .map((edit) => ({ file, text, edit })),
    )
    .filter((each) => !unreached.some((gap) => isIn(each, gap)));
}

const bearsOn = ({ file, text, edit }: FileEdit, place?: Place): boolean =>
  place?.file === file &&
  place.line !== undefined &&
  repairs().bearsOnLine(edit, text, file, place.line);

/** `first > 0 && isSpare` passes with `>= 0` only because that asks nothing: the term should go. */
async function voidsTerm(
  { file, text, edit }: FileEdit,
  version: Version,
  { source, trial, budget }: Search,
): Promise<boolean> {
  // `second !== undefined` for `second` says what was meant, even where it is not needed.
  const dropping = edit.kind !== "condition" && repairs().droppingTermOf(edit, text, file);
  if (!dropping) return false;
  budget.spendOnVersionOf(text);
  const without = await source.withEdit(file, dropping);
  return Boolean(without && (await trial.answerAlike(version, without, edit).catch(ignoringStops)));
}

/** The edits that can be believed after a sample of the games, as far as the budget reaches. */
async function screen(edits: readonly FileEdit[], search: Search): Promise<Screened[]> {
  const { evidence, source, trial, budget, place } = search;
  const screened: Screened[] = [];
  for (let next = 0; next < edits.length && !budget.isSpent; next += HANDFUL) {
    // A check that was cut short stops here, rather than pass for edit after edit that hangs.
    await evidence.runner.play(batchOf([]), evidence.isolation);
    const handful = edits.slice(next, next + HANDFUL);
    const versions = await Promise.all(handful.map((it) => source.withEdit(it.file, it.edit)));
    for (const [index, version] of versions.entries()) {
      if (budget.isSpent) break;
      const tried = handful[index];
      budget.spendOnVersionOf(tried.text);
      const outcome = await (version && trial.screen(version, tried.edit).catch(ignoringStops));
      if (version && outcome && !(await voidsTerm(tried, version, search)))
        screened.push({ ...tried, ...outcome, version, isAtPlace: bearsOn(tried, place) });
    }
  }
  return screened.filter((each) => isBelievable(each, place !== undefined));
}

/** The best edits that hold on every game of the check. */
async function prove(screened: readonly Screened[], { trial, place }: Search): Promise<Screened[]> {
  let left = screened;
  for (let proofs = 0; proofs < MOST_PROOFS; proofs++) {
    const best = bestOf(left);
    const proven: Screened[] = [];
    for (const each of best) {
      const outcome = await trial.prove(each.version);
      if (outcome) proven.push({ ...each, ...outcome });
    }
    const believed = proven.filter((each) => isBelievable(each, place !== undefined));
    if (believed.length > 0) return bestOf(believed);
    left = left.filter((each) => !best.includes(each));
  }
  return [];
}

/**
 * Edits with which a failing stage passes, no right game goes wrong, and no code falls idle.
 * @param isOwn whether a file may be edited
 * @param place the line that the failure was traced to
 * @throws Stopped
 */
export async function mendsFor(
  stageId: string,
  evidence: Evidence,
  isOwn: (file: string) => boolean,
  place?: Place,
): Promise<Mend[]> {
  const { runner, isolation, stages } = evidence;
  const [stage, results] = [...stages].find(([id]) => id === stageId) ?? [];
  if (!stage || !results || !allOf(results).some(hasFailed)) return [];
  // Whether games that had to be kept apart still share state would take a whole check to tell.
  if (stage === "state" && isolation !== "together") return [];
  const source = runner.sourceTools?.();
  if (!source) return [];
  runner.allow?.(SAFETY_SECONDS);
  const budget = new Budget(source, isolation);
  const trial = await Trial.of(stage, evidence, source, budget);
  if (!trial) return [];

  const search = { evidence, source, trial, budget, place };
  const edits = await editsToTry(search, isOwn);
  const screened: Screened[] = [];
  for (const size of ["slip", "rewrite"]) {
    // Where a slip explains every game, nothing need be rewritten.
    if (screened.some(({ isComplete }) => isComplete)) break;
    const ofSize = edits.filter(({ edit }) => edit.size === size);
    screened.push(...(await screen(ofSize, search)));
  }
  return (await prove(screened, search)).map(mendFrom);
}
