// An imitation of node:test, whose runner is one with its process. The mocks are its own.
import assert from "node:assert";
import { mock } from "node:test";
import { setTimeout } from "node:timers/promises";
import type { TestRun } from "../test-run";
import type { Body } from "../watched-words";
import type { RunGroup } from "./framework";
import { runOnJasmine } from "./jasmine";
import { plainWords, untilDone, type Mode } from "./jasmine-words";

const PATIENCE_MS = 5000;

type Tracker = typeof mock;

interface Declared {
  readonly name: string;
  readonly body: Body;
  readonly options: { skip?: unknown; todo?: unknown; timeout?: number; plan?: number };
}

/** The name, the options and the function may each be left out. */
function declared(args: readonly unknown[]): Declared {
  const ofType = (type: string): unknown => args.find((each) => typeof each === type);
  const body = (ofType("function") ?? (() => undefined)) as Body;
  return { name: String(ofType("string") ?? body.name), body, options: ofType("object") ?? {} };
}

const newTracker = (): Tracker => new (mock.constructor as new () => Tracker)();

/** The list of a mock's calls must be of the tests' own context, to be deeply equal to theirs. */
function withLentCalls(made: { mock: object }, { realm }: TestRun): object {
  Object.setPrototypeOf(made.mock, realm.lend(Object.getPrototypeOf(made.mock)) as object);
  return made;
}

const mocksOf = (tracker: Tracker, run: TestRun): object =>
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

/** Runs a test or a hook with its `t`. A subtest's failure is its test's. Gives whether it counts. */
async function runWithContext({ name, body, options }: Declared, run: TestRun): Promise<boolean> {
  const hooks: Record<string, Body[]> = { beforeEach: [], afterEach: [], after: [] };
  const runHooks = async (kind: string): Promise<void> => {
    for (const hook of hooks[kind]) await runWithContext(declared([hook]), run);
  };
  const tracker = newTracker();
  const failures: unknown[] = [];
  const fail = (error: unknown): void => void failures.push(error);
  let [planned, made, unfinished, isTodo, isSkipped] = [options.plan, 0, 0, false, false];
  let subtests = Promise.resolve();

  const context = run.onlyThese("t", {
    name,
    mock: mocksOf(tracker, run),
    assert: new Proxy(
      {},
      {
        get: (_, key) => (
          made++,
          Reflect.get(run.realm.lend(assert) as object, key) ??
            run.unsupported(`t.assert.${String(key)}()`)
        ),
      },
    ),
    diagnostic: () => undefined,
    plan: (count: number) => void (planned = count),
    skip: () => void (isSkipped = true),
    todo: () => void (isTodo = true),
    ...Object.fromEntries(
      Object.keys(hooks).map((kind) => [kind, (hook: Body) => void hooks[kind].push(hook)]),
    ),
    test(...args: unknown[]): Promise<void> {
      const subtest = declared(args);
      made++;
      if (subtest.options.skip || subtest.options.todo) return subtests;
      unfinished++;
      return (subtests = subtests
        .then(() => runHooks("beforeEach"))
        .then(() => runWithContext(subtest, run).finally(() => runHooks("afterEach")))
        .then(undefined, fail)
        .then(() => void unfinished--));
    },
  });

  try {
    await (body.length > 1 ? untilDone(body, context, context) : body.call(context, context));
  } catch (error) {
    fail(error);
  }
  const isAbandoned = unfinished > 0;
  await subtests;
  await runHooks("after").finally(() => tracker.reset());
  if (isTodo) return false;
  if (failures.length > 0) throw failures[0];
  // Some releases of Node wait for such a subtest, and others cancel it.
  if (isAbandoned) run.unsupported("A subtest without await");
  if (planned !== undefined && planned !== made)
    assert.fail(`It plans ${planned} assertions, and makes ${made}.`);
  return !isSkipped;
}

/** Node sets no time limit of its own, so meeting ours is no failure. */
function notForEver(running: Promise<unknown>, run: TestRun): Promise<unknown> {
  const waiting = new AbortController();
  const limit = setTimeout(PATIENCE_MS, undefined, waiting).then(() =>
    run.unsupported(`A wait of over ${PATIENCE_MS / 1000} s`),
  );
  return Promise.race([running, limit]).finally(() => waiting.abort());
}

export const runGroup: RunGroup = async (given) => {
  const { run, loader } = given;
  const tracker = newTracker();
  await runOnJasmine(given, (words) => {
    const plain = plainWords(words);
    let isLoaded = false;
    const variants = (declare: (mode: Mode, what: Declared) => unknown): object => {
      const inMode =
        (mode: Mode) =>
        (...args: unknown[]) => {
          if (isLoaded) run.unsupported("A test declared after an await or within another");
          const what = declared(args);
          declare(what.options.skip || what.options.todo ? "skip" : mode, what);
        };
      // Node heeds .only only under a flag of its own.
      const [only, skip] = [inMode("run"), inMode("skip")];
      return Object.assign(inMode("run"), { only, skip, todo: skip });
    };
    const describe = variants((mode, { name, body }) => plain.block(mode, name, body));
    const test = variants((mode, what) => {
      const body = async (): Promise<unknown> =>
        (await runWithContext(what, run)) || (words.pending as Body)();
      const { timeout } = what.options;
      plain.test(mode)(
        what.name,
        timeout ? body : () => notForEver(body(), run),
        timeout ?? 2 * PATIENCE_MS,
      );
    });
    const hook = (name: string) => (body: Body) =>
      plain.hook(name, () => runWithContext(declared([body]), run));
    loader.load({
      describe,
      suite: describe,
      test,
      it: test,
      mock: mocksOf(tracker, run),
      before: hook("beforeAll"),
      beforeEach: hook("beforeEach"),
      after: hook("afterAll"),
      afterEach: hook("afterEach"),
    });
    isLoaded = true;
  });
  tracker.reset();
};
