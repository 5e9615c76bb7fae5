import { faultsTried, shortfallsOf, type Marking, type Shortfall } from "../../practice/marking";
import { plural } from "../../words";

export function shortfallSentence(
  shortfall: Shortfall,
  { grade, lesson }: Marking,
  min: number,
): string {
  const wrong = grade.wrongTests.length;
  switch (shortfall) {
    case "under-min":
      return `That is under the ${min}% that --min asks for.`;
    case "wrong-tests":
      return `${plural(wrong, "test")} ${wrong === 1 ? "is" : "are"} wrong.`;
    case "lesson-not-met":
      return `Lesson ${lesson!.lesson.number} is not met.`;
  }
}

/** The grade in a sentence, or why there is none. */
export const gradeSentence = ({ grade }: Marking): string =>
  grade.problem ?? `${grade.caught.length} of ${faultsTried(grade)} faults caught.`;

/** That, and then each reason why it does not pass. */
export const markingMessage = (marking: Marking, min: number): string =>
  [
    gradeSentence(marking),
    ...shortfallsOf(marking, min).map((shortfall) => shortfallSentence(shortfall, marking, min)),
  ].join(" ");
