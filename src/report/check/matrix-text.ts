import type { Verdict } from "../../check/verdict";
import { columnsOf, type Column } from "../../review/columns";
import { groupsOf, type Group } from "../../review/groups";
import { count } from "../../words";
import { exampleOf, membersByRemark, tallyLine } from "./group-words";
import { joinBlocks, painted, paragraph, type Page } from "../parts/ink";
import { SYMBOLS, tint } from "../parts/ladder";
import { fitted, nameWidthFor, sharedFolderOf } from "../parts/name-column";
import { verdictText, type View } from "./verdict-text";

const REMARKS: Partial<Record<Verdict["outcome"], string>> = {
  stopped: "stopped",
  unloadable: "not loaded",
};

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
  const paths = verdicts.map(({ path }) => path);
  const nameWidth = nameWidthFor(paths, page.width - 4 - taken);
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
      ...painted(paths, page.ink.cyan, page, 2),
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
    ...painted(title, page.ink.bold, page),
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

function footer({ path, outcome }: Verdict, { seed, flags, all }: View, page: Page): string[] {
  const lines =
    outcome !== "passed"
      ? [
          all ? "Replay one of them:" : "--all for every failure in full, or look at one attempt:",
          `  ${page.command("check", path, ...flags, "--seed", String(seed))}`,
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
  const groups = groupsOf(verdicts);
  const folder = sharedFolderOf(verdicts);
  const named = verdicts.map((it) => ({ ...it, path: it.path.slice(folder.length) }));
  // The first of the commonest mistake, or anyone if all passed.
  const example = verdicts[groups[0].members[0]];
  const view = viewOf(example);
  const inFull = view.all ? failing : [];
  return joinBlocks([
    ...inFull.map((verdict) => [verdictText(verdict, viewOf(verdict), page).trimEnd()]),
    folder ? paragraph(`In ${folder}`, page) : [],
    matrix(named, page),
    ...groups
      .filter(({ kind }) => kind !== "passed")
      .map((group) => groupLines(group, named, view, page)),
    noteLines(named, page),
    [...painted(tallyLine(groups), page.ink.bold, page), ...footer(example, view, page)],
  ]);
}
