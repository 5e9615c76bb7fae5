// Writes down how tests call a class or function, and lets every call through to it.
import type { WatchedUse } from "../../../../fit/trial";

const MOST_USES = 200;
/** A test that makes more calls than this on one object is not playing one game. */
const MOST_CALLS = 60;
const DEEPEST = 4;
const OPAQUE = { $opaque: true };

type Maker = (new (...args: unknown[]) => object) & ((...args: unknown[]) => unknown);

/** A copy, taken before the scorer can change it. An object of a class is no plain data. */
function plain(value: unknown, depth: number = 0): unknown {
  if (value === undefined || value === null) return null;
  if (typeof value === "number" || typeof value === "string" || typeof value === "boolean")
    return value;
  if (typeof value !== "object" || depth > DEEPEST) return OPAQUE;
  if (Array.isArray(value))
    return Array.from(value.slice(0, MOST_CALLS), (it) => plain(it, depth + 1));
  if (Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) !== null) return OPAQUE;
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, plain(it, depth + 1)]));
}

const argumentsOf = (args: readonly unknown[]): unknown[] =>
  args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1).map((arg) => plain(arg));

function observed(own: unknown, calls: WatchedUse["calls"][number][]): unknown {
  if (typeof own !== "object" || own === null || Array.isArray(own) || Object.isFrozen(own))
    return own;
  const note = (name: string, args: unknown[]): void =>
    void (calls.length < MOST_CALLS && calls.push({ name, args }));
  const proxy: object = new Proxy(own, {
    get(_, name): unknown {
      const member = Reflect.get(own, name);
      if (typeof member !== "function" || typeof name !== "string" || name === "constructor")
        return member;
      return (...args: unknown[]) => {
        note(name, argumentsOf(args));
        const result = Reflect.apply(member, own, args);
        return result === own ? proxy : result;
      };
    },
    set(_, name, value) {
      note(String(name), [OPAQUE]);
      return Reflect.set(own, name, value);
    },
  });
  return proxy;
}

/** `original`, adding to `watchedUses` whenever it is used. */
export function watched(original: unknown, watchedUses: WatchedUse[]): unknown {
  function begin(args: unknown[], make: () => unknown): unknown {
    if (watchedUses.length >= MOST_USES) return make();
    const calls: WatchedUse["calls"][number][] = [];
    watchedUses.push({ made: argumentsOf(args), calls });
    return observed(make(), calls);
  }
  const maker = original as Maker;
  return new Proxy(maker, {
    construct: (_, args, subclass) =>
      begin(args, () => Reflect.construct(maker, args, subclass)) as object,
    apply: (_, self, args) => begin(args, () => Reflect.apply(maker, self, args)),
  });
}
