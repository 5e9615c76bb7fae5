import { columnsOf, type Column } from "../../review/columns";
import type { Group } from "../../review/groups";
import { count } from "../../words";
import { ballsToDraw } from "../check/failure-words";
import { answerOf, membersByRemark, talliesOf } from "../check/group-words";
import { SYMBOLS } from "../parts/ladder";
import { sheetOf } from "../parts/sheet";
import { linkTo, type PageEntry } from "./entries";
import { html, type Html } from "./html";
import { scorecardHtml } from "./scorecard-html";
import { STATUS_WORDS } from "./verdict-html";

function rowHtml(entry: PageEntry, columns: readonly Column[]): Html {
  const { slug, label, verdict, group } = entry;
  const cell = ({ id }: Column): Html => {
    const status = verdict.stages.find((stage) => stage.id === id)?.status;
    return status
      ? html`<td class="verdict ${status}" aria-label="${STATUS_WORDS[status]}">
          ${SYMBOLS[status]}
        </td>`
      : html`<td class="verdict" aria-label="not asked"></td>`;
  };
  return html`<tr data-attempt="${slug}">
    <th scope="row" title="${label}">${linkTo(entry)}</th>
    ${columns.map(cell)}
    <td class="verdict finding"><span>${group.title}</span></td>
    <td class="veil" colspan="${columns.length + 1}">
      <button data-action="reveal" aria-label="Reveal ${label}">Reveal</button>
    </td>
  </tr>`;
}

const LEGEND = html`<p class="signs quiet">
  ${(["passed", "failed", "not-run"] as const).map(
    (status) =>
      html`<span><b class="${status}">${SYMBOLS[status]}</b> ${STATUS_WORDS[status]}</span>`,
  )}
  <span>An empty cell was not asked of that attempt.</span>
</p>`;

function matrixHtml(entries: readonly PageEntry[]): Html {
  const columns = columnsOf(entries.map(({ verdict }) => verdict));
  return html`<div class="matrix card">
    <table>
      <thead>
        <tr>
          <th scope="col">Attempt</th>
          ${columns.map(({ title }) => html`<th scope="col" class="stage"><span>${title}</span></th>`)}
          <th scope="col" class="finding">Finding</th>
        </tr>
      </thead>
      <tbody>
        ${entries.map((entry) => rowHtml(entry, columns))}
      </tbody>
    </table>
    ${LEGEND}
  </div>`;
}

function membersHtml(group: Group, entries: readonly PageEntry[]): Html[] {
  return membersByRemark(
    group,
    entries.map(({ verdict }) => verdict),
  ).map(
    ({ remark, members }) =>
      html`<div>
        <ul class="members">
          ${members.map((index) => html`<li>${linkTo(entries[index])}</li>`)}
        </ul>
        ${remark && html`<p class="quiet">${remark}</p>`}
      </div>`,
  );
}

function groupHtml(group: Group, entries: readonly PageEntry[]): Html {
  const failure = group.stage?.failure;
  return html`<li class="group card ${group.kind}">
    <h3><span class="size">${count(group.members.length)}</span> ${group.title}</h3>
    ${
      failure?.kind === "game" &&
      html`${scorecardHtml(sheetOf(ballsToDraw(failure), failure.twist))}
        <p>This game ${answerOf(failure)}.</p>`
    }
    ${membersHtml(group, entries)}
  </li>`;
}

/** The matrix and the groups. Groups and tallies speak of every attempt, so they are `.all-verdicts`. */
export function overviewHtml(entries: readonly PageEntry[], groups: readonly Group[]): Html {
  const tallies = talliesOf(groups).map(
    ({ kind, size, words }) => html`<li class="${kind}"><b>${count(size)}</b> ${words}</li>`,
  );
  return html`<section class="view" id="overview">
      <header>
        <h2 tabindex="-1">Overview</h2>
        <ul class="tallies all-verdicts">
          ${tallies}
        </ul>
      </header>
      ${matrixHtml(entries)}
    </section>
    <section class="view" id="mistakes">
      <header><h2 tabindex="-1">By mistake</h2></header>
      <p class="until-all card">
        The groups appear once every attempt is revealed, or review first is turned off.
      </p>
      <ol class="groups all-verdicts">
        ${groups.map((group) => groupHtml(group, entries))}
      </ol>
    </section>`;
}
