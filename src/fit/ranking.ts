/** Those that pass the test; or all, if none does. */
export function prefer<Item>(items: readonly Item[], test: (item: Item) => unknown): Item[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : [...items];
}

/**
 * The items in tiers of equals, the best first.
 * @param rank an item's merits, the weightiest first. More is better, and true is more than false.
 */
export function inTiers<Item>(
  items: readonly Item[],
  rank: (item: Item) => (number | boolean)[],
): Item[][] {
  const tiers = new Map<string, Item[]>();
  for (const item of items) {
    const key = rank(item).map(Number).join("");
    tiers.set(key, [...(tiers.get(key) ?? []), item]);
  }
  return [...tiers.keys()]
    .sort()
    .reverse()
    .map((key) => tiers.get(key)!);
}

/** The first of each set of items that have the same key. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const firsts = new Map<unknown, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}
