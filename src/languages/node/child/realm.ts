import { formatWithOptions, types } from "node:util";
import { Script, constants, createContext } from "node:vm";
import type { Thrown } from "../../../laws/observation";
import { clip, describeValue } from "../../play-batch";
import type { Printed } from "../../runner";
import { WITHHELD } from "../protocol";
import { lateImport } from "./builtins";
import { installGlobals, type Host } from "./globals";
import type { Guard } from "./guard";
import { Lender } from "./lending";

const KEPT_LINES = 12;
const FLOOD_LINES = 1000;
const ENGINE_ERRORS = /^(Type|Range|Reference|Syntax)Error$/;

const installingGlobals = new Script(`(${installGlobals})`);
const callTask = new Script("(0, globalThis[Symbol.for('task')])()");

/** Something that the learner's code needs and the harness does not give it. */
export class Unavailable extends Error {}

/** Something that Node would have given it. That is the harness's limit, and no mistake. */
class Withheld extends Unavailable {}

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
  private readonly intrinsics = Object.getOwnPropertyNames(this.global);
  private readonly objectPrototype = Object.getPrototypeOf(this.global.Math);
  private lender?: Lender;

  constructor(readonly guard: Guard) {
    const host: Host = {
      node: globalThis,
      read: (owner, name) => Reflect.get(owner, name),
      builtin: (name) => lateImport(name, this),
      lend: (value) => this.lend(value),
      withhold: (name, value) => this.withhold(name, value),
      print: (values) => this.print(values),
      timer: (name) => guard.note("timer", () => ({ text: name, stack: new Error().stack })),
      exit() {
        // A wrong guess must not end the search for the right call.
        if (guard.isSearching && guard.phase !== "load")
          throw new Unavailable("process.exit() was called");
        return guard.stop("exit", new Error().stack);
      },
      deliberate: (error) => this.deliberate.add(error),
    };
    (this.run(installingGlobals) as typeof installGlobals)(host);
  }

  run(script: Script): unknown {
    return script.runInContext(this.global, { displayErrors: false });
  }

  newObject(): object {
    return Object.create(this.objectPrototype);
  }

  /** One of Node's modules or globals, as a value of this context. */
  lend(value: unknown): unknown {
    if (Object(value) !== value) return value;
    // Node keeps state of its own, and may call back later.
    this.guard.tainted = true;
    return (this.lender ??= new Lender(this.global, this.intrinsics)).copy(value);
  }

  /** A value with the members of one of Node's, in which every function refuses to run. */
  withhold(name: string, real: unknown): unknown {
    if (Object(real) !== real) return real;
    const refuse = (): never => this.refuse(`${name}()`);
    const standIn =
      typeof real === "function"
        ? new Proxy(function () {}, { apply: refuse, construct: refuse })
        : this.newObject();
    for (const key in real as object) {
      Reflect.defineProperty(standIn, key, {
        enumerable: true,
        configurable: true,
        get: () => this.withhold(`${name}.${key}`, Reflect.get(real as object, key)),
        set: (value) => void Object.defineProperty(standIn, key, { value, writable: true }),
      });
    }
    return standIn;
  }

  /** Throws, for something that works in Node and not here. */
  refuse(what: string): never {
    const error = new Withheld(`${what} ${WITHHELD}`);
    if (!this.guard.isSearching)
      this.guard.note("withheld", () => ({ text: error.message, stack: error.stack }));
    throw error;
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

  /**
   * Describes a throw. Two kinds end the run instead: runaway recursion, which is too slow to meet
   * on every game, and the harness's own limit, which must not be judged as an answer.
   */
  describe(error: unknown, withStack: boolean): Pick<Thrown, "text" | "accident" | "stack"> {
    const text = textOf(error);
    const accident = this.isAccident(error);
    if (accident && text.endsWith("Maximum call stack size exceeded")) {
      this.guard.stop("recursion", stackOf(error));
    }
    if (accident && error instanceof Withheld && !this.guard.isSearching)
      this.guard.stop("withheld", stackOf(error), text);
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
