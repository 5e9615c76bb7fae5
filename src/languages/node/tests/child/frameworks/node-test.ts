// Node's own runner. A process has just one, so each loading of a file is a block within it.
import { AsyncResource } from "node:async_hooks";
import * as node from "node:test";
import { TEST_ENDED } from "../../protocol";
import { notSupported } from "../test-error";
import type { TestRun } from "../test-run";
import { watchedWords, type Body, type RunnerWords } from "../watched-words";
import type { GroupRun, RunGroup } from "./framework";
import { mocksOf, withContexts } from "./node-test-context";

/** Node sets no time limit of its own, so meeting ours is no failure. */
const PATIENCE_MS = 5000;
const HOOKS = ["before", "beforeEach", "after", "afterEach"] as const;

/** Node would take a block that is declared in the wake of an earlier one for a part of that. */
const outsideAnyTest = new AsyncResource("outside any test");

type Options = node.TestOptions;

/** What the reporter tells of a test or a block. */
interface Ended extends Pick<Options, "skip" | "todo"> {
  readonly name: string;
  readonly nesting: number;
  readonly details: { type?: "suite"; error?: Error & { failureType?: string } };
}

interface Declared {
  readonly number: number;
  readonly name: string;
  readonly nesting: number;
  readonly isSkipped: boolean;
  readonly hasOwnLimit: boolean;
  hasStarted?: boolean;
  end?: ReturnType<TestRun["leave"]>;
}

/** The name, the options and the function may each be left out. */
function partsOf(args: readonly unknown[]): { name: string; options: Options; body?: Body } {
  const ofType = (type: string): unknown => args.find((each) => typeof each === type);
  const body = ofType("function") as Body | undefined;
  const name = String(ofType("string") || body?.name || "<anonymous>");
  return { name, options: ofType("object") ?? {}, body };
}

/** One file's tests, as Node runs and reports them: in the order in which they were declared. */
class FileRun {
  private readonly unreported: Declared[] = [];
  private readonly blocks: { name: string; isOnly: boolean }[] = [];
  private isInTest = false;
  /** The first failure of a subtest or a hook, which Node sums up as "1 subtest failed". */
  private innerFailure?: unknown;
  private isLoaded = false;

  constructor(private readonly given: GroupRun) {}

  load(): void {
    const { run, loader } = this.given;
    const variants = (declare: (args: unknown[], mode: Options) => unknown): object => {
      const inMode =
        (mode: Options) =>
        (...args: unknown[]) =>
          declare(args, mode);
      const [only, skip, todo] = ["only", "skip", "todo"].map((mode) => inMode({ [mode]: true }));
      return Object.assign(inMode({}), { only, skip, todo });
    };
    const describe = variants((args, mode) => this.block(args, mode));
    const test = variants((args, mode) => this.test(args, mode));
    const words: RunnerWords = { describe, suite: describe, test, it: test };
    for (const name of HOOKS)
      words[name] = (...args: unknown[]) =>
        Reflect.apply(node[name], undefined, withContexts(args, run));
    const hadOnly = run.hasOnly;
    loader.load({ ...watchedWords(words, run, false), mock: mocksOf(node.mock, run) });
    if (!this.given.settings.heedsOnly) run.hasOnly = hadOnly;
    this.isLoaded = true;
  }

  /** Node calls this for subtests too, which count as a part of their test. */
  begin(context: node.TestContext): void {
    const { run } = this.given;
    const test = this.unreported.find(
      ({ name, isSkipped, hasStarted }) => name === context.name && !isSkipped && !hasStarted,
    );
    if (this.isInTest || !test) return;
    this.isInTest = test.hasStarted = true;
    run.start(test.number);
    context.after(() => {
      test.end = run.leave(test.number);
      this.isInTest = false;
    });
  }

  hear({ name, nesting, skip, todo, details: { type, error } }: Ended): void {
    const { run } = this.given;
    const isSummary = /^(subtestsFailed|cancelledByParent)$/.test(error?.failureType ?? "");
    const isCounted = skip === undefined && todo === undefined;
    const failure = isSummary ? this.innerFailure : (error?.cause ?? error);
    const [test] = this.unreported;
    if (type === "suite") {
      if (failure && isCounted)
        run.failOutside(nesting === 0 ? this.given.loader.path : name, failure);
      this.innerFailure = undefined;
    } else if (test?.name === name && test.nesting === nesting) {
      const isOurLimit = error?.failureType === "testTimeoutFailure" && !test.hasOwnLimit;
      const reported = isOurLimit
        ? notSupported(`A wait of over ${PATIENCE_MS / 1000} s`)
        : failure;
      const end = test.end ?? run.leave(test.number);
      end(!isCounted ? "skipped" : error ? "failed" : "passed", reported ?? error);
      this.unreported.shift();
      this.innerFailure = undefined;
    } else if (isCounted) this.innerFailure ??= failure ?? error;
  }

  private block(args: unknown[], mode: Options): unknown {
    const { name, options, body } = partsOf(args);
    const { only, ...others } = { ...options, ...mode };
    this.blocks.push({ name, isOnly: Boolean(only) });
    // One at a time, so that each use of the stand-in is credited to its own test.
    const declared = node.describe(name, { ...others, concurrency: 1 }, body as never);
    this.blocks.pop();
    return declared;
  }

  private test(args: unknown[], mode: Options): unknown {
    const { run, settings } = this.given;
    const { name, options, body } = partsOf(args);
    const { only, ...others } = { ...options, ...mode };
    const [given] = withContexts([body], run) as never[];
    if (this.isLoaded) return node.test(name, others, given);

    const number = run.add([...this.blocks.map((block) => block.name), name]);
    const isChosen = !settings.heedsOnly || only || this.blocks.some(({ isOnly }) => isOnly);
    const isSkipped = Boolean(others.skip) || !isChosen || run.omits(number);
    const limit = others.timeout ?? settings.timeout;
    const nesting = 1 + this.blocks.length;
    this.unreported.push({ number, name, nesting, isSkipped, hasOwnLimit: limit !== undefined });
    const timeout = Number(limit ?? PATIENCE_MS);
    return node.test(name, { ...others, skip: isSkipped, timeout }, given);
  }
}

export const runGroup: RunGroup = async (given) => {
  // The runner stays in the process, and watches every promise from now on.
  given.run.realm.guard.tainted = true;
  const file = new FileRun(given);
  await new Promise<void>((resolve) => {
    process.on(TEST_ENDED, (ended: Ended) => {
      file.hear(ended);
      if (ended.nesting === 0) resolve();
    });
    outsideAnyTest.runInAsyncScope(() =>
      node.describe("file", () => {
        node.beforeEach((context) => file.begin(context as node.TestContext));
        file.load();
      }),
    );
  });
  process.removeAllListeners(TEST_ENDED);
  node.mock.reset();
};
