import { join } from "node:path";
import { UsageError } from "../attempt/errors";
import { KATAS, foldersIn, katasFolder } from "../practice/katas";
import { testFileName } from "../practice/lessons/lesson-files";
import { lessonNumbered } from "../practice/lessons/lessons";
import { progressAmong } from "../practice/lessons/progress";
import { BRIEF, makeLesson } from "../practice/starters/make-attempt";
import { joinBlocks, paragraph, plain } from "../report/parts/ink";
import { lessonTitle } from "../report/grade/lesson-text";
import { typedPath } from "./default-attempt";
import { pageFor, type Terminal } from "./terminal";

/** @param asked the lesson's number, or true for the next that is not met */
export function newLesson(
  asked: number | true,
  given: string | undefined,
  terminal: Terminal,
): void {
  const katas = katasFolder(terminal.cwd);
  const page = pageFor(terminal, terminal.stdout);
  const number = asked === true ? progressAmong(foldersIn(katas)).next : asked;
  if (number === undefined)
    throw new UsageError(
      `You have met every lesson. To do one again, give a name and its number:\n  ${page.command("new", "again", "--lesson", "1")}`,
    );
  const lesson = lessonNumbered(number);
  const name = given ?? `lesson-${number}`;
  const path = typedPath(terminal, join(katas, name));
  const watch = page.command("watch", path);
  if (!makeLesson(katas, name, lesson, page.command("watch", `${KATAS}/${name}`)))
    throw new UsageError(
      `${path} is there already, and was left as it is. Go on with it:\n  ${watch}\nOr start afresh under another name:\n  ${page.command("new", `${name}-again`, "--lesson", String(number))}`,
    );
  terminal.stdout.write(
    joinBlocks([
      [page.ink.bold(lessonTitle(lesson)), ...paragraph(lesson.task, page)],
      [
        `  Read:  ${plain(join(path, BRIEF))}`,
        `  Edit:  ${plain(join(path, testFileName(lesson)))}`,
      ],
      ["Keep this running beside your editor:", `  ${watch}`],
    ]),
  );
}
