import { format } from "node:util";
import type { Usage } from "../protocol";
import { noUsage, type Recorder } from "./usage";

export type Body = (this: object, ...args: unknown[]) => unknown;
export type Mode = "run" | "only" | "skip";
export type Hook = "before" | "after" | "beforeEach" | "afterEach";

export interface Test {
  readonly number: number;
  readonly title: string;
  readonly mode: Mode;
  readonly body?: Body;
}

export interface Suite {
  readonly title: string;
  readonly mode: Mode;
  readonly children: (Suite | Test)[];
  readonly hooks: Record<Hook, Body[]>;
  /** What its own body and its `before` hooks did, which all its tests may rely on. */
  readonly usage: Usage;
}

export const isSuite = (child: Suite | Test): child is Suite => "children" in child;

export const newSuite = (title: string, mode: Mode = "run"): Suite => ({
  ...{ title, mode, children: [], usage: noUsage() },
  hooks: { before: [], after: [], beforeEach: [], afterEach: [] },
});

/** Thrown by `this.skip()` and `pending()`. */
export const SKIP = Symbol("skip");

export function skip(): never {
  throw SKIP;
}

/** What mocha offers as `this`. Time limits are the harness's own affair. */
export const settings = (): object => ({ skip, timeout() {}, slow() {}, retries() {} });

/** Jest's table as a template: a heading of names, then a row of values for each case. */
function rowsOfTemplate(heading: string, values: readonly unknown[]): object[] {
  const names = heading.split("|").map((name) => name.trim());
  return Array.from({ length: values.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, values[row * names.length + column]])),
  );
}

function titleFor(template: string, values: readonly unknown[], index: number): string {
  const left = [...values];
  return template.replace(/%[#%sdifjop]|\$(\w+)/g, (token, name?: string) => {
    if (name) return name in Object(values[0]) ? format("%s", Object(values[0])[name]) : token;
    if (token === "%#" || token === "%%") return token === "%#" ? String(index) : "%";
    return format(/[pjo]/.test(token) ? "%j" : "%s", left.shift());
  });
}

type Declare = (title: unknown, ...rest: unknown[]) => unknown;

/** `it` or `describe`, with its .only, .skip, .each and the like. */
function withVariants(add: (title: string, mode: Mode, body?: Body) => void, mode: Mode): Declare {
  const declare: Declare = (title, ...rest) => {
    const body = rest.find((each) => typeof each === "function") as Body | undefined;
    const options = Object(rest[0]) as { skip?: unknown; only?: unknown };
    add(
      typeof title === "function" ? title.name : String(title),
      options.skip ? "skip" : options.only ? "only" : mode,
      body,
    );
    return settings();
  };
  const tabled =
    (spreads: boolean) =>
    (table: readonly unknown[], ...values: unknown[]) =>
    (title: string, body: Body) => {
      const rows = "raw" in table ? rowsOfTemplate(String(table[0]), values) : [...table];
      rows.forEach((row, index) => {
        const args = Array.isArray(row) ? row : [row];
        declare(titleFor(String(title), args, index), function (this: object) {
          return body.apply(this, spreads ? args : [row]);
        });
      });
    };
  const variant = (next: Mode): PropertyDescriptor => ({ get: () => withVariants(add, next) });
  return Object.defineProperties(declare, {
    ...{ only: variant("only"), skip: variant("skip"), todo: variant("skip") },
    // A test that is expected to fail says nothing about a scorer.
    ...{
      failing: variant("skip"),
      fails: variant("skip"),
      concurrent: variant(mode),
      sequential: variant(mode),
    },
    each: { value: tabled(true) },
    for: { value: tabled(false) },
    skipIf: { value: (condition: unknown) => withVariants(add, condition ? "skip" : mode) },
    runIf: { value: (condition: unknown) => withVariants(add, condition ? mode : "skip") },
  });
}

/** Collects the tests that files declare, in the words of mocha, Jest, Jasmine and Vitest alike. */
export class Collector {
  readonly root = newSuite("");
  hasOnly = false;
  private current = this.root;
  private count = 0;

  constructor(private readonly recorder: Recorder) {}

  within(suite: Suite, body: () => unknown): void {
    const outer = this.current;
    this.current = suite;
    try {
      this.recorder.during(suite.usage, body);
    } finally {
      this.current = outer;
    }
    if (suite !== outer) outer.children.push(suite);
  }

  get words(): Record<string, unknown> {
    const suite = (mode: Mode): Declare =>
      withVariants((title, chosen, body) => {
        this.hasOnly ||= chosen === "only";
        this.within(newSuite(title, chosen), () => body?.call(settings()));
      }, mode);
    const test = (mode: Mode): Declare =>
      withVariants((title, chosen, body) => {
        this.hasOnly ||= chosen === "only";
        this.current.children.push({
          number: this.count++,
          title,
          mode: body ? chosen : "skip",
          body,
        });
      }, mode);
    const hook =
      (name: Hook) =>
      (...args: unknown[]) =>
        void this.current.hooks[name].push(
          ...(args.filter((each) => typeof each === "function") as Body[]),
        );
    return {
      ...{ describe: suite("run"), context: suite("run"), suite: suite("run") },
      ...{ fdescribe: suite("only"), xdescribe: suite("skip"), xcontext: suite("skip") },
      ...{ it: test("run"), test: test("run"), specify: test("run") },
      ...{ fit: test("only"), xit: test("skip"), xtest: test("skip"), pending: skip },
      ...{ before: hook("before"), beforeAll: hook("before"), beforeEach: hook("beforeEach") },
      ...{
        suiteSetup: hook("before"),
        suiteTeardown: hook("after"),
        setup: hook("beforeEach"),
        teardown: hook("afterEach"),
      },
      ...{ after: hook("after"), afterAll: hook("after"), afterEach: hook("afterEach") },
    };
  }
}
