import type { AttemptPath } from "../../attempt/layout";
import { LessonSession } from "../../practice/watch/lesson-session";
import type { Lesson } from "../../practice/lessons/lessons";
import { Reruns } from "../../practice/watch/reruns";
import { gradeJson } from "../../report/grade/grade-json";
import { joinBlocks, paragraph } from "../../report/parts/ink";
import {
  lessonBlocks,
  lessonHintLines,
  lessonTitle,
  nextLessonLines,
} from "../../report/grade/lesson-text";
import { framed } from "../../report/watch/watch-screen";
import { pageFor, tell, type Terminal } from "../terminal";
import { Canvas, hasScreen } from "./canvas";
import type { WatchFlags } from "./flags";
import { watchUntilQuit } from "./until-quit";

/** In a lesson the tests are what is judged, so there is no verdict and no clock. */
export async function watchLesson(
  lesson: Lesson,
  attempt: AttemptPath,
  { format, journal, poll = false, hint = 0 }: WatchFlags,
  terminal: Terminal,
): Promise<void> {
  const { stdout } = terminal;
  const canvas = hasScreen(format, terminal) ? new Canvas(stdout) : undefined;
  const title = lessonTitle(lesson);
  const notes = new Set<string>();
  let [hints, top]: number[] = [hint, 0];

  function draw(): void {
    if (!canvas) return;
    const page = pageFor(terminal, stdout);
    const { state, isRunning } = session;
    const hintKey = state.after ? [] : [["h hint", "h more", "h hide hint"][hints]];
    const keys = page.ink.dim([...hintKey, "r run again", "q quit"].join("   "));
    const parts = {
      title: page.ink.bold(title) + (isRunning ? page.ink.dim("   running…") : ""),
      blocks: [...lessonBlocks(state, page), [...notes].flatMap((note) => paragraph(note, page))],
      foot: [...lessonHintLines(lesson, state.after ? 0 : hints, page), keys],
    };
    const { lines, scroll } = framed(parts, { rows: canvas.rows, scroll: top }, page);
    top = scroll;
    canvas.draw(lines);
  }

  function show(): void {
    top = 0;
    if (canvas) return draw();
    const page = pageFor(terminal, stdout);
    const { result, after, trouble } = session.state;
    if (format === "text")
      stdout.write(
        `${joinBlocks([[title], ...lessonBlocks(session.state, page), lessonHintLines(lesson, hints, page)])}\n`,
      );
    else if (result)
      stdout.write(
        gradeJson(
          { grade: after?.grade ?? result.grade, lesson: result },
          { all: true, hint: false },
        ),
      );
    else if (trouble) tell(terminal, trouble);
  }

  const session = new LessonSession(lesson, attempt, journal, show);
  await watchUntilQuit(attempt.absolute, poll, terminal, {
    reruns: new Reruns(session),
    tick: draw,
    act(action) {
      if (typeof action === "object") top += action.scroll;
      if (action !== "hint") return draw();
      hints = (hints + 1) % 3;
      show();
    },
    onNote: (note) => (canvas ? notes.add(note) : tell(terminal, note)),
  });
  session.close();
  canvas?.close();
  // What was on the screen is gone, and the next command is still needed.
  const { after } = session.state;
  if (canvas && after)
    stdout.write(joinBlocks([nextLessonLines(after.progress, pageFor(terminal, stdout))]));
}
