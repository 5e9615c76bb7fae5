import type { StageResult } from "../../check/verdict";
import type { CodeFailure, GameFailure } from "../../explain/failure";
import { ballsToDraw, ballsToPaste, oddityNote, whatHappened } from "./failure-words";
import { painted, paragraph, plain, type Page } from "../parts/ink";
import { editLines, placeLines } from "../parts/line-text";
import { leftOverNote, mendProof, miscountRemarks, originNote } from "./line-words";
import { quotedLines } from "../parts/printed";
import { ballPointer, ballsPointers, scorecard } from "../parts/scorecard";
import { trailWords } from "./trail-words";

/** 0 for none, 1 for a question and the line, 2 for the edit or a general tip as well. */
export type HintLevel = 0 | 1 | 2;

const MOST_FINDINGS = 5;

function heading({ title }: StageResult, { rule }: GameFailure, page: Page): string[] {
  const { ink, width } = page;
  if (!rule) return [ink.bold(`Stage: ${title}`)];
  const [name, where] = [plain(rule.title), plain(`${rule.file}:${rule.line}`)];
  const gap = width - name.length - where.length;
  if (gap >= 2) return [ink.bold(name) + " ".repeat(gap) + ink.dim(where)];
  return [...painted(name, ink.bold, page), ink.dim(where)];
}

function card(failure: GameFailure, page: Page): string[] {
  const { question, actual } = failure;
  const rolls = ballsToDraw(failure);
  const drawn = scorecard(rolls, page, failure.twist);
  if (failure.twist) return drawn;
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
  return [...drawn, ...ballsPointers(rolls, miscountRemarks(failure), page)];
}

const printedLines = ({ printed }: GameFailure, page: Page): string[] =>
  printed ? ["  It printed, during this game:", ...quotedLines(printed, page)] : [];

function gameBlocks(stage: StageResult, failure: GameFailure, page: Page): string[][] {
  const { cause, situation, place, test } = failure;
  const likely =
    cause && `Likely cause: ${cause.text}. That gives your answer on ${cause.evidence}.`;
  const said = (indent: number, ...texts: (string | undefined)[]): string[] =>
    texts.flatMap((text) => (text ? paragraph(text, page, indent) : []));
  return [
    heading(stage, failure, page),
    card(failure, page),
    said(2, whatHappened(failure), leftOverNote(failure), ...ballsToPaste(failure)),
    [...placeLines(place, page), ...said(2, originNote(failure))],
    printedLines(failure, page),
    said(0, oddityNote(failure), situation, likely),
    // Never wrapped or cut: it must still run once it is pasted.
    test?.map(plain) ?? [],
  ];
}

function codeBlocks({ title, findings }: CodeFailure, all: boolean, page: Page): string[][] {
  const most = all ? Infinity : MOST_FINDINGS;
  const shown = findings
    .slice(0, most)
    .flatMap(({ text, place }) => [
      ...placeLines(place, page),
      ...paragraph(text, page, place?.text ? 4 : 2),
    ]);
  const more =
    findings.length > most ? [`  … and ${findings.length - most} more, which --all shows`] : [];
  return [[page.ink.bold(title)], [...shown, ...more]];
}

const hinted = (text: string, page: Page): string[] => painted(text, page.ink.cyan, page);

function trailLines(failure: GameFailure, page: Page): string[] {
  if (!failure.trail) return [];
  const { seen, spots, remark } = trailWords(failure.trail, failure);
  return [
    ...hinted(seen + (spots.length > 0 ? ":" : "."), page),
    ...spots.flatMap((spot) => placeLines(spot, page)),
    ...hinted(remark, page),
  ];
}

/** The stock question; then the edit that is proven, or else what was seen and the stock tip. */
export function hintLines({ title, failure }: StageResult, level: HintLevel, page: Page): string[] {
  if (!failure || level === 0) return [];
  const say = (text: string): string[] => hinted(text, page);
  const [question, tip] = failure.hints;
  const { mends, place }: Partial<GameFailure> = failure.kind === "game" ? failure : {};
  const asked = say(`Hint: ${question}`);
  if (!mends?.length) {
    const seen = failure.kind === "game" ? trailLines(failure, page) : [];
    return [
      ...asked,
      ...seen,
      ...(level === 2 ? say(`General tip: ${tip}`) : []),
      ...(mends && !place && seen.length === 0 ? say("No line could be singled out.") : []),
    ];
  }
  const where = mends.length === 1 ? "this line" : "either of these lines";
  const shown =
    level === 1
      ? [
          ...say(`With one small change to ${where}, the ${title} stage passes:`),
          ...mends.flatMap(({ spot }) => placeLines(spot, page)),
        ]
      : mends.flatMap((mend, index) => [
          ...say(index === 0 ? `${mendProof(title, mend)}:` : "Or with this one:"),
          ...editLines(mend, page),
        ]);
  return [...asked, ...shown];
}

/** One failed stage: its rule, the smallest game that shows it, and what is known of the mistake. */
export function failureBlocks(
  stage: StageResult,
  hint: HintLevel,
  page: Page,
  all: boolean = false,
): string[][] {
  const { failure } = stage;
  if (!failure) return [];
  const blocks =
    failure.kind === "game" ? gameBlocks(stage, failure, page) : codeBlocks(failure, all, page);
  return [...blocks, hintLines(stage, hint, page)];
}
