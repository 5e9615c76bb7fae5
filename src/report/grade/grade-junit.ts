import { faultsTried, shortfallsOf, type Marking, type Shortfall } from "../../practice/marking";
import { gradeText } from "./grade-text";
import { JUNIT_PAGE, junitOf, type JunitSuite, type JunitTest } from "../parts/junit";
import { gradeSentence, shortfallSentence } from "./marking-words";

/** Named alike in every run, so that CI can follow each from build to build. */
const NAMES: Record<Shortfall, string> = {
  "under-min": "catches enough faults",
  "wrong-tests": "has no wrong test",
  "lesson-not-met": "meets the lesson",
};

function suiteOf(marking: Marking, min: number): JunitSuite {
  const { grade, lesson, seconds } = marking;
  const { path: name, spec, problem } = grade;
  const details = gradeText(grade, { all: false, hint: false }, JUNIT_PAGE);
  if (problem) {
    const result = { kind: "error", type: "ungraded", message: problem, details } as const;
    return { name, seconds, properties: { spec }, tests: [{ name: "has a grade", result }] };
  }
  const testOf = (demand: Shortfall): JunitTest => {
    if (!shortfallsOf(marking, min).includes(demand)) return { name: NAMES[demand] };
    const message = `${gradeSentence(marking)} ${shortfallSentence(demand, marking, min)}`;
    return { name: NAMES[demand], result: { kind: "failure", message, details } };
  };
  return {
    name,
    seconds,
    properties: { spec, caught: grade.caught.length, total: faultsTried(grade), min },
    tests: [
      testOf("under-min"),
      testOf("wrong-tests"),
      ...(lesson ? [testOf("lesson-not-met")] : []),
    ],
  };
}

/** A suite for each attempt. It is red just when the attempt gives exit code 1 or 2. */
export const gradeJunit = (markings: readonly Marking[], min: number): string =>
  junitOf(markings.map((marking) => suiteOf(marking, min)));
