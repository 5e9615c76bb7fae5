// What node:test hands a test as `t`, made fit for code of another context.
import type { TestContext, mock } from "node:test";
import type { TestRun } from "../test-run";
import type { Body } from "../watched-words";

/** The list of a mock's calls must be of the tests' own context, to be deeply equal to theirs. */
function withLentCalls(made: { mock: object }, { realm }: TestRun): object {
  Object.setPrototypeOf(made.mock, realm.lend(Object.getPrototypeOf(made.mock)) as object);
  return made;
}

/** Mocks of timers and modules would change the harness's own, so they are left out. */
export const mocksOf = (tracker: typeof mock, run: TestRun): object =>
  run.onlyThese("mock", {
    ...Object.fromEntries(
      (["fn", "method", "getter", "setter"] as const).map((name) => [
        name,
        run.spying((...args: unknown[]) =>
          withLentCalls(Reflect.apply(tracker[name], tracker, args), run),
        ),
      ]),
    ),
    reset: () => tracker.reset(),
    restoreAll: () => tracker.restoreAll(),
  });

function contextFor(real: TestContext, run: TestRun): TestContext {
  return new Proxy(real, {
    get(_, key): unknown {
      const member = Reflect.get(real, key);
      if (key === "mock") return mocksOf(real.mock, run);
      if (key === "assert") {
        const assertions = Object.entries(member).filter(([name]) => !/snapshot/i.test(name));
        return run.onlyThese("t.assert", Object.fromEntries(assertions));
      }
      if (typeof member !== "function") return member;
      // Subtests and hooks are handed a `t` in their turn.
      return (...args: unknown[]) => member.apply(real, withContexts(args, run));
    },
  });
}

/** These arguments, with each function among them given that `t`. */
export const withContexts = (args: readonly unknown[], run: TestRun): unknown[] =>
  args.map((arg) =>
    typeof arg !== "function"
      ? arg
      : new Proxy(arg, {
          apply(body, _, [real, done]): unknown {
            const context = contextFor(real, run);
            const result = body.call(context, context, done);
            if (done) run.interrupt = done as Body;
            return result;
          },
        }),
  );
