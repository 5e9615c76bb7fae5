// All that `grade` finds of one attempt, and whether that is enough.
import { rememberedIn } from "../attempt/choices";
import type { Choices } from "../attempt/kata-json";
import type { AttemptPath } from "../attempt/layout";
import type { Task } from "../check/pool";
import { timed, type Timed } from "../check/timed";
import { gradeTests, ungraded, type GradeOptions } from "../grade/grade";
import { didNotRun } from "../grade/own-tests";
import type { Grade } from "../grade/results";
import type { Sandbox } from "../languages/sandbox";
import { judgeLesson, type LessonResult } from "./lessons/judge-lesson";
import { lessonNumbered } from "./lessons/lessons";

export interface Marking extends Timed {
  readonly grade: Grade;
  /** If the attempt is a lesson. */
  readonly lesson?: LessonResult;
  /** If the harness itself failed on this attempt: the stack, for DEBUG. */
  readonly harnessFailure?: string;
}

export type Shortfall = "under-min" | "wrong-tests" | "lesson-not-met";
type Standing = "passed" | "failed" | "ungraded";

export const faultsTried = ({ caught, missed }: Grade): number => caught.length + missed.length;

export const percentCaught = (grade: Grade): number =>
  (100 * grade.caught.length) / (faultsTried(grade) || 1);

export function shortfallsOf({ grade, lesson }: Marking, min: number): Shortfall[] {
  const shortfalls: Shortfall[] = [];
  if (!grade.problem && percentCaught(grade) < min) shortfalls.push("under-min");
  if (grade.wrongTests.length > 0) shortfalls.push("wrong-tests");
  if (lesson?.isMet === false) shortfalls.push("lesson-not-met");
  return shortfalls;
}

export function standingOf(marking: Marking, min: number): Standing {
  if (marking.grade.problem) return "ungraded";
  return shortfallsOf(marking, min).length > 0 ? "failed" : "passed";
}

/** @throws UsageError if kata.json names a lesson that there is not */
export function mark(
  attempt: AttemptPath,
  flags: Choices,
  sandbox: Sandbox,
  options?: GradeOptions,
): Promise<Marking> {
  const { lesson } = rememberedIn(attempt.absolute);
  return timed(async () => ({
    lesson: lesson ? await judgeLesson(lessonNumbered(lesson), attempt, sandbox) : undefined,
    grade: await gradeTests(attempt, flags, sandbox, options),
  }));
}

function markingAfter(error: Error, { path, absolute }: AttemptPath, flags: Choices): Marking {
  const isOurs = error.name !== "UsageError";
  const message = isOurs
    ? `The harness itself failed on this attempt, so there is no grade: ${error.message}`
    : error.message;
  const spec = flags.spec ?? rememberedIn(absolute).spec ?? "classic";
  return {
    grade: { ...ungraded(message), path, spec, own: didNotRun({ message }) },
    harnessFailure: isOurs ? (error.stack ?? error.message) : undefined,
  };
}

/** One attempt of many. Whatever goes wrong with it, the others go on. */
export const MARK: Task<AttemptPath, Choices, Marking> = {
  name: "mark",
  async run(attempt, flags, sandbox) {
    const marking = await mark(attempt, flags, sandbox).catch((error: Error) => {
      sandbox.discard();
      return markingAfter(error, attempt, flags);
    });
    // These hold every game that every test played, and no report on many needs them.
    return { ...marking, grade: { ...marking.grade, catchers: [] } };
  },
};
