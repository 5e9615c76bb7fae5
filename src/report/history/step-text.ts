import type { DiffLine, FileChange } from "../../practice/history/changes";
import type { Replayed } from "../../practice/history/replay";
import { listed } from "../../words";
import { joinBlocks, paragraph, plain, type Page } from "../parts/ink";
import { changeTitle, codeRemark, factsOf, reasonsToDiscuss, type StepFact } from "./step-words";
import { jsonLine } from "../parts/json-line";

const FACT_MARGIN = 9;

/** Lines are never cut: the change may be at the end of one. */
export function diffLines(change: FileChange, { ink }: Page): string[] {
  const paint = { "+": ink.green, "-": ink.red, " ": String };
  const line = ({ sign, number, text }: DiffLine): string =>
    `${ink.dim(String(number).padStart(4))} ${paint[sign](`${sign} ${plain(text)}`.trimEnd())}`;
  return [
    ink.cyan(plain(changeTitle(change))),
    ...change.hunks.flatMap((hunk, index) => [
      ...(index > 0 ? [ink.dim("   ⋮")] : []),
      ...hunk.map(line),
    ]),
  ];
}

function factLines({ title, text, tone }: StepFact, page: Page): string[] {
  const paint = tone ? { passed: page.ink.green, failed: page.ink.red }[tone] : String;
  const [first, ...rest] = paragraph(text, page, FACT_MARGIN);
  const margin = `  ${title}`.padEnd(FACT_MARGIN);
  return [page.ink.dim(margin) + paint(first.trimStart()), ...rest.map((line) => paint(line))];
}

/** What changed at one run, and what came of it. */
export function stepText(path: string, step: Replayed, steps: number, page: Page): string {
  const reasons = reasonsToDiscuss(step);
  const remark = codeRemark(step);
  return joinBlocks([
    [
      page.ink.bold(`${plain(path)}, run ${step.number} of ${steps}`),
      ...factsOf(step).flatMap((fact) => factLines(fact, page)),
    ],
    reasons.length > 0 ? paragraph(`Worth a look: it ${listed(reasons)}.`, page) : [],
    remark ? paragraph(remark, page) : [],
    ...(step.changes ?? []).map((change) => diffLines(change, page)),
  ]);
}

export function stepJson(path: string, step: Replayed): string {
  const { number, run, seconds, won, broke, since, changes } = step;
  const { outcome, tests, passed, failed, seed } = run;
  const files = changes?.map(({ file, kind, added, removed, hunks }) => {
    const diff = hunks.flat().map(({ sign, text }) => sign + text);
    return { file, kind, added, removed, diff };
  });
  return jsonLine({
    path,
    run: number,
    seed,
    outcome,
    tests,
    passed,
    failed,
    won,
    lost: broke,
    seconds,
    since,
    changes: files ?? null,
  });
}
