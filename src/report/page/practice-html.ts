// What a review shows beside the verdict: types, the grade of the tests, and the journal.
import type { Grade } from "../../grade/results";
import type { Exhibit } from "../../review/review";
import { count, listed, plural } from "../../words";
import { html, type Content, type Html } from "./html";
import { findingsHtml } from "./verdict-html";

type Strip = Exhibit["steps"];

const MOST_GAPS = 3;
const MOST_RUNS = 120;
const RUN_WORDS: Record<Strip[number]["kind"], string> = {
  climbing: "on the way",
  broke: "broke a stage",
  "no-verdict": "did not run",
  green: "green",
};

const part = (title: string, content: Content): Html =>
  html`<section class="part">
    <h3>${title}</h3>
    ${content}
  </section>`;

const typesHtml = (errors: NonNullable<Exhibit["typeErrors"]>): Html =>
  errors.length === 0
    ? html`<p>No type errors.</p>`
    : html`<p>${plural(errors.length, "type error")}:</p>
        ${findingsHtml(errors)}`;

function gradeHtml({ problem, own, counted, caught, missed, next, wrongTests }: Grade): Html {
  const total = caught.length + missed.length;
  const findings = [
    ...wrongTests.map(({ title, place }) => ({ text: `A right scorer fails "${title}".`, place })),
    ...next.slice(0, MOST_GAPS).map(({ caption }) => ({ text: `A test to add: ${caption}.` })),
  ];
  const summary = html`<p class="grade">
    <meter max="${total}" value="${caught.length}" aria-hidden="true"></meter>
    <span
      >${plural(counted, "test")} ${counted === 1 ? "catches" : "catch"}
      <b>${caught.length} of ${total}</b> known mistakes.</span
    >
  </p>`;
  return html`${problem ? html`<p>No grade. ${problem}</p>` : summary}
  ${own.failures.length > 0 && html`<p>Its own code fails ${plural(own.failures.length, "test")}.</p>`}
  ${findings.length > 0 && findingsHtml(findings)}`;
}

/** A bar for each run, as high as the share of stages that passed. */
function stripHtml(strip: Strip): Html {
  const shown = strip.slice(-MOST_RUNS);
  const bars = shown.map(({ kind, height }, index) => {
    const tall = Math.round(2 + 18 * height);
    return html`<rect
      class="${kind}"
      x="${5 * index}"
      y="${20 - tall}"
      width="4"
      height="${tall}"
    />`;
  });
  const tallies = Object.entries(RUN_WORDS).flatMap(([kind, words]) => {
    const runs = strip.filter((run) => run.kind === kind).length;
    return runs > 0 ? [{ kind, text: `${count(runs)} ${words}` }] : [];
  });
  const cut = shown.length < strip.length ? `, the last ${MOST_RUNS} shown` : "";
  return html`<svg
      class="strip"
      viewBox="0 0 ${5 * Math.max(40, shown.length)} 20"
      preserveAspectRatio="none"
      role="img"
      aria-label="${listed(tallies.map(({ text }) => text))}"
    >
      ${bars}
    </svg>
    <p class="legend">
      ${plural(strip.length, "run")}${cut}:
      ${tallies.map(({ kind, text }) => html`<span class="${kind}">${text}</span> `)}
    </p>`;
}

export const practiceHtml = ({ typeErrors, grade, steps, gaps }: Exhibit): Content => [
  typeErrors && part("Types", typesHtml(typeErrors)),
  grade && part("Its tests", gradeHtml(grade)),
  steps.length > 0 && part("Its journal", stripHtml(steps)),
  gaps.map((gap) => html`<p class="note">${gap}</p>`),
];
