// What is said at green. It must fit one screen of `watch`, so figures are left to `history`.
import type { FileChange } from "../../practice/history/changes";
import type { Cost } from "../../practice/history/cost";
import type { Debrief } from "../../practice/history/debrief";
import type { Climb, Summary } from "../../practice/history/summary";
import { testFirstIn } from "../../practice/history/trends";
import { runsTestsIn, starterWithId } from "../../languages/locate";
import { plural } from "../../words";
import { NO_COST, costSentence } from "./cost-words";
import { suggestionLines } from "./exercise-words";
import { paragraph, plain, type Page } from "../parts/ink";
import { testFirstSentence, testFirstWords } from "./rhythm-words";
import { diffLines } from "./step-text";
import { duration } from "../parts/time-words";

const MOST_LINES_OF_DIFF = 6;

const FOLLOW_UPS = [
  "What does it cost in time and space? Could it keep no list of balls?",
  "How would you give a running total for each frame, in mid-game?",
  "What changes for twelve frames, or for five pins?",
];

function climbSentence({ seconds, wallSeconds, runs, hints }: Climb): string {
  const away = wallSeconds > seconds ? ` (${duration(wallSeconds)} with time away)` : "";
  return `Green in ${duration(seconds)}${away}, after ${plural(runs, "run")} and ${hints > 0 ? plural(hints, "hint") : "no hints"}.`;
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

const withoutContext = (change: FileChange): FileChange => ({
  ...change,
  hunks: [change.hunks.flat().filter(({ sign }) => sign !== " ")],
});

/** @param isBrief keeps to the first changed lines, and says where the rest are */
function diffOf({ source }: Cost, path: string, isBrief: boolean, page: Page): string[] {
  if (!isBrief) return source.flatMap((change) => diffLines(change, page));
  const diff = source.flatMap((change) => diffLines(withoutContext(change), page));
  if (diff.length <= MOST_LINES_OF_DIFF) return diff;
  const shown = diff.slice(0, MOST_LINES_OF_DIFF - 1);
  const more = plural(diff.length - shown.length, "more line");
  return [...shown, `… and ${more}: ${page.command("history", path)}`];
}

function costLines({ attempt, cost }: Debrief, isBrief: boolean, page: Page): string[] {
  if (!cost) return paragraph(NO_COST, page);
  return [
    page.ink.bold("What the change cost"),
    ...paragraph(costSentence(cost), page),
    ...diffOf(cost, attempt.path, isBrief, page),
  ];
}

function gradeLines({ grade, path, language }: Summary, page: Page): string[] {
  if (!runsTestsIn(language)) return [];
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

function lessonLines({ lesson }: Debrief, page: Page): string[] {
  if (!lesson) return [];
  return [
    `Your tests have no property. Lesson ${lesson} of the course is a step towards one:`,
    `  ${page.command("new", "--lesson")}`,
  ];
}

function modelLines({ attempt: { language, twist }, model }: Debrief): string[] {
  if (!model) return [];
  const isInOtherLanguage = language && (twist || !starterWithId(language)?.model);
  return [
    `Tidy up, then compare with a model answer${isInOtherLanguage ? " in TypeScript" : ""}:`,
    `  ${plain(model)}`,
  ];
}

function resultLines(debrief: Debrief, page: Page): string[] {
  const { attempt } = debrief;
  const { ink } = page;
  const details = [recordSentence(debrief), testFirstSentence(attempt)];
  return [
    ...paragraph(climbSentence(attempt.green), page).map((line) => ink.bold(ink.green(line))),
    ...details.flatMap((text) => (text ? paragraph(text, page) : [])),
  ];
}

/** How it went, what to look at now, and last the one thing to do next. */
export function debriefBlocks(debrief: Debrief, diff: "brief" | "whole", page: Page): string[][] {
  const { attempt, next } = debrief;
  const [result, suggestion] = [resultLines(debrief, page), suggestionLines(next, page)];
  if (attempt.twist)
    return [result, costLines(debrief, diff === "brief", page), modelLines(debrief), suggestion];
  return [
    result,
    slipLines(debrief, page),
    [...gradeLines(attempt, page), ...lessonLines(debrief, page), ...modelLines(debrief)],
    followUpLines(attempt, page),
    suggestion,
  ];
}
