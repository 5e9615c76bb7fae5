// Tests that prove less than they seem to: they can't fail, or they fail by chance.
import type { TestResult } from "../languages/test-runner";
import { NONSENSE, RIGHT } from "../stand-ins/swap";
import type { Runs } from "./runs";

/** A test that fails one run in five passes all of these about once in a thousand times. */
const DRAWS = 30;
/** Each run of a property is a hundred draws already. */
const DRAWS_OF_A_PROPERTY = 2;

export const isNeverAsserted = ({ usage }: TestResult): boolean =>
  Boolean(usage.madeProperty) && !usage.isProperty;

/** Those whose result varies with their luck on one right scorer, each with all of its runs. */
export async function flakyAmong(
  tests: readonly TestResult[],
  runs: Runs,
): Promise<Map<TestResult, TestResult[]>> {
  const drawsOf = ({ usage }: TestResult): number =>
    usage.drewByChance ? DRAWS : usage.isProperty ? DRAWS_OF_A_PROPERTY : 0;
  const tries = new Map(tests.map((test) => [test, [test]]));
  for (let luck = 1; tests.some((test) => drawsOf(test) >= luck); luck++) {
    const only = tests.filter((test) => drawsOf(test) >= luck);
    for (const [test, again] of await runs.again(only, { standIn: RIGHT, luck }))
      tries.get(test)!.push(again);
  }
  return new Map([...tries].filter(([test, all]) => all.some((it) => it.status !== test.status)));
}

/** The properties that pass on a scorer whose every answer is absurd. */
export async function hollowAmong(tests: readonly TestResult[], runs: Runs): Promise<TestResult[]> {
  const properties = tests.filter(({ usage }) => usage.isProperty && usage.asked > 0);
  const results = await runs.again(properties, { standIn: NONSENSE });
  return properties.filter((test) => results.get(test)?.status === "passed");
}
