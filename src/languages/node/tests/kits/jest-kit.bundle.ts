import { expect } from "expect";
import { ModuleMocker } from "jest-mock";

export { bind as bindEach } from "jest-each";
export { expect };
export const mocker = new ModuleMocker(globalThis);

const OLDER_NAMES: Record<PropertyKey, string> = {
  toBeCalled: "toHaveBeenCalled",
  toBeCalledTimes: "toHaveBeenCalledTimes",
  toBeCalledWith: "toHaveBeenCalledWith",
  lastCalledWith: "toHaveBeenLastCalledWith",
  nthCalledWith: "toHaveBeenNthCalledWith",
  toReturn: "toHaveReturned",
  toReturnTimes: "toHaveReturnedTimes",
  toReturnWith: "toHaveReturnedWith",
  lastReturnedWith: "toHaveLastReturnedWith",
  nthReturnedWith: "toHaveNthReturnedWith",
  toThrowError: "toThrow",
};

const renaming = (matchers: object): object =>
  new Proxy(matchers, {
    get(_, name): unknown {
      const found = Reflect.get(
        matchers,
        Object.hasOwn(OLDER_NAMES, name) ? OLDER_NAMES[name] : name,
      );
      return typeof found === "object" ? renaming(found) : found;
    },
  });

/** `expect` as it was before Jest 30. */
export const withOlderNames: typeof expect = new Proxy(expect, {
  apply: (_, __, args) => renaming(Reflect.apply(expect, undefined, args)),
});
