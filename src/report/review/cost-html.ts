// What a twist cost: for one attempt with its diff, and for the room in a table.
import { linesTouched } from "../../practice/history/changes";
import { NO_COST, costSentence, linesIn } from "../history/cost-words";
import { diffHtml } from "./diff-html";
import { linkTo, type PageEntry } from "./entries";
import { html, type Content, type Html } from "./html";

const ROOM_FOR_A_DIFF = 30_000;

export function costHtml({ verdict, cost }: PageEntry): Content {
  if (!verdict.twist) return undefined;
  return html`<section class="files cost">
    <h3>What the change cost</h3>
    <p>${cost ? costSentence(cost) : NO_COST}</p>
    ${cost && diffHtml(cost.source, ROOM_FOR_A_DIFF)}
  </section>`;
}

function rowHtml(entry: PageEntry): Html {
  const { slug, label, verdict, cost, group } = entry;
  const cells = cost
    ? html`<td>+${linesIn(cost.source, "added")} -${linesIn(cost.source, "removed")}</td>
        <td>${cost.source.length} of ${cost.sourceFiles}</td>
        <td>+${linesIn(cost.tests, "added")} -${linesIn(cost.tests, "removed")}</td>`
    : html`<td colspan="3">not known</td>`;
  const isRight = group.kind === "passed";
  return html`<tr data-attempt="${slug}">
    <th scope="row">${linkTo(entry)}</th>
    <td>${verdict.twist}</td>
    ${cells}
    <td class="verdict ${group.kind}">${isRight ? "passes" : "not there yet"}</td>
    <td class="veil"><button data-action="reveal" aria-label="Reveal ${label}">Reveal</button></td>
  </tr>`;
}

export const haveTwists = (entries: readonly PageEntry[]): boolean =>
  entries.some(({ verdict }) => verdict.twist);

/** Twist by twist, with the smallest change first. The order tells nothing of the verdicts. */
export function costsHtml(entries: readonly PageEntry[]): Html {
  const sizeOf = ({ cost }: PageEntry): number =>
    cost ? linesTouched(cost.source) : Number.MAX_VALUE;
  const rows = entries
    .filter(({ verdict }) => verdict.twist)
    .sort((a, b) => a.verdict.twist!.localeCompare(b.verdict.twist!) || sizeOf(a) - sizeOf(b));
  const titles = ["Attempt", "Twist", "Scorer's lines", "Its files", "Tests' lines", "Verdict"];
  return html`<section class="view" id="costs">
    <header><h2 tabindex="-1">What the change cost</h2></header>
    <div class="costs card">
      <table>
        <thead>
          <tr>
            ${titles.map((title) => html`<th scope="col">${title}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(rowHtml)}
        </tbody>
      </table>
      <p class="quiet">A prompt for a discussion, not a mark. Tidying up counts too.</p>
    </div>
  </section>`;
}
