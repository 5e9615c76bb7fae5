import { isThenable, type Body, type Words } from "../watched-words";

export type Mode = "run" | "only" | "skip";
export type Declare = (title: string, body?: Body, timeoutMs?: number) => void;

/** Jasmine alone takes an empty block for an error, so one gets a skipped test of this title. */
export const FILLER = "\0";

const PREFIXES = { run: "", only: "f", skip: "x" };

/** The part of Jasmine on which an imitation stands, less the ways in which Jasmine is peculiar. */
export function plainWords(words: Words): {
  block(mode: Mode, title: string, body: Body): unknown;
  test(mode: Mode): Declare;
  hook(name: string, body: Body, timeoutMs?: number): void;
} {
  const word = (name: string): Body => words[name] as Body;
  let open = { afterEach: [] as Body[], hasChildren: false };
  return {
    block(mode, title, body) {
      const outer = Object.assign(open, { hasChildren: true });
      let result: unknown;
      word(`${PREFIXES[mode]}describe`)(title, () => {
        open = { afterEach: [], hasChildren: false };
        try {
          result = body();
          if (!open.hasChildren) word("xit")(FILLER);
        } finally {
          open = outer;
        }
      });
      return result;
    },
    test: (mode) => (title, body, timeoutMs) => {
      open.hasChildren = true;
      word(`${PREFIXES[mode]}it`)(title, body, timeoutMs);
    },
    hook(name, body, timeoutMs) {
      if (name !== "afterEach") return void word(name)(body, timeoutMs);
      // Jasmine alone runs these from last to first.
      const hooks = open.afterEach;
      if (hooks.push(body) > 1) return;
      word(name)(async function (this: unknown) {
        for (const hook of hooks) await hook.call(this);
      }, timeoutMs);
    },
  };
}

/** Calls a body that takes a callback after these arguments, and waits for it to be called. */
export async function untilDone(body: Body, self: unknown, ...args: unknown[]): Promise<void> {
  let done!: (error?: unknown) => void;
  const called = new Promise((resolve) => (done = resolve));
  const result = body.call(self, ...args, done);
  if (isThenable(result)) {
    result.then(undefined, () => undefined);
    throw new Error("A test can take a callback or return a promise, but not both.");
  }
  const error = await called;
  if (error) throw error;
}
