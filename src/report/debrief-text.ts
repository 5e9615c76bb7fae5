import type { Challenge, Debrief } from "../practice/history/debrief";
import { stageTitle, type Climb, type Summary } from "../practice/history/summary";
import { isMeasured } from "../practice/history/trends";
import { plural } from "../words";
import { paragraph, type Page } from "./ink";
import { duration } from "./time-words";

const MOST_STAGES = 3;

const REASONS: Record<Challenge["reason"], string> = {
  "no-hints": "Next time, try it without hints:",
  stricter: "Next time, refuse illegal balls too:",
  "other-style": "Next time, try another style:",
  faster: "Next time, race the clock:",
};

export function climbSentence({ seconds, wallSeconds, runs, hints }: Climb): string {
  const away = wallSeconds > seconds ? ` (${duration(wallSeconds)} with time away)` : "";
  return `Green in ${duration(seconds)}${away}, after ${plural(runs, "run")} and ${hints > 0 ? plural(hints, "hint") : "no hints"}.`;
}

export function spentSentence({ spent }: Summary): string {
  const longest = spent
    .filter(([, seconds]) => seconds >= 1)
    .slice(0, MOST_STAGES)
    .map(([stage, seconds]) => `${stageTitle(stage)} ${duration(seconds)}`);
  return longest.length > 0 ? `Most time went on: ${longest.join(", ")}.` : "";
}

function recordSentence({ attempt: { green }, rival }: Debrief): string {
  if (!rival) return "";
  const best = duration(rival.green.seconds);
  return isMeasured(green) && green.seconds < rival.green.seconds
    ? `A personal best: it was ${best}.`
    : `Your best in this style and spec is ${best}.`;
}

function limitSentence({ wallSeconds }: Climb, minutes: number | undefined): string {
  if (!minutes) return "";
  const spare = minutes * 60 - wallSeconds;
  return `That is ${duration(Math.abs(spare))} ${spare >= 0 ? "inside" : "over"} your ${plural(minutes, "minute")}.`;
}

function newFlags({ style, spec, minutes }: Challenge): string[] {
  return [
    ...(style === "classic" ? [] : ["--style", style]),
    ...(spec === "classic" ? [] : ["--spec", spec]),
    ...(minutes ? ["--minutes", String(minutes)] : []),
  ];
}

/** What `watch` says once an attempt is green. */
export function debriefBlocks(
  debrief: Debrief,
  minutes: number | undefined,
  page: Page,
): string[][] {
  const { attempt, next } = debrief;
  const { ink, command } = page;
  const details = [limitSentence(attempt.green, minutes), recordSentence(debrief)].join(" ").trim();
  return [
    [
      ...paragraph(climbSentence(attempt.green), page).map((line) => ink.bold(ink.green(line))),
      ...[details, spentSentence(attempt)].flatMap((text) => (text ? paragraph(text, page) : [])),
    ],
    [
      ...paragraph(
        "Now refactor: every save is still checked. Then see what your tests miss:",
        page,
      ),
      `  ${command("grade", attempt.path)}`,
      REASONS[next.reason],
      `  ${command("new", ...newFlags(next))}`,
    ],
  ];
}
