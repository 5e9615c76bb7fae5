import { stringify } from "csv-stringify/sync";
import type { Verdict } from "../check/verdict";
import { columnsOf } from "../review/columns";
import { groupsOf } from "../review/groups";
import { plain } from "./ink";

/** A spreadsheet would make a number or a date of 007 or 1-2, and lose the name. */
const asText = (path: string): string => (/^\d[\d\s.,:/e%-]*$/i.test(path) ? `./${path}` : path);

/** A row for each attempt, and a column for each stage. One that it was not asked is left empty. */
export function checkCsv(verdicts: readonly Verdict[], seed: number): string {
  const stageIds = columnsOf(verdicts).map(({ id }) => id);
  const groups = groupsOf(verdicts);
  const rows = verdicts.map(({ path, outcome, stages, message, spec }, index) => [
    asText(plain(path)),
    outcome,
    ...stageIds.map((id) => stages.find((stage) => stage.id === id)?.status),
    plain(groups.find(({ members }) => members.includes(index))!.title),
    plain(message),
    spec,
    String(seed),
  ]);
  const header = ["path", "outcome", ...stageIds, "finding", "message", "spec", "seed"];
  // Excel reads accents rightly only after a byte order mark. Plain ASCII needs none.
  const bom = /\P{ASCII}/u.test(rows.join());
  // In many countries a spreadsheet also splits at a semicolon, which could start a formula.
  return stringify([header, ...rows], { bom, escape_formulas: true, quoted_match: ";" });
}
