import type { Guard } from "../../runner/node/child/guard";
import { Slot } from "../../runner/node/protocol";
import type { TestError, TestResult, TestsInput } from "../protocol";
import { SKIP, isSuite, settings, skip, type Body, type Suite, type Test } from "./suite";
import { TimedOut, testError } from "./test-error";
import { mergeUsage, noUsage, type Recorder } from "./usage";

/** Below the watchdog's patience, so that a promise that never settles costs only its own test. */
const ASYNC_LIMIT_MS = 2000;

const TAKES_DONE = /^[^(=]*\(?\s*(done|cb|callback|next|finish\w*|end)\b/;

const hasOnly = (child: Suite | Test): boolean =>
  child.mode === "only" || (isSuite(child) && child.children.some(hasOnly));

const isThenable = (value: unknown): boolean =>
  typeof (value as Promise<unknown> | undefined)?.then === "function";

/** Runs declared tests in order, with their hooks. */
export class SuiteRun {
  readonly results: TestResult[] = [];
  /** Fails whatever is being waited for, as when a timer throws. */
  abort: (error: unknown) => void = () => undefined;
  private isOver = false;

  /** @param context what Vitest and node:test pass to a test */
  constructor(
    private readonly input: TestsInput,
    private readonly guard: Guard,
    private readonly recorder: Recorder,
    private readonly context: object,
  ) {}

  async run(
    suite: Suite,
    outer: readonly Suite[] = [],
    self: object = settings(),
    isWanted = true,
    blocked?: unknown[],
  ): Promise<void> {
    const path = [...outer, suite];
    const isFocused = suite.children.some(hasOnly);
    const runs = isWanted && suite.mode !== "skip";
    const own: object = Object.create(self);
    this.recorder.usage = suite.usage;
    const failure = blocked ?? (runs ? await this.attempt(suite.hooks.before, own) : undefined);
    for (const child of suite.children) {
      if (this.isOver) return;
      const isChosen = runs && (!isFocused || hasOnly(child));
      if (isSuite(child)) await this.run(child, path, own, isChosen, failure);
      else await this.runTest(child, path, own, isChosen, failure);
    }
    this.recorder.usage = noUsage();
    const afterwards = runs && !failure ? await this.attempt(suite.hooks.after, own) : undefined;
    const last = this.results.findLastIndex(({ status }) => status === "passed");
    if (afterwards && last >= 0)
      this.results[last] = {
        ...this.results[last],
        status: "failed",
        error: testError(afterwards[0]),
      };
  }

  private async runTest(
    { number, title, mode, body }: Test,
    path: readonly Suite[],
    self: object,
    isChosen: boolean,
    blocked?: unknown[],
  ): Promise<void> {
    const usage = (this.recorder.usage = noUsage());
    let failure: unknown[] | undefined = [SKIP];
    if (body && isChosen && mode !== "skip" && !this.input.omit?.includes(number)) {
      this.guard.slots[Slot.at] = number;
      failure =
        blocked ??
        (await this.attempt([...path.flatMap(({ hooks }) => hooks.beforeEach), body], self));
      const afterwards = await this.attempt(
        path.toReversed().flatMap(({ hooks }) => hooks.afterEach),
        self,
      );
      failure ??= afterwards;
    }
    const error: TestError | undefined =
      failure && failure[0] !== SKIP ? testError(failure[0]) : undefined;
    this.results.push({
      ...{ number, error },
      title: [...path.map((suite) => suite.title), title].filter(Boolean).join(" "),
      status: error ? "failed" : failure ? "skipped" : "passed",
      usage: mergeUsage([...path.map((suite) => suite.usage), usage]),
    });
    this.isOver = Boolean(error && error.kind !== "timeout" && this.input.stopAt?.includes(number));
  }

  /** Runs bodies until one throws. What it threw comes in a list, as even undefined can be thrown. */
  private async attempt(bodies: readonly Body[], self: object): Promise<unknown[] | undefined> {
    try {
      for (const body of bodies) {
        this.guard.pulse();
        const result = this.call(body, self);
        if (isThenable(result)) await this.inTime(result);
      }
      return undefined;
    } catch (error) {
      return [error];
    }
  }

  private call(body: Body, self: object): unknown {
    if (body.length === 0 || !TAKES_DONE.test(String(body)))
      return this.callWithSubtests(body, self);
    return new Promise<void>((resolve, reject) => {
      const done = Object.assign((error?: unknown) => (error ? reject(error) : resolve()), {
        fail: reject,
      });
      Promise.resolve(body.call(self, done)).catch(reject);
    });
  }

  /** A subtest's failure is its test's, even when the test does not wait for it. */
  private callWithSubtests(body: Body, self: object): unknown {
    const subtests: Promise<unknown>[] = [];
    const test = (...args: unknown[]): unknown => {
      const running = (async () => (args.at(-1) as Body).call(self, context))();
      running.catch(() => undefined);
      subtests.push(running);
      return running;
    };
    const context = { ...this.context, skip, test };
    const result = body.call(self, context);
    const isAsync = subtests.length > 0 || isThenable(result);
    return isAsync ? Promise.resolve(result).then(() => Promise.all(subtests)) : result;
  }

  private inTime(promise: unknown): Promise<unknown> {
    let timer: NodeJS.Timeout;
    return new Promise((resolve, reject) => {
      this.abort = reject;
      timer = setTimeout(
        () => reject(new TimedOut(`It did not finish within ${ASYNC_LIMIT_MS / 1000} s.`)),
        ASYNC_LIMIT_MS,
      );
      Promise.resolve(promise).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }
}
