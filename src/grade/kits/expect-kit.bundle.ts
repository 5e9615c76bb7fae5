// Jest's matchers and mocks, with the few that Jasmine and Vitest add or still have.
import { expect, type MatcherFunction } from "expect";
import { ModuleMocker } from "jest-mock";

const OLDER_NAMES = {
  toBeCalled: "toHaveBeenCalled",
  toBeCalledTimes: "toHaveBeenCalledTimes",
  toBeCalledWith: "toHaveBeenCalledWith",
  lastCalledWith: "toHaveBeenLastCalledWith",
};

type Matchers = Record<string, (...args: unknown[]) => void>;

/** A matcher that passes when all of these uses of Jest's own do. */
const inTermsOf = (
  uses: (matchers: Matchers, ...args: unknown[]) => void,
): MatcherFunction<unknown[]> =>
  function (actual, ...args) {
    try {
      uses(expect(actual) as unknown as Matchers, ...args);
      return { pass: true, message: () => `Expected ${this.utils.stringify(actual)} not to match` };
    } catch (error) {
      return { pass: false, message: () => (error as Error).message };
    }
  };

const holds = (
  what: string,
  test: (actual: never, argument: never) => boolean,
): MatcherFunction<[unknown]> =>
  function (actual, argument) {
    const pass = test(actual as never, argument as never);
    return {
      pass,
      message: () => `Expected ${this.utils.stringify(actual)} ${pass ? "not " : ""}${what}`,
    };
  };

expect.extend({
  ...Object.fromEntries(
    Object.entries(OLDER_NAMES).map(([older, name]) => [
      older,
      inTermsOf((matchers, ...args) => matchers[name](...args)),
    ]),
  ),
  // Jasmine gives a class and a message together. The call may change the game, so it is made once.
  toThrowError(action, ...wanted) {
    let replay = (): void => undefined;
    try {
      (action as () => void)();
    } catch (thrown) {
      replay = () => {
        throw thrown;
      };
    }
    return inTermsOf((matchers) =>
      (wanted.length > 0 ? wanted : [undefined]).forEach((each) => matchers.toThrow(each)),
    ).call(this, replay);
  },
  toBeTrue: inTermsOf((matchers) => matchers.toBe(true)),
  toBeFalse: inTermsOf((matchers) => matchers.toBe(false)),
  toHaveBeenCalledOnce: inTermsOf((matchers) => matchers.toHaveBeenCalledTimes(1)),
  toHaveSize: holds(
    "to have that size",
    (actual: { size?: number }, size: number) =>
      (actual.size ?? Object.keys(actual).length) === size,
  ),
  toBeTypeOf: holds(
    "to be of that type",
    (actual: unknown, type: string) => typeof actual === type,
  ),
  toBeOneOf: holds("to be one of those", (actual: unknown, choices: unknown[]) =>
    choices.includes(actual),
  ),
  toSatisfy: holds("to satisfy the test", (actual: unknown, test: (value: unknown) => boolean) =>
    Boolean(test(actual)),
  ),
});

export { expect };
export const mocker = new ModuleMocker(globalThis);
