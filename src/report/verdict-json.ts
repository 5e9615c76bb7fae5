import { rollsOf } from "../check/summary";
import type { Verdict } from "../check/verdict";
import type { Failure } from "../explain/failure";
import { describeReply } from "../laws/observation";
import { callLines } from "./calls-words";
import type { AttemptReport, FailureReport } from "./report-types";

function failureReport(failure: Failure, hintLevel: number): FailureReport {
  const hints = hintLevel > 0 ? { hints: failure.hints.slice(0, hintLevel) } : {};
  if (failure.kind === "code") {
    const found = failure.findings.map(({ text, place }) =>
      place ? `${place.file}:${place.line}: ${text}` : text,
    );
    return {
      rolls: [],
      expected: failure.title,
      actual: found[0],
      cause: null,
      explanation: found.join("\n"),
      ...hints,
    };
  }
  const { expected, actual, cause, situation } = failure;
  return {
    rolls: rollsOf(failure).map((pins) => (Number.isNaN(pins) ? "NaN" : pins)),
    expected: typeof expected === "number" ? expected : describeReply(expected),
    actual: typeof actual === "number" ? actual : describeReply(actual),
    ...(failure.question.kind === "calls" && { calls: callLines(failure) }),
    cause: cause?.id ?? null,
    explanation: cause ? `${situation} Likely cause: ${cause.text}.` : situation,
    ...hints,
  };
}

export function attemptReport(verdict: Verdict, hintLevel: number = 0): AttemptReport {
  const { path, spec, outcome, message, games, picked, notes } = verdict;
  const stages = verdict.stages.map(({ id, topic, status, failure }) => ({
    ...{ id, topic, status },
    ...(failure && { failure: failureReport(failure, hintLevel) }),
  }));
  return {
    path,
    spec,
    outcome,
    message,
    games,
    stages,
    ...(picked && { picked }),
    notes: [...notes],
  };
}

/** One JSON document on one line. C1 controls are escaped too, as a terminal would obey them. */
export const jsonLine = (document: object): string =>
  `${JSON.stringify({ format: 1, ...document }).replace(/[\u007f-\u009f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)}\n`;

export const checkJson = (verdicts: readonly Verdict[], seed: number, hintLevel: number): string =>
  jsonLine({ seed, attempts: verdicts.map((verdict) => attemptReport(verdict, hintLevel)) });
