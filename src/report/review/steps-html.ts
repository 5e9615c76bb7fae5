// An attempt's journal: a bar for each run, and behind each bar its step.
import type { Replayed } from "../../practice/history/replay";
import { count, listed, plural } from "../../words";
import { codeRemark, factsOf, reasonsToDiscuss } from "../history/step-words";
import { diffHtml } from "./diff-html";
import { html, type Html } from "./html";

const MOST_TO_DISCUSS = 6;
/** Letters of markup for the steps of one attempt, so that thirty come to well under 10 MB. */
const ROOM_FOR_STEPS = 250_000;
const ROOM_FOR_ONE_DIFF = 64_000;
const LEAST_ROOM_FOR_A_DIFF = 500;

const RUN_WORDS: Record<Replayed["kind"], string> = {
  climbing: "on the way",
  broke: "broke a stage",
  "no-verdict": "did not run",
  green: "green",
};

const linkTo = (slug: string, { number }: Replayed): string => `#step/${slug}/${number}`;

const isWorthDiscussing = (step: Replayed): boolean => reasonsToDiscuss(step).length > 0;

/** As high as the share of stages that passed. The page's policy allows no style attribute. */
function barHtml(slug: string, step: Replayed): Html {
  const { kind, height, number } = step;
  const classes = `${kind} tenths-${Math.round(10 * height)}${isWorthDiscussing(step) ? " marked" : ""}`;
  const title = `Step ${number}: ${RUN_WORDS[kind]}`;
  return html`<a class="${classes}" href="${linkTo(slug, step)}" title="${title}"></a>`;
}

function discussionHtml(slug: string, steps: readonly Replayed[]): Html {
  // Any number of steps may break a stage, and they must not crowd the other two out.
  const onlyBroke = (step: Replayed): number => Number(!step.isLargest && !step.secondsInRed);
  const chosen = steps
    .filter(isWorthDiscussing)
    .sort((a, b) => onlyBroke(a) - onlyBroke(b))
    .slice(0, MOST_TO_DISCUSS)
    .sort((a, b) => a.number - b.number);
  const item = (step: Replayed): Html =>
    html`<li>
      <a href="${linkTo(slug, step)}">Step ${step.number}</a> ${listed(reasonsToDiscuss(step))}.
    </li>`;
  return html`<ul class="findings">
    ${chosen.map(item)}
  </ul>`;
}

export function journalHtml(slug: string, steps: readonly Replayed[]): Html {
  const tallies = Object.entries(RUN_WORDS).flatMap(([kind, words]) => {
    const runs = steps.filter((step) => step.kind === kind).length;
    return runs > 0 ? html`<span class="${kind}">${count(runs)} ${words}</span> ` : [];
  });
  const hasMarks = steps.some(isWorthDiscussing);
  return html`<div class="strip">${steps.map((step) => barHtml(slug, step))}</div>
    <p class="legend">
      ${plural(steps.length, "run")}: ${tallies}
      ${hasMarks && html`<span class="marked">worth a discussion</span>`}
    </p>
    ${hasMarks && discussionHtml(slug, steps)}`;
}

function stepHtml(step: Replayed, room: number): Html {
  const facts = factsOf(step).map(
    ({ title, text, tone }) =>
      html`<dt>${title}</dt>
        <dd class="${tone}">${text}</dd>`,
  );
  const reasons = reasonsToDiscuss(step);
  const remark = codeRemark(step);
  return html`<template>
    <dl class="facts card">${facts}</dl>
    ${reasons.length > 0 && html`<p class="marked">Worth a discussion: it ${listed(reasons)}.</p>`}
    ${remark && html`<p>${remark}</p>`} ${step.changes && diffHtml(step.changes, room)}
  </template>`;
}

/** A template for each step, which the page's script shows. The longest diffs give way first. */
export function stepTemplates(steps: readonly Replayed[], room: number = ROOM_FOR_ONE_DIFF): Html {
  const templates = html`<div class="steps" hidden>
    ${steps.map((step) => stepHtml(step, room))}
  </div>`;
  const fits = templates.markup.length <= ROOM_FOR_STEPS || room <= LEAST_ROOM_FOR_A_DIFF;
  return fits ? templates : stepTemplates(steps, room / 2);
}

/** The frame that any step is shown in. All that tells of the attempt is inside `.verdict`. */
export const STEP_VIEW: Html = html`<section class="view" id="step">
  <header>
    <h2 tabindex="-1"></h2>
    <div class="controls">
      <button data-action="previous">← Earlier</button>
      <button data-action="next">Later →</button>
      <button data-action="attempt">The attempt</button>
      <button data-action="print-one">Print this step</button>
    </div>
  </header>
  <div class="veil card">
    <p>The steps show how this attempt fared, so they are hidden until it is revealed.</p>
    <button data-action="reveal" class="primary">Reveal the verdict</button>
  </div>
  <div class="verdict step"></div>
</section>`;
