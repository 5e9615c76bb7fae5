// The job that runs a learner's tests in the child: on their own code, or with one export swapped.
import { holdsTests } from "../../runner/find/file-roles";
import { builtin } from "../../runner/node/child/builtins";
import type { Job } from "../../runner/node/child/job";
import { Modules } from "../../runner/node/child/modules";
import { Realm } from "../../runner/node/child/realm";
import type { Program } from "../../runner/node/program";
import type { TestsInput, TestsOutput } from "../protocol";
import { providedPackage, sharedExpect } from "./expect";
import { Kits } from "./kits";
import { SuiteRun } from "./run-suite";
import { spyWords } from "./spies";
import { Collector, newSuite } from "./suite";
import { installSwap, type View } from "./swap";
import { testError } from "./test-error";
import { Recorder } from "./usage";

/** One context serves all the runs of a program, since loading the kits costs more than a run. */
const contexts = new WeakMap<Program, { realm: Realm; kits: Kits }>();

/** Timers that work, unlike a scorer's, and a way to drop those that are left. */
function realTimers(onError: (error: unknown) => void): {
  words: Record<string, unknown>;
  dropAll(): void;
} {
  const timers = new Set<NodeJS.Timeout>();
  const starter =
    (start: typeof setInterval) =>
    (task: (...args: unknown[]) => void, delay?: number, ...args: unknown[]) => {
      const timer = start(() => {
        try {
          task(...args);
        } catch (error) {
          onError(error);
        }
      }, delay);
      timers.add(timer);
      return Number(timer);
    };
  const clear = (id: number): void => clearTimeout(id);
  return {
    words: {
      ...{
        setTimeout: starter(setTimeout as typeof setInterval),
        setInterval: starter(setInterval),
      },
      ...{ clearTimeout: clear, clearInterval: clear, clearImmediate: clear },
      setImmediate: (task: () => void) => starter(setTimeout as typeof setInterval)(task, 0),
    },
    dropAll: () => timers.forEach((timer) => clearTimeout(timer)),
  };
}

export const job: Job<TestsInput, TestsOutput> = async (input, program, guard) => {
  if (!contexts.has(program)) {
    const realm = new Realm(guard);
    contexts.set(program, { realm, kits: new Kits(realm) });
  }
  const { realm, kits } = contexts.get(program)!;
  const recorder = new Recorder();
  const collector = new Collector(recorder);
  const expect = sharedExpect(kits);
  // What Vitest and node:test hand to a test.
  const context = {
    expect,
    assert: new Proxy(
      {},
      { get: (_, name) => Reflect.get(builtin("assert", realm) as object, name) },
    ),
  };
  const run = new SuiteRun(input, guard, recorder, context);
  const timers = realTimers((error) => run.abort(error));

  const undos: (() => void)[] = [];
  collector.root.hooks.afterEach.push(() => undos.splice(0).forEach((undo) => undo()));
  const fail = (message: unknown): never => kits.get("chai").assert.fail(String(message));
  const words = {
    ...collector.words,
    ...spyWords(kits, recorder, (undo) => undos.push(undo)),
    expect,
    fail,
  };
  for (const [name, value] of Object.entries({ ...words, ...timers.words })) {
    // A learner's own global of the same name, such as `context` or `test`, is theirs to keep.
    if (program.units.some(({ shares }) => shares.includes(name))) continue;
    Object.defineProperty(realm.global, name, {
      value,
      writable: true,
      configurable: true,
      enumerable: false,
    });
  }

  const { swap } = input;
  let view: View = (value) => value;
  const entry = !swap
    ? input.files[0]
    : swap.graded.kind === "scorer"
      ? swap.graded.target.reach.unit
      : swap.graded.unit;
  const modules = new Modules(program, realm, entry, {
    provide: (name) => providedPackage(name, words, kits, realm.global),
    view: (exports, importer) => (input.testSide.includes(importer) ? view(exports) : exports),
  });

  const broken: TestsOutput["broken"][number][] = [];
  const tryLoading = (unit: number, load: () => void): void => {
    try {
      load();
    } catch (error) {
      broken.push({ unit, error: testError(error) });
    }
  };
  if (swap) tryLoading(entry, () => (view = installSwap(swap, program, modules, realm, recorder)));
  for (const unit of broken.length > 0 ? [] : input.files) {
    // A file of hooks alone sets up for all the others.
    const suite =
      holdsTests(program.units[unit].code) || program.units[unit].kind !== "script"
        ? newSuite("")
        : collector.root;
    tryLoading(unit, () => collector.within(suite, () => modules.load(unit)));
  }
  try {
    await run.run(collector.root);
  } finally {
    timers.dropAll();
    kits.ifLoaded("expect")?.mocker.restoreAllMocks();
  }
  return { results: run.results, hasOnly: collector.hasOnly, broken };
};
