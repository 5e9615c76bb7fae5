import { whyFailed } from "../../attempt/errors";
import type { AttemptPath } from "../../attempt/layout";
import { gradeTests } from "../../grade/grade";
import { Sandbox } from "../../languages/sandbox";
import { appendToJournal } from "../journal/journal";
import { gradeEntry } from "../journal/record";
import type { Rerunnable } from "./reruns";
import { judgeLesson } from "../lessons/judge-lesson";
import type { Lesson } from "../lessons/lessons";
import { lessonStateOf, type LessonState } from "../lessons/lesson-state";

/** The runs of one watch of a lesson. */
export class LessonSession implements Rerunnable {
  state: LessonState = {};
  isRunning = true;
  private readonly sandbox = new Sandbox();
  private isInterrupted = false;
  private isRecorded = false;

  constructor(
    private readonly lesson: Lesson,
    private readonly attempt: AttemptPath,
    private readonly mayWrite: boolean,
    private readonly onResult: () => void,
  ) {}

  async run(isSuperseded: () => boolean): Promise<void> {
    [this.isRunning, this.isInterrupted] = [true, false];
    const state = await this.judge().catch((error) => ({
      trouble: `There is no result: ${whyFailed(error)}.`,
    }));
    if (this.isInterrupted || isSuperseded()) return;
    [this.state, this.isRunning] = [state, false];
    this.onResult();
  }

  async followUp(): Promise<void> {}

  interrupt(): void {
    this.isInterrupted = true;
    this.sandbox.interrupt();
  }

  close(): void {
    this.sandbox.close();
  }

  private async judge(): Promise<LessonState> {
    const { attempt, sandbox } = this;
    const result = await judgeLesson(this.lesson, attempt, sandbox);
    if (!result.isMet || this.isInterrupted) return { result };
    const grade = await gradeTests(attempt, {}, sandbox);
    const isDue = this.mayWrite && !this.isRecorded && !this.isInterrupted;
    const trouble = isDue ? appendToJournal(attempt.absolute, gradeEntry(grade, true)) : undefined;
    this.isRecorded ||= isDue && !trouble;
    return { ...lessonStateOf(result, grade, attempt), trouble };
  }
}
