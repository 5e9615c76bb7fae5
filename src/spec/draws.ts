import fc, { Arbitrary, Value, type Random, type Stream } from "fast-check";

/**
 * A fixed number of whole numbers below a bound of up to 1,000. It shrinks as fast-check's own tuple does, but
 * draws without an object for each number, which was a tenth of a whole check.
 */
export class Draws extends Arbitrary<number[]> {
  private readonly tuple: Arbitrary<number[]>;

  constructor(
    private readonly length: number,
    private readonly bound: number,
  ) {
    super();
    this.tuple = fc.tuple(...Array.from({ length }, () => fc.nat(bound - 1)));
  }

  generate(random: Random): Value<number[]> {
    const { length, bound } = this;
    const draws: number[] = [];
    // One random number holds three draws, as its digits.
    for (let digits = 0; draws.length < length; digits = Math.floor(digits / bound)) {
      if (draws.length % 3 === 0) digits = random.nextInt(0, bound * bound * bound - 1);
      draws.push(digits % bound);
    }
    return new Value(draws, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is number[] {
    return this.tuple.canShrinkWithoutContext(value);
  }

  shrink(value: number[], context: unknown): Stream<Value<number[]>> {
    return this.tuple.shrink(value, context);
  }
}
