import type { StageResult } from "../check/verdict";
import type { CodeFailure, Failure, GameFailure } from "../explain/failure";
import { describePlace, type Place } from "../runner/errors";
import { plural } from "../words";
import { ballsToDraw, ballsToPaste, oddityNote, whatHappened } from "./failure-words";
import { clipped, paragraph, plain, type Page } from "./ink";
import { arithmeticPointers, ballPointer, scorecard } from "./scorecard";

/** 0 for none, 1 for a question, 2 for the fix as well. */
export type HintLevel = 0 | 1 | 2;

const MOST_FINDINGS = 5;

/** The learner's own line. */
export function placeLines(place: Place | undefined, { ink, width }: Page): string[] {
  if (!place?.text) return [];
  const label = plain(describePlace(place));
  const code = clipped(place.text.trim(), Math.max(20, width - label.length - 5));
  return [`  ${ink.cyan(label)} ${ink.dim("│")} ${code}`];
}

function heading({ title }: StageResult, { rule }: GameFailure, page: Page): string[] {
  const { ink, width } = page;
  if (!rule) return [ink.bold(`Stage: ${title}`)];
  const [name, where] = [plain(rule.title), plain(`${rule.file}:${rule.line}`)];
  const gap = width - name.length - where.length;
  if (gap >= 2) return [ink.bold(name) + " ".repeat(gap) + ink.dim(where)];
  return [...paragraph(name, page).map((line) => ink.bold(line)), ink.dim(where)];
}

function card(failure: GameFailure, page: Page): string[] {
  const { question, actual } = failure;
  const rolls = ballsToDraw(failure);
  const drawn = scorecard(rolls, page);
  if (question.kind === "illegal")
    return [...drawn, ballPointer(rolls.slice(0, question.at), `roll(${question.ball})`, page)];
  if (
    typeof actual === "object" &&
    actual.kind === "thrown" &&
    actual.call === "roll" &&
    actual.ball < rolls.length
  ) {
    return [...drawn, ballPointer(rolls.slice(0, actual.ball), "a legal ball", page)];
  }
  return question.kind === "finished" || question.kind === "unfinished"
    ? [...drawn, ...arithmeticPointers(rolls, page)]
    : drawn;
}

function printedLines({ printed }: GameFailure, { ink, width }: Page): string[] {
  if (!printed) return [];
  const more = printed.more > 0 ? [`… and ${plural(printed.more, "more line")}`] : [];
  const lines = [...printed.lines, ...more].map(
    (line) => `  ${ink.dim("│")} ${clipped(line, width - 4)}`,
  );
  return ["  It printed, during this game:", ...lines];
}

function gameBlocks(stage: StageResult, failure: GameFailure, page: Page): string[][] {
  const { cause, situation } = failure;
  const oddity = cause?.id === "nan-mid-game" ? undefined : oddityNote(failure);
  const likely = cause
    ? `Likely cause: ${cause.text}. That mistake gives your answer on ${cause.evidence}.`
    : "";
  return [
    heading(stage, failure, page),
    card(failure, page),
    [
      ...paragraph(whatHappened(failure), page, 2),
      ...placeLines(failure.place, page),
      ...ballsToPaste(failure).flatMap((line) => paragraph(line, page, 2)),
    ],
    printedLines(failure, page),
    [oddity, situation, likely].flatMap((text) => (text ? paragraph(text, page) : [])),
  ];
}

function codeBlocks({ title, findings }: CodeFailure, page: Page): string[][] {
  const shown = findings
    .slice(0, MOST_FINDINGS)
    .flatMap(({ text, place }) => [
      ...placeLines(place, page),
      ...paragraph(text, page, place?.text ? 4 : 2),
    ]);
  const more =
    findings.length > MOST_FINDINGS ? [`  … and ${findings.length - MOST_FINDINGS} more`] : [];
  return [[page.ink.bold(title)], [...shown, ...more]];
}

function hintLines({ hints: [question, fix] }: Failure, level: HintLevel, page: Page): string[] {
  return [`Hint: ${question}`, `Fix: ${fix}`]
    .slice(0, level)
    .flatMap((text) => paragraph(text, page).map((line) => page.ink.cyan(line)));
}

/** One failed stage: its rule, the smallest game that shows it, and what is known of the mistake. */
export function failureBlocks(stage: StageResult, hint: HintLevel, page: Page): string[][] {
  const { failure } = stage;
  if (!failure) return [];
  const blocks =
    failure.kind === "game" ? gameBlocks(stage, failure, page) : codeBlocks(failure, page);
  return [...blocks, hintLines(failure, hint, page)];
}
