// crypto's ways to pick numbers. They draw from the context's Math.random, so one seed steadies both.

type Callback<Value> = (error: null, value: Value) => void;

export function cryptoDraws(global: Record<PropertyKey, unknown>): object {
  const below = (limit: number): number => Math.floor((global.Math as Math).random() * limit);

  function getRandomValues<View extends ArrayBufferView>(view: View): View {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    bytes.set(bytes.map(() => below(256)));
    return view;
  }

  function deliver<Value>(value: Value, callback?: Callback<Value>): Value | undefined {
    if (!callback) return value;
    (global.queueMicrotask as typeof queueMicrotask)(() => callback(null, value));
    return undefined;
  }

  return {
    getRandomValues,
    randomBytes: (size: number, callback?: Callback<Buffer>) =>
      deliver(getRandomValues((global.Buffer as typeof Buffer).alloc(size)), callback),
    randomInt(...args: (number | Callback<number>)[]) {
      const [max, min = 0] = args.filter((arg) => typeof arg === "number").reverse();
      const callback = args.find((arg) => typeof arg === "function");
      if (!(min < max)) throw new (global.RangeError as typeof RangeError)("max must exceed min");
      return deliver(min + below(max - min), callback);
    },
  };
}
