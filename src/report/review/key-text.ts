import type { Key } from "../../review/anonymous/anonymise";
import { paragraph, plain, type Page } from "../parts/ink";

/** The key to an anonymous page, what was changed in it, and what is left for the coach to skim. */
export function keyBlocks(key: Key, page: Page): string[][] {
  const widest = key.at(-1)!.label.length;
  const listOf = (which: "changed" | "kept"): string =>
    plain([...new Set(key.flatMap((attempt) => [...attempt[which]]))].sort().join(", "));
  const [changed, kept] = [listOf("changed"), listOf("kept")];
  const names = changed
    ? `These names were changed: ${changed}.`
    : "No participant's name was found in the code.";
  return [
    [
      "The key. It is not in the page, so keep it:",
      ...key.map(({ label, path }) => `  ${label.padEnd(widest)}  ${plain(path)}`),
    ],
    paragraph(`Left out: comments, docstrings, author fields, paths and addresses. ${names}`, page),
    [
      "Skim the page before you show it, for:",
      ...paragraph("nicknames, and other people's names, in strings and identifiers", page, 2),
      ...(kept ? paragraph(`these, left as ordinary words: ${kept}`, page, 2) : []),
    ],
  ];
}
