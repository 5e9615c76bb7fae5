import { rulesName } from "../../check/verdict";
import { costHtml } from "./cost-html";
import type { PageEntry } from "./entries";
import { html, type Html } from "./html";
import { practiceHtml } from "./practice-html";
import { readingHtml, testsHtml } from "./source-html";
import { stepTemplates } from "./steps-html";
import { ladderHtml, verdictHtml } from "./verdict-html";

/** One attempt's page. All that gives its verdict away is inside `.verdict`. */
export function attemptHtml(
  entry: PageEntry,
  index: number,
  { length }: readonly PageEntry[],
): Html {
  const { slug, label, verdict, group } = entry;
  return html`<article
    class="view attempt"
    id="attempt/${slug}"
    data-attempt="${slug}"
    data-twist="${verdict.twist}"
  >
    <header>
      <h2 tabindex="-1">${label}</h2>
      <span class="quiet">${index + 1} of ${length} · ${rulesName(verdict)}</span>
      <div class="controls">
        ${length > 1 && html`<button data-action="previous">← Previous</button> <button data-action="next">Next →</button>`}
        <button data-action="print-one">Print this one</button>
        <button data-action="reveal" class="hide-again">Hide again</button>
      </div>
    </header>
    <div class="columns">
      <div class="judging">
        <div class="veil card">
          <h3>What do you think?</h3>
          <p>Is it right? If not, name a game that it gets wrong.</p>
          <button data-action="reveal" class="primary">Reveal the verdict</button>
        </div>
        <div class="verdict card ${group.kind}">
          <div class="outcome">
            <h3>${group.title}</h3>
            ${ladderHtml(verdict)}
          </div>
          ${verdictHtml(verdict, group)} ${practiceHtml(entry)}
        </div>
      </div>
      <div class="work">${costHtml(entry)} ${readingHtml(entry)} ${testsHtml(entry)}</div>
    </div>
    ${stepTemplates(entry.replay)}
  </article>`;
}
