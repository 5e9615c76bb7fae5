import { join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import { readText } from "../../attempt/read-text";
import { DESIGNS, allSlips, chooseSeed, slipOf, sourceWith } from "./drills";

describe("drills", () => {
  const slips = allSlips();

  it("are scores of different scorers, in six designs", () => {
    expect(new Set(slips.map(sourceWith)).size)
      .to.equal(slips.length)
      .and.be.above(60);
    expect(new Set(slips.map(({ design }) => design)).size).to.equal(6);
  });

  it("each replace text that is in the design, at that line", () => {
    for (const { design, line, right } of slips) {
      const rest = readText(join(DESIGNS, design))
        .split(/\r?\n/)
        .slice(line - 1)
        .join("\n");
      expect(rest.slice(0, right.length)).to.equal(right);
    }
  });

  it("give every seed a drill", () => {
    fc.assert(
      fc.property(fc.maxSafeNat(), (seed) => slips.includes(slipOf(seed, slips))),
      { seed: 1, examples: [[0], [slips.length]] },
    );
  });

  it("never repeat until all are done, and change design from one to the next", () => {
    const done = [];
    while (done.length < slips.length) done.push(chooseSeed(done, ["tenth"], () => 0.5));
    expect(new Set(done).size).to.equal(slips.length);
    const [first, second] = done.map((seed) => slipOf(seed, slips));
    expect(first.design).not.to.equal(second.design);
    expect([first.stage, second.stage]).to.eql(["tenth", "tenth"]);
    expect(chooseSeed(done, [], () => 0.5)).to.equal(done[0]);
  });
});
