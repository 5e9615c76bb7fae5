// A context has an Object, Array and Error of its own, and Node's modules know only the process's.
// So learner code never gets one of Node's values as it is. What Node keeps (a module, a class) is
// copied, and what Node makes for a call is adopted. Then `instanceof` and deep equality work as in
// Node, and a change to a prototype stays inside the context.
import { types } from "node:util";
import { isObject } from "./is-object";

type NodeFunction = (...args: unknown[]) => unknown;

/** For each copy in any context, what it is a copy of. */
const originals = new WeakMap<object, object>();
const originalOf = <Value>(value: Value): Value =>
  (originals.get(value as object) as Value) ?? value;

const isNodes = (value: unknown): value is object =>
  Object.prototype.isPrototypeOf.call(Object.prototype, value as object);

/** Node's own code asks `instanceof` too, so a class and its copies must count as one. */
function countCopiesAsInstances(type: object): void {
  if (Object.hasOwn(type, Symbol.hasInstance)) return;
  Reflect.defineProperty(type, Symbol.hasInstance, {
    configurable: true,
    value(this: { prototype: object }, link: unknown): boolean {
      while (isObject(link)) {
        link = Object.getPrototypeOf(link);
        if (originalOf(link) === originalOf(this.prototype)) return true;
      }
      return false;
    },
  });
}

function contentsOf(value: object): unknown[] {
  if (types.isMap(value)) return [...value].flat();
  if (types.isSet(value)) return [...value];
  if (types.isNativeError(value)) return [value.cause];
  if (ArrayBuffer.isView(value)) return [value.buffer];
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain ? Object.values(value) : [];
}

/** Lends Node's values to one context. */
export class Lender {
  private readonly copies = new WeakMap<object, object>();

  /** @param intrinsics the names of the language's own globals, which the context has already */
  constructor(global: Record<string, unknown>, intrinsics: readonly string[]) {
    for (const name of intrinsics) this.pair(Reflect.get(globalThis, name), global[name]);
    countCopiesAsInstances(Error);
  }

  /** The context's own copy of something that Node keeps. */
  copy(original: unknown): unknown {
    const known = this.copies.get(original as object);
    if (known || !isNodes(original)) return known ?? original;
    const blank = Array.isArray(original) ? [] : {};
    const copy = typeof original === "function" ? this.callerOf(original as NodeFunction) : blank;
    this.copies.set(original, copy);
    originals.set(copy, original);
    if (Object.hasOwn(original, "prototype")) countCopiesAsInstances(original);
    Object.setPrototypeOf(copy, this.copy(Object.getPrototypeOf(original)) as object);
    for (const key of Reflect.ownKeys(original)) {
      const property = Object.getOwnPropertyDescriptor(original, key)!;
      for (const part of ["value", "get", "set"] as const)
        if (property[part]) property[part] = this.copy(property[part]);
      Reflect.defineProperty(copy, key, property);
    }
    return copy;
  }

  /** Gives a value that Node has just made, and all that it holds, the context's prototypes. */
  private adopt(value: unknown): unknown {
    if (!isNodes(value)) return value;
    if (typeof value === "function" || this.copies.has(value)) return this.copy(value);
    const contents = contentsOf(value);
    if (Reflect.setPrototypeOf(value, this.copy(Object.getPrototypeOf(value)) as object))
      for (const inner of contents) this.adopt(inner);
    return value;
  }

  private callerOf(original: NodeFunction): NodeFunction {
    const adopting = (call: () => unknown): object => {
      try {
        return this.adopt(call()) as object;
      } catch (error) {
        throw this.adopt(error);
      }
    };
    // Given no message, assert.ok() quotes the line that called it, which would be one of these.
    const quotesCaller = ["assert", "ok", "strict"].includes(original.name);
    return new Proxy(function () {}, {
      // A stream's constructor, taking itself to be called without `new`, returns another object.
      construct: (_, args, target) =>
        Object.setPrototypeOf(
          adopting(() => Reflect.construct(original, args, target)),
          target.prototype,
        ),
      apply(_, self, args) {
        if (quotesCaller) args[1] ??= "The expression evaluated to a falsy value";
        return adopting(() => Reflect.apply(original, originalOf(self), args));
      },
    });
  }

  private pair(original: unknown, own: unknown): void {
    if (!isObject(original) || !isObject(own) || this.copies.has(original)) return;
    this.copies.set(original, own);
    originals.set(own, original);
    this.pair(Reflect.get(original, "prototype"), Reflect.get(own, "prototype"));
    this.pair(Object.getPrototypeOf(original), Object.getPrototypeOf(own));
  }
}
