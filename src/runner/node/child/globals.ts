/** What the stand-ins in a context report to the child. */
export interface Host {
  print(values: unknown[]): void;
  timer(name: string): void;
  exit(): never;
  /** Marks an error as made by the learner's own `new`, not by the engine. */
  deliberate(error: object): void;
  readonly borrowed: Readonly<Record<string, unknown>>;
}

/**
 * Gives a bare context the globals that ordinary code expects. Its source text is run inside the
 * context, so it may use nothing but its argument, and what it makes dies with the context.
 */
export function installGlobals(host: Host): void {
  const define = (name: string, value: unknown): void =>
    void Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  const nothing = (): void => undefined;
  const print = (...values: unknown[]): void => host.print(values);

  for (const name of ["log", "info", "warn", "error", "debug", "table", "dir", "trace"] as const) {
    console[name] = print;
  }
  const stream = { write: (text: unknown) => (print(String(text).replace(/\n$/, "")), true) };
  define("process", {
    ...{ env: {}, argv: ["node", "attempt"], versions: {}, platform: "none", cwd: () => "." },
    ...{ stdout: stream, stderr: stream, on: nothing, once: nothing },
    ...{ exit: () => host.exit(), abort: () => host.exit(), kill: () => host.exit() },
    nextTick: (task: () => void) => void Promise.resolve().then(task),
  });
  define("global", globalThis);
  define("queueMicrotask", (task: () => void) => void Promise.resolve().then(task));

  for (const name of ["Timeout", "Interval", "Immediate"]) {
    const handle = { ref: () => handle, unref: () => handle };
    define(`set${name}`, () => (host.timer(`set${name}`), handle));
    define(`clear${name}`, nothing);
  }

  // The engine never calls these constructors by their global names, which tells its errors
  // from the learner's own `throw new TypeError(…)`.
  for (const Native of [TypeError, RangeError, ReferenceError, SyntaxError]) {
    const made = (error: object): object => (host.deliberate(error), error);
    const Watched = new Proxy(Native, {
      construct: (_, args, target) => made(Reflect.construct(Native, args, target)),
      apply: (_, __, args) => made(Reflect.construct(Native, args)),
    });
    Native.prototype.constructor = Watched;
    define(Native.name, Watched);
  }

  for (const name of Object.keys(host.borrowed)) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => host.borrowed[name],
      set: (value) => define(name, value),
    });
  }
}
