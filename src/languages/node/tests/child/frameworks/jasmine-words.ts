import { isThenable, type Body, type RunnerWords } from "../watched-words";

export type Mode = "run" | "only" | "skip";
export type Declare = (title: string, body?: Body, timeoutMs?: number) => void;

/** The title of a skipped test that is never reported. */
export const FILLER = "\0";

/** Jasmine takes an empty block for an error. With these words, each gets a filler. */
export function allowingEmptyBlocks(words: RunnerWords): RunnerWords {
  const filled = (name: string) => (title: string, body: Body) =>
    (words[name] as Body)(title, function (this: unknown) {
      body.call(this);
      (words.xit as Body)(FILLER);
    });
  return {
    ...words,
    describe: filled("describe"),
    fdescribe: filled("fdescribe"),
    xdescribe: filled("xdescribe"),
  };
}

const PREFIXES = { run: "", only: "f", skip: "x" };

/** The part of Jasmine on which an imitation stands, less the ways in which Jasmine is peculiar. */
export function plainWords(words: RunnerWords): {
  block(mode: Mode, title: string, body: Body): unknown;
  test(mode: Mode): Declare;
  hook(name: string, body: Body, timeoutMs?: number): void;
} {
  const lenient = allowingEmptyBlocks(words);
  const word = (name: string): Body => lenient[name] as Body;
  let afterEachHooks: Body[] = [];
  return {
    block(mode, title, body) {
      const outerHooks = afterEachHooks;
      let result: unknown;
      afterEachHooks = [];
      word(`${PREFIXES[mode]}describe`)(title, () => (result = body()));
      afterEachHooks = outerHooks;
      return result;
    },
    test: (mode) => word(`${PREFIXES[mode]}it`),
    hook(name, body, timeoutMs) {
      if (name !== "afterEach") return void word(name)(body, timeoutMs);
      // Jasmine alone runs these from last to first.
      const hooks = afterEachHooks;
      if (hooks.push(body) > 1) return;
      word(name)(async function (this: unknown) {
        for (const hook of hooks) await hook.call(this);
      }, timeoutMs);
    },
  };
}

/** Calls a body that takes a callback, and waits for it to be called. */
export async function untilDone(body: Body, self: unknown): Promise<void> {
  let done!: (error?: unknown) => void;
  const called = new Promise((resolve) => (done = resolve));
  const result = body.call(self, done);
  if (isThenable(result)) {
    result.then(undefined, () => undefined);
    throw new Error("A test can take a callback or return a promise, but not both.");
  }
  const error = await called;
  if (error) throw error;
}
