import type { DiffLine, FileChange } from "../../practice/history/changes";
import { plural } from "../../words";
import { changeTitle } from "../history/step-words";
import { html, type Html } from "./html";

const LONGEST_LINE = 300;

function lineHtml({ sign, number, text }: DiffLine): Html {
  const shown = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
  if (sign === "+") return html`<ins data-n="${number}">${shown}</ins>`;
  if (sign === "-") return html`<del data-n="${number}">${shown}</del>`;
  return html`<div data-n="${number}">${shown}</div>`;
}

/**
 * The changed files, as far as there is room.
 * @param room in letters of markup
 */
export function diffHtml(changes: readonly FileChange[], room: number): Html {
  const fitting = (parts: readonly Html[]): Html[] =>
    parts.filter(({ markup }) => (room -= markup.length) >= 0);
  let linesLeftOut = 0;
  const files = changes.map((change) => {
    const hunks = change.hunks.flatMap((hunk) => {
      const lines = fitting(hunk.map(lineHtml));
      linesLeftOut += hunk.length - lines.length;
      return lines.length > 0 ? html`<div class="diff">${lines}</div>` : [];
    });
    return html`<figure class="file">
      <figcaption>${changeTitle(change)}</figcaption>
      ${hunks}
    </figure>`;
  });
  return html`${files}${linesLeftOut > 0 && html`<p class="quiet">The page has no room for ${plural(linesLeftOut, "more line")}.</p>`}`;
}
