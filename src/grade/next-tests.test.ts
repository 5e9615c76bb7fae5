import { expect } from "chai";
import { SPECS } from "../laws/specs";
import { gradableFaults } from "./gradable-faults";
import { nextTests, redundantAmong } from "./next-tests";

describe("the tests to write next", () => {
  for (const spec of SPECS) {
    for (const kind of ["scorer", "function"] as const) {
      it(`catch every fault of a ${kind} under ${spec}, once each, most first`, () => {
        const faults = gradableFaults(spec, kind);
        const tests = nextTests(faults, spec, kind);
        expect(tests.flatMap(({ catches }) => catches)).to.have.members(faults.map(({ id }) => id));
        const counts = tests.map(({ catches }) => catches.length);
        expect(counts).to.deep.equal(counts.toSorted((a, b) => b - a));
      });
    }
  }

  it("pad a strike for the interview style", () => {
    const missed = gradableFaults("classic", "function").filter(
      ({ id }) => id === "strike-earns-one-ball",
    );
    expect(nextTests(missed, "classic", "function")[0].example).to.equal(
      `[10, 0, 3, 4, 2, 1${", 0".repeat(14)}] scores 27.`,
    );
  });
});

describe("the tests that caught nothing new", () => {
  const among = (tests: Record<string, string>) =>
    redundantAmong(Object.entries(tests).map(([title, ids]) => ({ title, catches: [...ids] })));

  it("leave one of two that are alike", () => {
    expect(among({ first: "ab", second: "ab" })).to.deep.equal(["second"]);
  });

  it("can all go at once", () => {
    expect(among({ small: "a", left: "ab", middle: "bc", right: "cd" })).to.deep.equal([
      "small",
      "middle",
    ]);
  });
});
