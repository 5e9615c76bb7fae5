import type { Verdict } from "../../check/verdict";
import { columnsOf } from "../../review/columns";
import { groupsOf } from "../../review/groups";
import { plain } from "../parts/ink";
import { pathCell, spreadsheetOf } from "../parts/spreadsheet";

/** A row for each attempt, and a column for each stage. One that it was not asked is left empty. */
export function checkCsv(verdicts: readonly Verdict[], seed: number): string {
  const stageIds = columnsOf(verdicts).map(({ id }) => id);
  const groups = groupsOf(verdicts);
  const rows = verdicts.map(({ path, outcome, stages, message, spec, twist }, index) => [
    pathCell(path),
    outcome,
    ...stageIds.map((id) => stages.find((stage) => stage.id === id)?.status),
    plain(groups.find(({ members }) => members.includes(index))!.title),
    plain(message),
    twist ?? spec,
    String(seed),
  ]);
  const header = ["path", "outcome", ...stageIds, "finding", "message", "spec", "seed"];
  return spreadsheetOf(header, rows);
}
