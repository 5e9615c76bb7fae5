import { join, relative, resolve } from "node:path";
import type { Style } from "../../attempt/kata-json";
import { PACKAGE_ROOT } from "../../languages/package-root";
import { slipOf, type Slip } from "../drills/drills";
import { SnapshotStore } from "../journal/snapshot-store";
import { foldersByAuthorOf } from "../katas";
import { progressAmong } from "../lessons/progress";
import { costBetween, type Cost } from "./cost";
import { suggestionAfter, type Suggestion } from "./suggestion";
import { isSameExercise, type Summary } from "./summary";
import { isSameTry, seriesOf, type Finished, type Series } from "./trends";
import { starterWithId } from "../../languages/locate";

const MODEL_ANSWERS: Record<Style, string> = {
  classic: "attempt-1",
  interview: "attempt-2",
  objects: "attempt-3",
};

export interface Debrief {
  readonly attempt: Finished;
  /** All of the learner's attempts at this exercise, with `attempt` itself among them. */
  readonly series: Series;
  /** Of a drill. */
  readonly slip?: Slip;
  /** Of a twist, up to its first green, if the code was kept. */
  readonly cost?: Cost;
  /** The path of a model answer, from where the learner stands. A drill has its slip instead. */
  readonly model?: string;
  readonly next: Suggestion;
  /** The lesson to take, if the tests have no property. */
  readonly lesson?: number;
}

function modelFor({ style, constraint, language, twist }: Summary): string {
  if (twist) return join(PACKAGE_ROOT, "examples", "twists", `${twist}.ts`);
  const ownModel = starterWithId(language)?.model;
  if (ownModel) return join(PACKAGE_ROOT, ownModel);
  return constraint && style === "classic"
    ? join(PACKAGE_ROOT, "examples", "constraints", `${constraint}.ts`)
    : join(PACKAGE_ROOT, "katas", MODEL_ANSWERS[style]);
}

function shortestPath(absolute: string, cwd: string): string {
  const way = relative(cwd, absolute) || ".";
  return way.length < absolute.length ? way : absolute;
}

function costOf({ startSnapshot, strip }: Summary, folder: string): Cost | undefined {
  const greenSnapshot = strip.find(({ kind }) => kind === "green")?.run.snapshot;
  if (!startSnapshot || !greenSnapshot) return undefined;
  const store = new SnapshotStore(folder);
  const [start, end] = [store.read(startSnapshot), store.read(greenSnapshot)];
  return start && end && costBetween(start, end);
}

/** Undefined until the attempt has been green. */
export function debriefOf(
  summary: Summary,
  others: readonly Summary[],
  cwd: string,
): Debrief | undefined {
  const { green, seed } = summary;
  if (!green) return undefined;
  const attempt = { ...summary, green };
  const rivals = others.filter((it) => isSameExercise(it, attempt) && !isSameTry(it, attempt));
  const [series] = seriesOf([...rivals, attempt]);
  return {
    attempt,
    series,
    slip: seed === undefined ? undefined : slipOf(seed),
    cost: costOf(summary, resolve(cwd, summary.path)),
    model: seed === undefined ? shortestPath(modelFor(summary), cwd) : undefined,
    next: suggestionAfter(summary, others),
    lesson:
      summary.grade?.properties === 0
        ? progressAmong(foldersByAuthorOf(resolve(cwd, summary.path))).next
        : undefined,
  };
}
