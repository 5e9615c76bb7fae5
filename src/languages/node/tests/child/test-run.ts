import { types } from "node:util";
import { type Realm } from "../../child/realm";
import { seededRandom } from "../../child/seeded-random";
import { isRight } from "../../../../stand-ins/swap";
import { Slot } from "../../protocol";
import type { Printed } from "../../../runner";
import { NO_TEST, type TestError, type TestResult } from "../../../test-runner";
import type { Settings, TestsInput } from "../protocol";
import { Recorder, mergeUsage, noUsage, type ScorerUse } from "../../../../stand-ins/usage";
import { notSupported, testError } from "./test-error";
import type { WatchedUse } from "../../../../fit/trial";

const nothingPrinted = (): Printed => ({ lines: [], more: 0 });

function errorOf(thrown: TestError | undefined, reported: unknown): TestError {
  // Jasmine's matchers throw nothing, so one that it reports first came before any throw.
  const isFirst = /^to[A-Z]/.test(Object(reported).matcherName) && thrown?.kind !== "unsupported";
  return (!isFirst && thrown) || testError(reported);
}

/** The record of one run. Each framework reports its tests to it. */
export class TestRun {
  readonly recorder: Recorder;
  readonly printed = nothingPrinted();
  /** How the tests call what is being watched. */
  readonly watchedUses: WatchedUse[] = [];
  hasOnly = false;
  /** What the blocks around the running code did as they were set up, which their tests rely on. */
  scopes: readonly ScorerUse[] = [];
  /** Ends the wait for the running test or hook, if there is one. */
  interrupt?: (error: unknown) => void;
  /** What a test, hook or block threw last. */
  lastThrown: unknown;
  /** Set while the tests of files that did not all load are entered: their runner would run none. */
  isAbandoned = false;
  selection: Settings["selection"];
  realm!: Realm;

  private readonly tests: TestResult[] = [];
  private readonly others: TestResult[] = [];
  /** Frameworks reword what is thrown, so the first error of a test or hook is kept as it was. */
  private thrown?: TestError;
  private readonly omit: NonNullable<TestsInput["omit"]>;
  private readonly luck?: number;

  constructor({ omit = [], swap }: TestsInput) {
    this.omit = omit;
    this.recorder = new Recorder(swap?.mostScores, swap && isRight(swap.standIn));
    this.luck = swap && (swap.luck ?? 0);
  }

  get results(): TestResult[] {
    return [...this.tests, ...this.others];
  }

  /** Enters a test, which counts as skipped until it ends. Gives its number. */
  add(titles: readonly string[]): number {
    const number = this.tests.length;
    const [title, name] = [titles.filter(Boolean).join(" "), titles.at(-1) ?? ""];
    this.tests.push({ number, title, name, status: "skipped", usage: noUsage() });
    return number;
  }

  omits(number: number): boolean {
    const { pattern, isInverted } = this.selection ?? {};
    const { title = "", name = "" } = this.tests[number] ?? {};
    if (pattern && (pattern.test(title) || pattern.test(name)) === isInverted) return true;
    return this.isAbandoned || this.omit === "all" || this.omit.includes(number);
  }

  start(number: number): void {
    this.realm.guard.slots[Slot.at] = number;
    this.realm.printed = nothingPrinted();
    this.creditTo(noUsage());
    this.seedChance(number);
  }

  /** Beside a stand-in, each test draws the same numbers in every run, whichever others are left out. */
  seedChance(test: number): void {
    if (this.luck === undefined) return;
    const random = seededRandom(this.luck * 1_000_003 + test);
    (this.realm.global.Math as Math).random = () => {
      this.recorder.usage.drewByChance = true;
      return random();
    };
  }

  /** Begins something new: a test, or the set-up of a file or block. */
  creditTo(usage: ScorerUse): void {
    this.recorder.usage = usage;
    this.scopes = [];
    this.thrown = undefined;
  }

  end(number: number, status: TestResult["status"], reported?: unknown): void {
    this.leave(number)(status, reported);
  }

  /** Closes a test's record, for a framework that tells how it went only when the next has begun. */
  leave(number: number): (status: TestResult["status"], reported?: unknown) => void {
    const { thrown } = this;
    const { printed } = this.realm;
    const usage = mergeUsage([...this.scopes, this.recorder.usage]);
    this.realm.printed = this.printed;
    this.thrown = this.interrupt = undefined;
    return (status, reported) => {
      const hasFailed = status === "failed" || thrown?.kind === "unsupported";
      this.tests[number] = {
        ...this.tests[number],
        status: hasFailed ? "failed" : status,
        error: hasFailed ? errorOf(thrown, reported) : undefined,
        usage,
        printed: printed !== this.printed && printed?.lines.length ? printed : undefined,
      };
    };
  }

  /** A failure that the framework lays at no one test, such as a hook's. */
  failOutside(title: string, reported: unknown): void {
    const usage = mergeUsage([...this.scopes, this.recorder.usage]);
    const error = errorOf(this.thrown, reported);
    this.others.push({ number: NO_TEST, title, name: title, status: "failed", error, usage });
    this.thrown = undefined;
  }

  noteThrown(error: unknown): void {
    this.thrown ??= testError(error);
  }

  /**
   * Notes a throw, and gives it as a framework may have it.
   * Jasmine hangs on a number, and on another context's errors.
   */
  handOver(error: unknown): unknown {
    this.noteThrown((this.lastThrown = error));
    const OwnError = this.realm.global.Error as ErrorConstructor;
    if (typeof error !== "string" && Object(error) !== error) return new OwnError(String(error));
    if (
      !types.isNativeError(error) ||
      Object.prototype.isPrototypeOf.call(OwnError.prototype, error)
    )
      return error;
    return Object.assign(new OwnError(error.message), { stack: error.stack });
  }

  /** The test does not run, even if it catches what this throws. */
  unsupported(what: string): never {
    const error = notSupported(what);
    this.thrown = testError(error);
    throw error;
  }

  /** `known`, with every other member refused by name. */
  onlyThese(name: string, known: object): object {
    return new Proxy(known, {
      get: (_, key) =>
        key in known || typeof key === "symbol" || key === "then"
          ? Reflect.get(known, key)
          : this.unsupported(`${name}.${key}()`),
    });
  }

  /** `make`, noting each use: a test with spies is about a design, not about scores. */
  spying<Make extends (...args: never[]) => unknown>(make: Make): Make {
    return new Proxy(make, {
      apply: (_, self, args) => {
        // Silencing the console says nothing about a design.
        this.recorder.usage.spied ||= args[0] !== this.realm.global.console;
        return Reflect.apply(make, self, args);
      },
    });
  }
}
