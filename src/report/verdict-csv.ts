import { stringify } from "csv-stringify/sync";
import type { Verdict } from "../check/verdict";
import { columnsOf } from "../review/columns";
import { groupsOf } from "../review/groups";
import { plain } from "./ink";

const MONTH =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?/gi;

/** A spreadsheet would make a number, a date or a truth value of 007, 1-2, april-2 or true. */
const isTakenForValue = (path: string): boolean =>
  /^(true|false)$/i.test(path) ||
  (/\d/.test(path) && /^\d[\d\s.,:/e%-]*$/i.test(path.replace(MONTH, "0")));

const asText = (path: string): string => (isTakenForValue(path) ? `./${path}` : path);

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
