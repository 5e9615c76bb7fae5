import type { Key } from "../review/anonymous/anonymise";
import type { Tally } from "../review/anonymous/name-mask";
import { listed } from "../words";
import { paragraph, plain, type Page } from "./ink";

/** The key to an anonymous page, what was masked in it, and what is left for the coach to skim. */
export function keyBlocks(key: Key, page: Page): string[][] {
  const widest = key.at(-1)!.label.length;
  const wordsIn = (tally: keyof Tally): string[] =>
    [...new Set(key.flatMap((attempt) => [...attempt[tally]]))].sort();
  const whereKept = (word: string): string =>
    listed(key.filter(({ kept }) => kept.has(word)).map(({ label }) => label.split(" ")[1]));
  const [masked, kept, keptInCode] = [wordsIn("masked"), wordsIn("kept"), wordsIn("keptInCode")];
  return [
    [
      "The key. It is not in the page, so keep it:",
      ...key.map(({ label, path }) => `  ${label.padEnd(widest)}  ${plain(path)}`),
    ],
    paragraph(
      masked.length > 0
        ? `Masked: file names, paths, addresses, and these words: ${masked.join(", ")}.`
        : "Masked: file names, paths and addresses. No other word was taken for a name.",
      page,
    ),
    [
      "Skim the page before you show it, for:",
      ...paragraph("nicknames, and names that are in no path and sign no comment", page, 2),
      ...kept.flatMap((word) =>
        paragraph(`"${word}", left as an ordinary word, in ${whereKept(word)}`, page, 2),
      ),
      ...(keptInCode.length > 0
        ? paragraph(`these identifiers, left as written: ${keptInCode.join(", ")}`, page, 2)
        : []),
    ],
  ];
}
