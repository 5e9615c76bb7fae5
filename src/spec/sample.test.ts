import { expect } from "chai";
import fc from "fast-check";
import { Draws } from "./draws";
import { sample, sampledAt } from "./sample";

describe("a sample", () => {
  it("can be replayed at any index, and fast-check shrinks from there", () => {
    const draws = new Draws(4, 1000);
    const values = sample(draws, 50, 7);
    expect(new Set(values.map(String)).size).to.equal(50);
    const index = values.findLastIndex(([, second]) => second >= 300);
    const seen = [];
    const property = fc.property(
      sampledAt(draws, index),
      (value) => (seen.push(value), value[1] < 300),
    );
    const { counterexample } = fc.check(property, { seed: 7, numRuns: 1 });
    expect([seen[0], counterexample[0]]).to.deep.equal([values[index], [0, 300, 0, 0]]);
  });
});
