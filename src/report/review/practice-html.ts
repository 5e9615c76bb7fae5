// What a review shows beside the verdict: types, the grade of the tests, and the journal.
import type { Grade, TestFailure } from "../../grade/results";
import type { Exhibit } from "../../review/review";
import { plural } from "../../words";
import type { PageEntry } from "./entries";
import { html, type Content, type Html } from "./html";
import { journalHtml } from "./steps-html";
import { findingsHtml } from "./verdict-html";

const MOST_GAPS = 3;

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

function failuresHtml(failures: readonly TestFailure[]): Content {
  if (failures.length === 0) return undefined;
  const findings = failures.map(({ title, message }) => ({ text: `"${title}": ${message}` }));
  return html`<p>Its own code fails ${plural(failures.length, "test")}:</p>
    ${findingsHtml(findings, findings.length)}`;
}

function gradeHtml({ problem, own, counted, caught, missed, next, wrongTests }: Grade): Html {
  const total = caught.length + missed.length;
  const findings = [
    ...wrongTests.map(({ title, place, isOutdated }) => ({
      text: isOutdated
        ? `"${title}" is a test of the old rules.`
        : `A right scorer fails "${title}".`,
      place,
    })),
    ...next.slice(0, MOST_GAPS).map(({ caption }) => ({ text: `A test to add: ${caption}.` })),
  ];
  const summary = html`<p class="grade">
    <meter max="${total}" value="${caught.length}" aria-hidden="true"></meter>
    <span
      >${plural(counted, "test")} ${counted === 1 ? "catches" : "catch"}
      <b>${caught.length} of ${total}</b> known mistakes.</span
    >
  </p>`;
  return html`${failuresHtml(own.failures)} ${problem ? html`<p>No grade. ${problem}</p>` : summary}
  ${findings.length > 0 && findingsHtml(findings)}`;
}

export const practiceHtml = ({ slug, typeErrors, grade, replay, gaps }: PageEntry): Content => [
  typeErrors && part("Types", typesHtml(typeErrors)),
  grade && part("Its tests", gradeHtml(grade)),
  replay.length > 0 && part("Its journal", journalHtml(slug, replay)),
  gaps.map((gap) => html`<p class="note">${gap}</p>`),
];
