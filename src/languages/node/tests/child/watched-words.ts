import type { TestRun } from "./test-run";
import { noUsage } from "../../../../stand-ins/usage";

export type RunnerWords = Record<string, unknown>;
export type Body = (this: unknown, ...args: unknown[]) => unknown;

const BLOCK = /^[xf]?(describe|context|suite)$/;
const ONCE_HOOK = /^((before|after)(All)?|suite(Setup|Teardown))$/;
const TEST_OR_HOOK = /^([xf]?(it|test|specify)|(before|after)Each|setup|teardown)$/;

export const isThenable = (value: unknown): value is Promise<unknown> =>
  typeof (value as Promise<unknown> | undefined)?.then === "function";

/** `body`, run through `around`. Frameworks read a function's length and text, so those are kept. */
const wrapped = (
  body: Body,
  around: (call: (args: unknown[]) => unknown, args: unknown[]) => unknown,
): Body =>
  new Proxy(body, {
    apply: (_, self, args) => around((given) => body.apply(self, given), args),
    get: (_, key) => (key === "toString" ? () => String(body) : Reflect.get(body, key)),
  });

function block(body: Body, run: TestRun): Body {
  const scopes = [...run.scopes, noUsage()];
  return wrapped(body, (call, args) => {
    const [outerScopes, outerUsage] = [run.scopes, run.recorder.usage];
    const leave = (): void => void ([run.scopes, run.recorder.usage] = [outerScopes, outerUsage]);
    [run.scopes, run.recorder.usage] = [scopes, scopes.at(-1)!];
    let result: unknown;
    try {
      result = call(args);
      return isThenable(result) ? result.finally(leave) : result;
    } catch (error) {
      throw run.handOver(error);
    } finally {
      if (!isThenable(result)) leave();
    }
  });
}

function testOrHook(body: Body, run: TestRun, isOnce: boolean, passesDone: boolean): Body {
  const { scopes } = run;
  const rethrow = (error: unknown): never => {
    throw run.handOver(error);
  };
  return wrapped(body, (call, args) => {
    run.realm.guard.pulse();
    if (isOnce) run.creditTo(scopes.at(-1)!);
    // An outer block's afterEach comes last, and must not hide the scopes of the test itself.
    if (scopes.length >= run.scopes.length) run.scopes = scopes;
    const takesDone = passesDone && body.length > 0;
    const done = takesDone
      ? wrapped(args[0] as Body, (finish, given) =>
          finish(given.map((error) => error && run.handOver(error))),
        )
      : undefined;
    run.interrupt = done;
    try {
      const result = call(done ? [done] : args);
      if (!isThenable(result)) return result;
      return new Promise((resolve, reject) => {
        run.interrupt = reject;
        result.then(resolve, reject);
      }).catch(rethrow);
    } catch (error) {
      return rethrow(error);
    }
  });
}

/** A word such as `it`, and its variants such as `it.each(table)`, with each body given to it wrapped. */
function wrapping(word: unknown, wrap: (body: Body) => Body, run: TestRun): unknown {
  if (typeof word !== "function") return word;
  return new Proxy(word, {
    get(_, key): unknown {
      run.hasOnly ||= key === "only";
      const variant = Reflect.get(word, key);
      return key in Function.prototype ? variant : wrapping(variant, wrap, run);
    },
    apply(_, self, args): unknown {
      const given = args.map((each) => (typeof each === "function" ? wrap(each) : each));
      return wrapping(Reflect.apply(word, self, given), wrap, run);
    },
  });
}

/**
 * A framework's words, doing all that they did, and also telling the run what each body throws and
 * whom to credit with a use of the stand-in.
 * @param passesDone whether a body that takes an argument gets a callback
 */
export function watchedWords(words: object, run: TestRun, passesDone: boolean): RunnerWords {
  const watched = (name: string, word: unknown): unknown => {
    const isOnce = ONCE_HOOK.test(name);
    if (!isOnce && !BLOCK.test(name) && !TEST_OR_HOOK.test(name)) return word;
    const wrap = (body: Body): Body => {
      run.hasOnly ||= name.startsWith("f");
      return BLOCK.test(name) ? block(body, run) : testOrHook(body, run, isOnce, passesDone);
    };
    return wrapping(word, wrap, run);
  };
  return Object.fromEntries(Object.entries(words).map(([name, it]) => [name, watched(name, it)]));
}
