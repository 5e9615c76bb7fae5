import type { Grade } from "../../grade/results";
import type { LessonResult } from "../../practice/lessons/judge-lesson";
import type { LessonState } from "../../practice/lessons/lesson-state";
import { lessonCount, type Lesson } from "../../practice/lessons/lessons";
import type { Progress } from "../../practice/lessons/progress";
import { faultsTried } from "../../practice/marking";
import { item, painted, paragraph, type Page } from "../parts/ink";
import { placeLines } from "../parts/line-text";
import { scorecard } from "../parts/scorecard";
import { failureLines } from "./own-tests-text";
import { weakTestsLines } from "./weakness-text";

export const lessonTitle = ({ number, title }: Lesson): string =>
  `Lesson ${number} of ${lessonCount()}: ${title}`;

/** The one thing that keeps a test from counting at all, if anything does. */
function obstacleLines({ own, wrongTests, flaky, hollow, setAside }: Grade, page: Page): string[] {
  const warning = (text: string): string[] => painted(text, page.ink.yellow, page);
  if (own.message) return [...warning(own.message), ...placeLines(own.place, page)];
  if (flaky.length > 0) return weakTestsLines(flaky, page);
  const [failure] = [...own.failures, ...wrongTests];
  if (failure) {
    // A property fails on another game there, so those words would not fit this counterexample.
    const onRight = failure.counterexample
      ? undefined
      : wrongTests.find(({ title }) => title === failure.title);
    const { message } = onRight ?? failure;
    return [
      ...warning(`"${failure.title}" fails on a right scorer:`),
      ...failureLines({ ...failure, message }, page, true),
    ];
  }
  if (hollow.length > 0) return weakTestsLines(hollow, page);
  if (setAside[0])
    return warning(`"${setAside[0].title}" does not count. It ${setAside[0].reason}.`);
  return own.status === "none" ? warning("There is no test.") : [];
}

function scorerLines({ scorers }: LessonResult, page: Page): string[] {
  const { ink } = page;
  const atLarge = scorers.filter(({ isCaught }) => !isCaught).length;
  const tally = atLarge > 0 ? `${atLarge} of ${scorers.length} still at large` : "all caught";
  return [
    ink.bold(`${ink.red("✗ Not met yet")}   Faulty scorers: ${tally}`),
    ...scorers.flatMap(({ cause, isCaught }) =>
      item(isCaught ? ink.green("✓") : ink.red("✗"), cause, page),
    ),
  ];
}

const counterexampleLines = ({ counterexample }: LessonResult, page: Page): string[] =>
  counterexample ? ["Your property's counterexample:", ...scorecard(counterexample, page)] : [];

export function nextLessonLines({ next }: Progress, page: Page): string[] {
  return next
    ? [page.ink.bold(`Next, lesson ${next}:`), `  ${page.command("new", "--lesson")}`]
    : [
        page.ink.bold("That is the whole course. Next, use it in an attempt of your own:"),
        `  ${page.command("new")}`,
      ];
}

export function progressLines(progress: Progress, page: Page): string[] {
  const { total, met } = progress;
  const marks = Array.from({ length: total }, (_, index) =>
    met.includes(index + 1) ? page.ink.green("✓") : "·",
  );
  return [
    `${page.ink.bold("The course")}   ${marks.join(" ")}   ${met.length} of ${total} lessons met`,
    ...nextLessonLines(progress, page),
  ];
}

/** Where a lesson stands after a run. */
export function lessonBlocks({ result, after, trouble }: LessonState, page: Page): string[][] {
  const { ink } = page;
  const noted = trouble ? painted(trouble, ink.yellow, page) : [];
  if (!result) return [noted];
  const { lesson, grade, objections } = result;
  if (!after)
    return [
      paragraph(lesson.task, page),
      obstacleLines(grade, page),
      scorerLines(result, page),
      counterexampleLines(result, page),
      objections.flatMap((text) => painted(text, ink.yellow, page)),
    ];
  const { caught } = after.grade;
  return [
    [
      `${ink.bold(ink.green("✓ Met"))}   Of all ${faultsTried(after.grade)} known mistakes, your test catches ${caught.length}.`,
      ...paragraph(lesson.moral, page),
    ],
    counterexampleLines(result, page),
    [
      "A model answer:",
      ...lesson.answer
        .trimEnd()
        .split("\n")
        .map((line) => `  ${ink.cyan(line)}`),
    ],
    nextLessonLines(after.progress, page),
    noted,
  ];
}

export const lessonHintLines = ({ hints }: Lesson, shown: number, page: Page): string[] =>
  shown > 0 ? painted(`Hint ${shown} of 2: ${hints[shown - 1]}`, page.ink.cyan, page) : [];
