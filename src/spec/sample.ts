import fc, { Arbitrary, type Random, type Stream, type Value } from "fast-check";

/** The value that an arbitrary gives after `skip` others from the same random source. */
class Later<Item> extends Arbitrary<Item> {
  constructor(
    private readonly items: Arbitrary<Item>,
    private readonly skip: number,
    private readonly onSkipped?: (item: Item) => void,
  ) {
    super();
  }

  generate(random: Random): Value<Item> {
    for (let index = 0; index < this.skip; index++) {
      const { value } = this.items.generate(random, undefined);
      this.onSkipped?.(value);
    }
    return this.items.generate(random, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Item {
    return this.items.canShrinkWithoutContext(value);
  }

  shrink(value: Item, context: unknown): Stream<Value<Item>> {
    return this.items.shrink(value, context);
  }
}

/** Many values from one run of fast-check. A run for each would cost more than the values do. */
export function sample<Item>(items: Arbitrary<Item>, count: number, seed: number): Item[] {
  const earlier: Item[] = [];
  const last = fc.sample(new Later(items, count - 1, (item) => earlier.push(item)), {
    seed,
    numRuns: 1,
  });
  return earlier.concat(last);
}

/** An arbitrary whose first value, under the sample's seed, is the sample's value at this index. */
export const sampledAt = <Item>(items: Arbitrary<Item>, index: number): Arbitrary<Item> =>
  new Later(items, index);
