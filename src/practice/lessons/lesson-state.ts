import type { AttemptPath } from "../../attempt/layout";
import type { Grade } from "../../grade/results";
import { foldersByAuthorOf } from "../katas";
import type { LessonResult } from "./judge-lesson";
import { progressAmong, type Progress } from "./progress";

export interface LessonState {
  readonly result?: LessonResult;
  /** Once it is met: the grade on every fault, and where the course stands. */
  readonly after?: { readonly grade: Grade; readonly progress: Progress };
  /** Why the last run came to nothing, or is not in the journal. */
  readonly trouble?: string;
}

/** Call it once the grade is in the journal, from which the course's progress is read. */
export function lessonStateOf(
  result: LessonResult,
  grade: Grade,
  { absolute }: AttemptPath,
): LessonState {
  if (!result.isMet) return { result };
  return { result, after: { grade, progress: progressAmong(foldersByAuthorOf(absolute)) } };
}
