import { formatWithOptions, types } from "node:util";
import { Script, constants, createContext } from "node:vm";
import type { Thrown } from "../../../laws/observation";
import { clip, describeValue } from "../../play-batch";
import type { Printed } from "../../runner";
import { installGlobals, type Host } from "./globals";
import type { Guard } from "./guard";

const KEPT_LINES = 12;
const FLOOD_LINES = 1000;
const ENGINE_ERRORS = /^(Type|Range|Reference|Syntax)Error$/;
const BORROWED = [
  "structuredClone",
  "performance",
  "URL",
  "TextEncoder",
  "TextDecoder",
  "Buffer",
].concat(["URLSearchParams", "EventTarget", "Event", "CustomEvent", "crypto", "atob", "btoa"]);

const installingGlobals = new Script(`(${installGlobals})`);
const callTask = new Script("(0, globalThis[Symbol.for('task')])()");

/** Something that the learner's code needs and the harness does not give it. */
export class Unavailable extends Error {}

/** Anything may be thrown, even an object whose getters throw in turn. */
export function textOf(thrown: unknown): string {
  try {
    if (thrown instanceof Unavailable) return thrown.message;
    const { name, message } = Object(thrown) as Partial<Error>;
    if (typeof message !== "string") return describeValue(thrown);
    return clip([name, message].filter(Boolean).join(": "));
  } catch {
    return "an object";
  }
}

export function stackOf(thrown: unknown): string | undefined {
  try {
    return types.isNativeError(thrown) ? String(thrown.stack).slice(-4000) : undefined;
  } catch {
    return undefined;
  }
}

/** A fresh set of globals for learner code. */
export class Realm {
  // A plain global object: a contextified one makes every use of `Math` or `Array` slow.
  readonly global = createContext(constants.DONT_CONTEXTIFY) as Record<PropertyKey, unknown>;
  /** While set, what is printed is kept here. */
  printed?: Printed;
  private linesPrinted = 0;
  private readonly deliberate = new WeakSet<object>();

  constructor(readonly guard: Guard) {
    const borrowed = {};
    for (const name of BORROWED) {
      const get = (): unknown => ((guard.tainted = true), Reflect.get(globalThis, name));
      Object.defineProperty(borrowed, name, { get, enumerable: true });
    }
    const host: Host = {
      borrowed,
      print: (values) => this.print(values),
      timer: (name) => guard.note("timer", () => ({ text: name, stack: new Error().stack })),
      exit: () => guard.stop("exit", new Error().stack),
      deliberate: (error) => this.deliberate.add(error),
    };
    (this.run(installingGlobals) as typeof installGlobals)(host);
  }

  run(script: Script): unknown {
    return script.runInContext(this.global, { displayErrors: false });
  }

  /** Runs a guess that may never return. Gives undefined if it throws or takes too long. */
  tryWithin<Result>(milliseconds: number, task: () => Result): Result | undefined {
    this.guard.pulse();
    try {
      this.global[Symbol.for("task")] = task;
      return callTask.runInContext(this.global, { timeout: milliseconds }) as Result;
    } catch {
      return undefined;
    }
  }

  /** Describes a throw. Runaway recursion is too slow to meet on every game, so it ends the run. */
  describe(error: unknown, withStack: boolean): Pick<Thrown, "text" | "accident" | "stack"> {
    const text = textOf(error);
    const accident = this.isAccident(error);
    if (accident && text.endsWith("Maximum call stack size exceeded")) {
      this.guard.stop("recursion", stackOf(error));
    }
    return withStack ? { text, accident, stack: stackOf(error) } : { text, accident };
  }

  private isAccident(error: unknown): boolean {
    if (!types.isNativeError(error) || this.deliberate.has(error)) return false;
    return error instanceof Unavailable || ENGINE_ERRORS.test(Object.getPrototypeOf(error)?.name);
  }

  private print(values: unknown[]): void {
    if (++this.linesPrinted === FLOOD_LINES) this.guard.note("flood", () => ({ text: "" }));
    const { printed } = this;
    if (!printed) return;
    if (printed.lines.length >= KEPT_LINES) return void printed.more++;
    const options = {
      breakLength: Infinity,
      compact: true,
      maxArrayLength: 24,
      maxStringLength: 200,
    };
    const lines = formatWithOptions(options, ...values).split("\n");
    const room = KEPT_LINES - printed.lines.length;
    printed.lines.push(...lines.slice(0, room).map(clip));
    printed.more += Math.max(0, lines.length - room);
  }
}
