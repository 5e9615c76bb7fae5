// Vitest publishes its matchers as plug-ins for chai, and leaves `expect` to be put together.
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  ChaiStyleAssertions,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  addCustomEqualityTesters,
  customMatchers,
  getState,
  setState,
  type ExpectStatic,
} from "@vitest/expect";
import * as chai from "chai";

export * as spies from "@vitest/spy";
export { chai };

for (const plugIn of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers])
  chai.use(plugIn);

export function createExpect(currentTest: () => unknown): {
  expect: ExpectStatic & Record<string, unknown>;
  startTest(name: string): void;
  /** Throws if the test made fewer or more assertions than it said it would. */
  checkCount(): void;
} {
  let made = 0;
  let wanted: number | "some" | undefined;
  const assertion = (value: unknown, message?: string): ReturnType<typeof Object> => {
    made++;
    return Object(chai.expect(value, message)).withTest(currentTest());
  };
  const expect = Object.assign(
    assertion,
    chai.expect,
    Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT),
    {
      assert: chai.assert,
      getState: () => getState(expect),
      extend: (matchers: object) => Object(chai.expect).extend(expect, matchers),
      addEqualityTesters: addCustomEqualityTesters,
      soft: (value: unknown, text?: string) => assertion(value, text).withContext({ soft: true }),
      unreachable: (text = "expected not to be reached") => chai.assert.fail(text),
      assertions: (count: number) => void (wanted = count),
      hasAssertions: () => void (wanted = "some"),
    },
  );
  Reflect.set(globalThis, GLOBAL_EXPECT, expect);
  setState({}, expect);
  expect.extend(customMatchers);
  return {
    expect,
    startTest(currentTestName) {
      [made, wanted] = [0, undefined];
      setState({ currentTestName }, expect);
    },
    checkCount() {
      if (wanted === "some" ? made === 0 : wanted !== undefined && wanted !== made)
        chai.assert.fail(`expected ${wanted} assertions, but got ${made}`);
    },
  };
}
