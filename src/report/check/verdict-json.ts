import { rollsOf } from "../../check/summary";
import type { StageResult, Verdict } from "../../check/verdict";
import type { Failure, GameFailure } from "../../explain/failure";
import { describeReply } from "../../laws/observation";
import { describePlace } from "../../attempt/errors";
import { callLines } from "./calls-words";
import { whatHappened } from "./failure-words";
import { jsonLine } from "../parts/json-line";
import {
  editInWords,
  leftOverNote,
  mendProof,
  miscountSentences,
  originNote,
  placeOf,
} from "./line-words";
import { trailSentences } from "./trail-words";
import type { AttemptReport, FailureReport } from "./report-types";

function explanationOf(failure: GameFailure): string {
  const { situation, cause, given, trail } = failure;
  const sentences = [
    ...miscountSentences(failure),
    leftOverNote(failure),
    originNote(failure),
    trail && trailSentences(trail, failure),
    situation,
    cause && `Likely cause: ${cause.text}.`,
  ];
  const known = sentences.filter(Boolean).join(" ") || whatHappened(failure);
  return given ? `${known} It was given as ${given}.` : known;
}

/** A proven edit takes the place of the general tip. */
function hintsFor({ title }: StageResult, failure: Failure): string[] {
  const [question, tip] = failure.hints;
  const mend = failure.kind === "game" && failure.mends?.[0];
  if (!mend) return [question, `General tip: ${tip}`];
  return [
    question,
    `${mendProof(title, mend)}: at ${describePlace(mend.spot)}, ${editInWords(mend)}`,
  ];
}

function failureReport(stage: StageResult, failure: Failure, hintLevel: number): FailureReport {
  const hints = hintLevel > 0 ? { hints: hintsFor(stage, failure).slice(0, hintLevel) } : {};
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
  const { expected, actual, cause, miscount, test } = failure;
  const { file, line } = placeOf(failure) ?? {};
  return {
    rolls: rollsOf(failure).map((pins) => (Number.isNaN(pins) ? "NaN" : pins)),
    expected: typeof expected === "number" ? expected : describeReply(expected),
    actual: typeof actual === "number" ? actual : describeReply(actual),
    ...(failure.question.kind === "calls" && { calls: callLines(failure) }),
    cause: cause?.id ?? null,
    ...(miscount?.balls.length && { miscounted: [...miscount.balls] }),
    ...(file && line && { place: { file, line } }),
    explanation: explanationOf(failure),
    ...(test && { test: test.join("\n") }),
    ...hints,
  };
}

export function attemptReport(verdict: Verdict, hintLevel: number = 0): AttemptReport {
  const { path, spec, twist, outcome, message, games, picked, notes } = verdict;
  const stages = verdict.stages.map((stage) => {
    const { id, topic, status, failure } = stage;
    return {
      id,
      topic,
      status,
      ...(failure && { failure: failureReport(stage, failure, hintLevel) }),
    };
  });
  return {
    path,
    spec,
    ...(twist && { twist }),
    outcome,
    message,
    games,
    stages,
    ...(picked && { picked }),
    notes: [...notes],
  };
}

export const checkJson = (verdicts: readonly Verdict[], seed: number, hintLevel: number): string =>
  jsonLine({ seed, attempts: verdicts.map((verdict) => attemptReport(verdict, hintLevel)) });
