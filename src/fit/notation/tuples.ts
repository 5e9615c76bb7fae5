// Where a language has tuples, a scorer whose tests give it those may not take lists.

const itemsOf = (value: unknown): unknown[] | undefined =>
  Array.isArray(value) ? value : Object(value).$tuple;

/** How deep the tuples lie in a list of calls. An argument itself is at depth 2. */
export function tupleDepthsIn(value: unknown, depth: number = 0): number[] {
  const inner = (itemsOf(value) ?? [])
    .slice(0, 1)
    .flatMap((item) => tupleDepthsIn(item, depth + 1));
  return Object(value).$tuple ? [depth, ...inner] : inner;
}

/** With a tuple at each of these depths, and a list at every other. */
export function withTuples<Value>(
  value: Value,
  depths: readonly number[],
  depth: number = 0,
): Value {
  const items = itemsOf(value)?.map((item) => withTuples(item, depths, depth + 1));
  if (!items) return value;
  return (depths.includes(depth) ? { $tuple: items } : items) as Value;
}
