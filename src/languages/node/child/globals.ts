/** What the stand-ins in a context report to the child. */
export interface Host {
  print(values: unknown[]): void;
  timer(name: string): void;
  exit(): never;
  /** Marks an error as made by the learner's own `new`, not by the engine. */
  deliberate(error: object): void;
  /** Node's own, to be looked at and not handed on. */
  readonly node: typeof globalThis;
  /** Some of Node's getters abort the process if they are called from inside a context. */
  read(owner: object, name: string): unknown;
  builtin(name: string): unknown;
  lend(value: unknown): unknown;
  withhold(name: string, value: unknown): unknown;
}

/**
 * Gives a bare context the globals that ordinary code expects. Its source text is run inside the
 * context, so it may use nothing but its argument, and what it makes dies with the context.
 */
export function installGlobals(host: Host): void {
  const { node } = host;
  const { defineProperty, getOwnPropertyNames } = Object;
  const define = (name: string, value: unknown, owner: object = globalThis): unknown => {
    defineProperty(owner, name, { value, writable: true, configurable: true });
    return value;
  };
  /** Nearly every scorer uses none of Node's globals, so each is made on first use. */
  const defineLazily = (name: string, make: () => unknown, owner: object = globalThis): void =>
    void defineProperty(owner, name, {
      configurable: true,
      get: () => define(name, make(), owner),
      set: (value) => define(name, value, owner),
    });
  const nothing = (): void => undefined;
  const print = (...values: unknown[]): void => host.print(values);

  for (const name of ["log", "info", "warn", "error", "debug", "table", "dir", "trace"] as const) {
    console[name] = print;
  }
  const soon = (task: (...args: unknown[]) => void, ...args: unknown[]): void =>
    void Promise.resolve().then(() => task(...args));
  define("global", globalThis);
  define("queueMicrotask", soon);

  define(
    "Console",
    function Console() {
      return console;
    },
    console,
  );

  /** Takes listeners and settings, as a process or its streams do, and never calls back. */
  function silent<Members extends object>(members: Members, ...more: string[]): Members {
    const listening = ["on", "once", "off", "addListener", "prependListener", "removeListener"];
    for (const name of [...listening, "removeAllListeners", "setMaxListeners", "emit", ...more])
      define(name, () => members, members);
    define("listenerCount", () => 0, members);
    return members;
  }

  defineLazily("process", () => {
    const write = (text: unknown): boolean => (print(String(text).replace(/\n$/, "")), true);
    const output = silent({ write }, "end", "cork", "uncork");
    const stdin = silent({ read: () => null }, "setEncoding", "resume", "pause", "pipe", "unref");
    const process = silent({
      env: {},
      argv: ["node", "attempt"],
      execArgv: [],
      cwd: () => ".",
      nextTick: soon,
      stdin,
      stdout: output,
      stderr: output,
      emitWarning: print,
      exit: () => host.exit(),
      abort: () => host.exit(),
      kill: () => host.exit(),
      getBuiltinModule: host.builtin,
      [Symbol.toStringTag]: "process",
    });
    const isLent = /^(hrtime|uptime|\w+Usage|versions?|release|features|platform|arch|p?pid)$/;
    // These are how the child talks to its parent. An ordinary program has none of them.
    const isLeftOut = /^(_.*|send|channel|connected|disconnect|mainModule|constructor)$/;
    for (const name in node.process) {
      if (name in process || isLeftOut.test(name)) continue;
      const real = (): unknown => host.read(node.process, name);
      const withheld = (): unknown => host.withhold(`process.${name}`, real());
      defineLazily(name, isLent.test(name) ? () => host.lend(real()) : withheld, process);
    }
    return process;
  });

  for (const name of ["Timeout", "Interval", "Immediate"]) {
    const handle = { hasRef: () => false, valueOf: () => 1 };
    for (const method of ["ref", "unref", "refresh", "close"]) define(method, () => handle, handle);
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

  // Node 20 adds these to its own Symbol alone.
  for (const name of ["dispose", "asyncDispose"])
    if (!(name in Symbol)) define(name, host.read(node.Symbol, name), Symbol);

  defineLazily("crypto", () => {
    const { getRandomValues } = host.builtin("crypto") as Crypto;
    return Object.assign(host.lend(host.read(node, "crypto")) as Crypto, { getRandomValues });
  });

  const reachesOut = /^(fetch|Headers|Request|Response|FormData|WebSocket|EventSource|\w+Storage)$/;
  for (const name of getOwnPropertyNames(node)) {
    if (name in globalThis) continue;
    const real = (): unknown => host.read(node, name);
    const isLent = !reachesOut.test(name);
    defineLazily(name, () => (isLent ? host.lend(real()) : host.withhold(name, real())));
  }
}
