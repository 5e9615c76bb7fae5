import { explainIllegality, firstIllegalBall, type Rolls } from "../bowling/rules";
import { withoutPadding } from "../faults/invalid-inputs";
import type { TestError, TestResult } from "../languages/test-runner";
import type { TestFailure } from "./results";
import { rollsBalls, type CodeSuite } from "./suite";

/** A property's first value, if it is a list of balls or of frames. */
function ballsIn(values: string): Rolls | undefined {
  try {
    const [first] = JSON.parse(values);
    const balls: unknown[] = Array.isArray(first) ? first.flat() : [];
    return balls.length > 0 && balls.every((ball) => typeof ball === "number") ? balls : undefined;
  } catch {
    // fast-check writes JavaScript, and what is not JSON as well is no list of balls.
    return undefined;
  }
}

function counterexampleOf(error: TestError | undefined, suite: CodeSuite): Partial<TestFailure> {
  if (!error?.counterexample) return {};
  const counterexample = error.counterexample
    .replace(/^\[(.*)\]$/, "$1")
    .replace(/,(?=[-\d["{])/g, ", ");
  const balls = ballsIn(error.counterexample);
  const illegal = balls && firstIllegalBall(balls);
  if (!illegal) return { counterexample, game: balls };
  // The interview style writes a legal game with a 0 after each strike.
  const unpadded = withoutPadding(balls);
  if (!rollsBalls(suite) && balls.length >= 20 && !firstIllegalBall(unpadded))
    return { counterexample, game: unpadded };
  const { index, reason, state } = illegal;
  const why = explainIllegality(reason, state);
  return { counterexample, illegal: `ball ${index + 1} can't be ${balls[index]}: ${why}` };
}

export const failureOf = (result: TestResult, suite: CodeSuite): TestFailure => ({
  title: result.title,
  message: result.error?.message ?? "",
  place: suite.runner.placeOf(result),
  ...counterexampleOf(result.error, suite),
});
