// CSV that a spreadsheet reads as it was meant.
import { stringify } from "csv-stringify/sync";
import { plain } from "./ink";

const MONTH =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?/gi;

/** A spreadsheet would make a number, a date or a truth value of 007, 1-2, april-2 or true. */
const isTakenForValue = (path: string): boolean =>
  /^(true|false)$/i.test(path) ||
  (/\d/.test(path) && /^\d[\d\s.,:/e%-]*$/i.test(path.replace(MONTH, "0")));

export const pathCell = (path: string): string =>
  isTakenForValue(plain(path)) ? `./${plain(path)}` : plain(path);

export function spreadsheetOf(header: string[], rows: (string | number | undefined)[][]): string {
  // Excel reads accents rightly only after a byte order mark. Plain ASCII needs none.
  const bom = /\P{ASCII}/u.test(rows.join());
  // In many countries a spreadsheet also splits at a semicolon, which could start a formula.
  return stringify([header, ...rows], { bom, escape_formulas: true, quoted_match: ";" });
}
