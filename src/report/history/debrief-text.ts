import type { Debrief } from "../../practice/history/debrief";
import { stageTitle, type Climb, type Summary } from "../../practice/history/summary";
import { testFirstIn } from "../../practice/history/trends";
import { runsTestsIn, starterWithId } from "../../languages/locate";
import { plural } from "../../words";
import { NO_COST, costSentence } from "./cost-words";
import { suggestionLines } from "./exercise-words";
import { paragraph, plain, type Page } from "../parts/ink";
import { rhythmSentences, testFirstWords } from "./rhythm-words";
import { diffLines } from "./step-text";
import { duration } from "../parts/time-words";

const MOST_STAGES = 3;
const MOST_LINES_OF_DIFF = 12;

const FOLLOW_UPS = [
  "What does it cost in time and space? Could it keep no list of balls?",
  "How would you give a running total for each frame, in mid-game?",
  "What changes for twelve frames, or for five pins?",
];

function climbSentence({ seconds, wallSeconds, runs, hints }: Climb): string {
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

function recordSentence({ attempt, series }: Debrief): string {
  const { best, ranked } = series;
  if (!best) return "";
  if (best === attempt)
    return `A personal best${testFirstWords(attempt)}. The next best is ${duration(ranked[1].green.seconds)}.`;
  const record = duration(best.green.seconds) + testFirstWords(best);
  const testFirst = testFirstIn(series);
  if (testFirst[0] !== attempt) return `Your best at this exercise is ${record}.`;
  const feat = testFirst.length > 1 ? "A personal best, test-first" : "Your only test-first time";
  return `${feat}. Your fastest is ${record}.`;
}

function limitSentence({ wallSeconds }: Climb, minutes: number | undefined): string {
  if (!minutes) return "";
  const spare = minutes * 60 - wallSeconds;
  return `That is ${duration(Math.abs(spare))} ${spare >= 0 ? "inside" : "over"} your ${plural(minutes, "minute")}.`;
}

function slipLines({ slip }: Debrief, page: Page): string[] {
  if (!slip) return [];
  const { ink } = page;
  const { line, wrong, right } = slip;
  // A slip of many lines is two branches that changed places, and its first line shows that.
  const shown = (sign: string, text: string): string[] => {
    const [first, ...rest] = text.match(/\S.*/g) ?? [];
    const lines = first ? paragraph(rest.length > 0 ? `${first} …` : first, page, 6) : [];
    return lines.map((code, index) => `  ${index === 0 ? sign : "   "} ${code.trim()}`);
  };
  return [
    `The slip was at line ${line}${wrong ? "" : ", where this was missing"}:`,
    ...shown("-", wrong).map((text) => ink.red(text)),
    ...shown("+", right).map((text) => ink.green(text)),
  ];
}

function costBlocks({ attempt, cost }: Debrief, page: Page): string[][] {
  if (!attempt.twist) return [];
  if (!cost) return [paragraph(NO_COST, page)];
  const diff = cost.source.flatMap((change) => diffLines(change, page));
  const more = diff.length - MOST_LINES_OF_DIFF;
  return [
    [page.ink.bold("What the change cost"), ...paragraph(costSentence(cost), page)],
    [
      ...diff.slice(0, MOST_LINES_OF_DIFF),
      ...(more > 0 ? [`… and ${plural(more, "more line")}, which review shows.`] : []),
    ],
  ];
}

function gradeLines({ grade, path, language, twist }: Summary, page: Page): string[] {
  if (!runsTestsIn(language) || twist) return [];
  const command = `  ${page.command("grade", path)}`;
  if (!grade) return ["See which known mistakes your tests would miss:", command];
  const { caught, total, wrongTests } = grade;
  const wrong = wrongTests > 0 ? `, with ${plural(wrongTests, "wrong test")}` : "";
  const sentence = `When last graded, your tests caught ${caught} of ${plural(total, "known mistake")}${wrong}.`;
  return caught === total && !wrong
    ? paragraph(sentence, page)
    : [...paragraph(`${sentence} For the rest:`, page), command];
}

const followUpLines = ({ style }: Summary, page: Page): string[] =>
  style === "interview"
    ? [
        "An interviewer might now ask:",
        ...FOLLOW_UPS.flatMap((it) => paragraph(`- ${it}`, page, 2)),
      ]
    : [];

/** What is said of an attempt that has been green. Its last block is the suggestion. */
export function debriefBlocks(
  debrief: Debrief,
  minutes: number | undefined,
  page: Page,
): string[][] {
  const { attempt, model, next, lesson } = debrief;
  const { ink } = page;
  const details = [
    limitSentence(attempt.green, minutes),
    recordSentence(debrief),
    attempt.isDrill ? "" : spentSentence(attempt),
    ...rhythmSentences(attempt),
  ];
  return [
    [
      ...paragraph(climbSentence(attempt.green), page).map((line) => ink.bold(ink.green(line))),
      ...details.flatMap((text) => (text ? paragraph(text, page) : [])),
    ],
    slipLines(debrief, page),
    ...costBlocks(debrief, page),
    [
      ...gradeLines(attempt, page),
      attempt.isDrill
        ? "The scorer with no slip:"
        : `Tidy up, then compare with a model answer${attempt.language && (attempt.twist || !starterWithId(attempt.language)?.model) ? " in TypeScript" : ""}:`,
      `  ${plain(model)}`,
    ],
    followUpLines(attempt, page),
    lesson
      ? [
          `Your tests have no property. Lesson ${lesson} of the course is a step towards one:`,
          `  ${page.command("new", "--lesson")}`,
        ]
      : [],
    suggestionLines(next, page),
  ];
}
