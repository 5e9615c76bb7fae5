import { createHash } from "node:crypto";
import { groupsOf } from "../../review/groups";
import type { Review } from "../../review/review";
import { plural } from "../../words";
import { attemptHtml } from "./attempt-html";
import { compareHtml } from "./compare-html";
import { costsHtml, haveTwists } from "./cost-html";
import { entriesOf } from "./entries";
import { Html, html } from "./html";
import { overviewHtml } from "./overview-html";
import { PAGE_START } from "./page-start";
import { STEP_VIEW } from "./steps-html";

/** The page's own script and style sheet, as built. */
interface Assets {
  readonly script: string;
  readonly style: string;
}

const TITLE = "Bowling kata review";

const KEYS = [
  ["← →", "attempts or steps"],
  ["J", "journal"],
  ["O", "overview"],
  ["M", "by mistake"],
  ["S", "side by side"],
  ["R", "reveal"],
  ["T", "light or dark"],
];

/** Nothing may load or run but these two, even if a learner's text did get in as markup. */
function policyFor({ script, style }: Assets): string {
  const hash = (text: string): string =>
    `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; base-uri 'none'; form-action 'none'`;
}

const inlined = (tag: string, text: string): Html => new Html(`<${tag}>${text}</${tag}>`);

/** The whole review as one file, which needs no other. */
export function reviewPage({ seed, exhibits, crossPlay }: Review, assets: Assets): string {
  const groups = groupsOf(exhibits.map(({ verdict }) => verdict));
  const entries = entriesOf(exhibits, groups);
  const hasPairs = entries.length > 1;
  const keys = haveTwists(entries) ? [...KEYS, ["C", "costs"]] : KEYS;
  const page = html`<html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content="${policyFor(assets)}" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${TITLE}</title>
      ${inlined("style", assets.style)} ${inlined("script", assets.script)}
    </head>
    <body>
      <header class="top">
        <h1>${TITLE}</h1>
        <nav>
          <a href="#overview">Overview</a> <a href="#mistakes">By mistake</a>
          ${hasPairs && html`<a href="#compare">Side by side</a>`}
          ${haveTwists(entries) && html`<a href="#costs">Costs</a>`}
        </nav>
        <div class="controls">
          <button data-action="review-first" role="switch" aria-checked="false">
            Review first
          </button>
          <button data-action="theme">Light / dark</button>
          <button data-action="print-all">Print</button>
        </div>
      </header>
      <main>
        ${overviewHtml(entries, groups)} ${haveTwists(entries) && costsHtml(entries)}
        ${hasPairs && compareHtml(entries, crossPlay)} ${entries.map(attemptHtml)} ${STEP_VIEW}
        <section class="view" id="unknown">
          <header><h2 tabindex="-1">No such attempt or step</h2></header>
          <p class="card">
            Nothing on this page goes by the link <code></code>. It may be mistyped, or be for
            another review.
          </p>
        </section>
      </main>
      <footer class="quiet">
        <span>${plural(entries.length, "attempt")}, seed ${seed}</span>
        <span class="keys"
          >${keys.map(([key, what]) => html`<span><kbd>${key}</kbd> ${what}</span> `)}</span
        >
      </footer>
    </body>
  </html>`;
  return `${PAGE_START}${page.markup}\n`;
}
