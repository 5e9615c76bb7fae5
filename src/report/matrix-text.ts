import type { Verdict } from "../check/verdict";
import { columnsOf, type Column } from "../review/columns";
import { groupsOf, type Group } from "../review/groups";
import { count } from "../words";
import { exampleOf, membersByRemark, tallyLine } from "./group-words";
import { joinBlocks, paragraph, plain, type Page } from "./ink";
import { SYMBOLS, tint } from "./ladder";
import { verdictText, type View } from "./verdict-text";

const REMARKS: Partial<Record<Verdict["outcome"], string>> = {
  stopped: "stopped",
  unloadable: "not loaded",
};
const NARROWEST_NAME = 8;

/** The end of a path tells it from its neighbours, so that is what is kept. */
function fitted(path: string, width: number): string {
  const letters = [...plain(path)];
  const kept = letters.length <= width ? letters : ["…", ...letters.slice(1 - width)];
  return kept.join("") + " ".repeat(width - kept.length);
}

function row(
  verdict: Verdict,
  columns: readonly Column[],
  nameWidth: number,
  { ink }: Page,
): string {
  const cells = columns.map(({ id }) => {
    const status = verdict.stages.find((stage) => stage.id === id)?.status;
    return status ? tint(status, ink)(SYMBOLS[status]) : " ";
  });
  const overall = verdict.outcome === "passed" ? "passed" : "failed";
  const name = tint(overall, ink)(`${SYMBOLS[overall]} ${fitted(verdict.path, nameWidth)}`);
  return `${name}  ${cells.join(" ")}  ${REMARKS[verdict.outcome] ?? ""}`.trimEnd();
}

/** Attempts by stages, under a staircase of the stages' titles. */
function matrix(verdicts: readonly Verdict[], page: Page): string[] {
  const columns = columnsOf(verdicts);
  const stairs = columns.map(({ title }, index) => `${"│ ".repeat(index)}┌ ${title}`);
  const taken = Math.max(2 * columns.length + 11, ...stairs.map((stair) => stair.length));
  const longest = verdicts.reduce((most, { path }) => Math.max(most, [...plain(path)].length), 0);
  const nameWidth = Math.min(longest, Math.max(NARROWEST_NAME, page.width - 4 - taken));
  const margin = " ".repeat(nameWidth + 4);
  const hasGaps = verdicts.some(({ stages }) => stages.some(({ status }) => status === "not-run"));
  return [
    ...stairs.map((stair) => margin + stair.replace(/^[│ ]*┌/, (rails) => page.ink.dim(rails))),
    ...verdicts.map((verdict) => row(verdict, columns, nameWidth, page)),
    ...(hasGaps ? [margin + page.ink.dim("(· not run)")] : []),
  ];
}

function memberLines(group: Group, verdicts: readonly Verdict[], page: Page): string[] {
  const failure = group.stage?.failure;
  return membersByRemark(group, verdicts).flatMap(({ remark, members }, part) => {
    const paths = members.map((index) => verdicts[index].path).join(", ");
    return [
      ...paragraph(paths, page, 2).map((line) => page.ink.cyan(line)),
      ...(part === 0 && failure?.kind === "game" ? paragraph(exampleOf(failure), page, 4) : []),
      ...(remark ? paragraph(remark, page, 4) : []),
    ];
  });
}

function groupLines(group: Group, verdicts: readonly Verdict[], view: View, page: Page): string[] {
  const failure = group.stage?.failure;
  const title = `${count(group.members.length)} × ${group.title}`;
  const hints = failure ? [`Hint: ${failure.hints[0]}`, `General tip: ${failure.hints[1]}`] : [];
  return [
    ...paragraph(title, page).map((line) => page.ink.bold(line)),
    ...memberLines(group, verdicts, page),
    ...hints.slice(0, view.hint).flatMap((hint) => paragraph(hint, page, 4)),
  ];
}

const noteLines = (verdicts: readonly Verdict[], page: Page): string[] =>
  verdicts
    .flatMap(({ path, notes }) =>
      notes.flatMap((note) => paragraph(`Note on ${path}: ${note}`, page)),
    )
    .map((line) => page.ink.yellow(line));

function footer(failed: Verdict | undefined, { seed, flags, all }: View, page: Page): string[] {
  const lines = failed
    ? [
        all ? "Replay one of them:" : "--all for every failure in full, or look at one attempt:",
        `  ${page.command("check", failed.path, ...flags, "--seed", String(seed))}`,
      ]
    : [`All had seed ${seed}.`];
  return lines.map((line) => page.ink.dim(line));
}

/** The report on many attempts: the matrix, then those with the same mistake together. */
export function matrixText(
  verdicts: readonly Verdict[],
  viewOf: (verdict: Verdict) => View,
  page: Page,
): string {
  const failing = verdicts.filter(({ outcome }) => outcome !== "passed");
  const view = viewOf(failing[0] ?? verdicts[0]);
  const groups = groupsOf(verdicts);
  const inFull = view.all ? failing : [];
  return joinBlocks([
    ...inFull.map((verdict) => [verdictText(verdict, viewOf(verdict), page).trimEnd()]),
    matrix(verdicts, page),
    ...groups
      .filter(({ kind }) => kind !== "passed")
      .map((group) => groupLines(group, verdicts, view, page)),
    noteLines(verdicts, page),
    [
      ...paragraph(tallyLine(groups), page).map((line) => page.ink.bold(line)),
      ...footer(failing[0], view, page),
    ],
  ]);
}
