import { standingOf, type Marking } from "../../practice/marking";
import type { GradeView } from "./grade-text";
import { gradeSentence } from "./marking-words";
import { jsonLine } from "../parts/json-line";

function fieldsOf(marking: Marking, { hint }: GradeView): object {
  const { grade, lesson } = marking;
  const { caught, missed, next, own } = grade;
  const hints = next.flatMap(({ catches, example }) => catches.map((id) => [id, example]));
  return {
    caught,
    missed: missed.map(({ id }) => id),
    unreached: missed.filter(({ wasPlayed }) => !wasPlayed).map(({ id }) => id),
    unnoticed: missed.filter(({ wasPlayed }) => wasPlayed).map(({ id }) => id),
    next: next.map(({ caption, catches }) => ({ test: caption, catches })),
    wrongTests: grade.wrongTests.map(({ title }) => title),
    setAside: grade.setAside.map(({ title }) => title),
    stalled: grade.stalled.map(({ title }) => title),
    flaky: grade.flaky.map(({ title }) => title),
    cannotFail: grade.hollow.map(({ title }) => title),
    redundant: grade.redundant,
    ownTests: own.status,
    lesson: lesson && { number: lesson.lesson.number, met: lesson.isMet },
    message: gradeSentence(marking),
    ...(hint && hints.length > 0 && { hints: Object.fromEntries(hints) }),
  };
}

export const gradeJson = (marking: Marking, view: GradeView): string =>
  jsonLine(fieldsOf(marking, view));

/** Each attempt has the fields that it has alone, after those that say whose it is and how it did. */
export function gradesJson(markings: readonly Marking[], min: number, view: GradeView): string {
  const attempts = markings.map((marking) => ({
    path: marking.grade.path,
    spec: marking.grade.spec,
    outcome: standingOf(marking, min),
    ...fieldsOf(marking, view),
  }));
  return jsonLine({ attempts });
}
