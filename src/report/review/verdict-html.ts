import type { StageResult, Verdict } from "../../check/verdict";
import type { CodeFailure, GameFailure, Mend } from "../../explain/failure";
import { tellingStage, type Group } from "../../review/groups";
import { describePlace, type Advice, type Place } from "../../attempt/errors";
import { plural } from "../../words";
import { ballsToDraw, ballsToPaste, oddityNote, whatHappened } from "../check/failure-words";
import { stoppedLater } from "../check/group-words";
import { SYMBOLS } from "../parts/ladder";
import {
  leftOverNote,
  mendProof,
  miscountRemarks,
  miscountSentences,
  originNote,
} from "../check/line-words";
import { withCountOfRest } from "../parts/printed";
import { sheetOf } from "../parts/sheet";
import { trailSentences } from "../check/trail-words";
import { html, type Content, type Html } from "./html";
import { arithmeticHtml, scorecardHtml } from "./scorecard-html";

const MOST_FINDINGS = 5;

export const STATUS_WORDS = { passed: "passed", failed: "failed", "not-run": "not run" } as const;

const withCode = (text: string): Content =>
  text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

const placeHtml = (place: Place | undefined): Content =>
  place &&
  html`<p class="place">
    <span>${describePlace(place)}</span> <code>${place.text?.trim()}</code>
  </p>`;

export function findingsHtml(
  findings: CodeFailure["findings"],
  most: number = MOST_FINDINGS,
): Html {
  const more = findings.length - most;
  const shown = findings.slice(0, most);
  return html`<ul class="findings">
    ${shown.map(({ text, place }) => html`<li>${text}${placeHtml(place)}</li>`)}
    ${more > 0 && html`<li>… and ${more} more</li>`}
  </ul>`;
}

export function ladderHtml({ stages }: Verdict): Html {
  const item = ({ status, title }: StageResult): Html =>
    html`<li class="${status}">
      <span role="img" aria-label="${STATUS_WORDS[status]}">${SYMBOLS[status]}</span> ${title}
    </li>`;
  return html`<ul class="ladder">
    ${stages.map(item)}
  </ul>`;
}

function printedHtml({ printed }: GameFailure): Content {
  if (!printed) return undefined;
  return html`<p class="quiet">It printed, during this game:</p>
    <div class="printed">${withCountOfRest(printed).map((line) => html`<div>${line}</div>`)}</div>`;
}

function gameHtml(failure: GameFailure): Html {
  const { question, cause, situation, rule } = failure;
  const sheet = sheetOf(ballsToDraw(failure), failure.twist);
  const isSum = question.kind === "finished" || question.kind === "unfinished";
  const miscounted = miscountRemarks(failure).flatMap(({ balls }) => balls);
  const sentences = [oddityNote(failure), situation].filter(Boolean);
  const found = [...miscountSentences(failure), leftOverNote(failure), originNote(failure)];
  return html`${rule && html`<h4>${rule.title}</h4>`} ${scorecardHtml(sheet, miscounted)}
    ${isSum && arithmeticHtml(sheet)}
    <p class="happened">${whatHappened(failure)}</p>
    ${placeHtml(failure.place)}
    ${found.map((sentence) => sentence && html`<p>${withCode(sentence)}</p>`)}
    ${cause && html`<p><b>Likely cause: ${cause.text}.</b> That gives your answer on ${cause.evidence}.</p>`}
    ${sentences.map((sentence) => html`<p>${sentence}</p>`)}
    ${ballsToPaste(failure).map((line) => html`<p class="quiet"><code>${line}</code></p>`)}
    ${printedHtml(failure)}`;
}

function failureHtml({ failure }: StageResult): Content {
  if (!failure) return undefined;
  if (failure.kind === "game") return gameHtml(failure);
  return html`<h4>${failure.title}</h4>
    ${findingsHtml(failure.findings)}`;
}

function editHtml({ spot, before, after }: Mend): Html {
  const side = (lines: readonly string[], sign: string): Content =>
    lines.map((line) => line.trim() && html`<div>${sign} ${line.trim()}</div>`);
  return html`<div class="printed">
    <div class="quiet">${describePlace(spot)}</div>
    ${side(before, "-")} ${side(after, "+")}
  </div>`;
}

/** The stock question; and folded away, the proven edits or else the stock tip. */
function hintsHtml({ title, failure }: StageResult): Content {
  if (!failure) return undefined;
  const [question, tip] = failure.hints;
  const mends = (failure.kind === "game" && failure.mends) || [];
  const edits = mends.map(
    (mend) =>
      html`<p>${mendProof(title, mend)}:</p>
        ${editHtml(mend)}`,
  );
  const seen = failure.kind === "game" && failure.trail && trailSentences(failure.trail, failure);
  return html`<p class="hint"><b>To think about:</b> ${question}</p>
    ${seen && html`<p>${withCode(seen)}</p>`}
    <details>
      <summary>${edits.length > 0 ? "The change" : "A general tip"}</summary>
      ${edits.length > 0 ? edits : html`<p>${tip}</p>`}
    </details>`;
}

function adviceHtml(advice: Advice): Html {
  if (advice.kind === "text") return html`<p>${advice.text}</p>`;
  const lines = advice.kind === "code" ? advice.code.split("\n") : [advice.flags.join(" ")];
  return html`<div class="printed">${lines.map((line) => html`<div>${line}</div>`)}</div>`;
}

/** What the check found: the one failure to talk about in full, and the others folded away. */
export function verdictHtml(verdict: Verdict, { kind }: Group): Html {
  const { outcome, message, place, advice, notes, stages } = verdict;
  const telling = tellingStage(verdict);
  const others = stages.filter((stage) => stage.failure && stage !== telling);
  const lead = kind === "mistake" || kind === "mid-game" ? telling : undefined;
  const ending = lead
    ? outcome === "stopped" && html`<p class="note">${stoppedLater(verdict)}</p>`
    : html`<p class="happened">${message}</p>`;
  return html`${lead && [failureHtml(lead), hintsHtml(lead)]} ${ending} ${placeHtml(place)}
  ${advice.map(adviceHtml)} ${!lead && telling && failureHtml(telling)}
  ${notes.map((note) => html`<p class="note">Note: ${note}</p>`)}
  ${
    others.length > 0 &&
    html`<details>
      <summary>${plural(others.length, "more failing stage")}</summary>
      ${others.map(
        (stage) =>
          html`<div class="other">
            <p class="eyebrow">${stage.title}</p>
            ${failureHtml(stage)}
          </div>`,
      )}
    </details>`
  }`;
}
