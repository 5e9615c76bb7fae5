// Under a twist: which tests still expect the usual rules, and which are wrong under both.
import type { TestResult } from "../languages/test-runner";
import { ALSO_RIGHT, RIGHT, type Graded } from "../stand-ins/swap";
import type { Twist } from "../twists/twists";
import type { OwnTests, TestFailure } from "./results";
import { Runs, testsIn } from "./runs";
import type { CodeSuite } from "./suite";
import { roleOf } from "./test-role";

export const ofOldRules = (twist: Twist): Pick<TestFailure, "message" | "isOutdated"> => ({
  message: `It holds under the usual rules, and the ${twist} twist contradicts it. Change it, or delete it.`,
  isOutdated: true,
});

/** @throws Unloadable or TestsStopped */
export async function wrongUnderTwist(
  twist: Twist,
  suite: CodeSuite,
  { graded, name }: { graded: Graded; name: string },
  own: OwnTests,
): Promise<TestFailure[]> {
  const { runner, spec } = suite;
  const twisted = new Runs(runner, { graded, spec, twist });
  const strict = testsIn(await twisted.on({ standIn: RIGHT }));
  const lenient = testsIn(await twisted.on({ standIn: ALSO_RIGHT }));
  const usual = testsIn(await new Runs(runner, { graded, spec }).on({ standIn: RIGHT }));

  return strict.flatMap((result): TestFailure[] => {
    const { title, number, status } = result;
    const passesOn = (results: readonly TestResult[]): boolean =>
      results[number]?.status === "passed";
    if (status !== "failed") return [];
    const isRed = own.failures.some((failure) => failure.title === title);
    const test = { title, place: runner.placeOf(result) };
    // Twenty misses score 0 in five frames too, for a scorer that ignores the ten that are left over.
    if (passesOn(usual))
      return isRed || !passesOn(lenient) ? [{ ...test, ...ofOldRules(twist) }] : [];
    const role = roleOf(result, name, {
      passesOnTheOther: passesOn(lenient),
      failsByItself: false,
    });
    return role.kind === "wrong" ? [{ ...test, message: role.message }] : [];
  });
}
