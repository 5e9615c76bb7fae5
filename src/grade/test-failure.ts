import { explainIllegality, firstIllegalBall, type Rolls } from "../bowling/rules";
import type { TestResult } from "../languages/test-runner";
import type { TestFailure } from "./results";
import type { CodeSuite } from "./suite";

/** Of several games, none is the one that a property failed on, unless it is illegal. */
function gameAmong(games: readonly Rolls[]): Pick<TestFailure, "game" | "illegal"> {
  for (const balls of games) {
    const illegal = firstIllegalBall(balls);
    if (!illegal) continue;
    const { index, reason, state } = illegal;
    return {
      illegal: `ball ${index + 1} can't be ${balls[index]}: ${explainIllegality(reason, state)}`,
    };
  }
  return new Set(games.map(String)).size === 1 && games[0].length > 0 ? { game: games[0] } : {};
}

function counterexampleOf({ error, usage, number }: TestResult): Partial<TestFailure> {
  if (!error?.counterexample) return {};
  return {
    counterexample: error.counterexample
      .replace(/^\[(.*)\]$/, "$1")
      .replace(/,(?=[-\d["{])/g, ", "),
    replay: error.replay && { number, example: error.replay },
    ...(usage.sharesGame ? { sharesGame: true } : gameAmong(usage.example)),
  };
}

export const failureOf = (result: TestResult, suite: CodeSuite): TestFailure => ({
  title: result.title,
  message: result.error?.message ?? "",
  place: suite.runner.placeOf(result),
  ...counterexampleOf(result),
});
