import { expect } from "chai";
import { SPECS } from "../laws/specs";
import { gradableFaults } from "./gradable-faults";
import { nextTests, redundantAmong } from "./next-tests";

const INTERVIEW = { graded: { kind: "function", unit: 0 }, name: "bowlingScore" } as const;

describe("the tests to write next", () => {
  it("list a fault only under a game of its own kind", () => {
    const all = nextTests(gradableFaults("classic"), "classic");
    const captionOf = (id) => all.find(({ catches }) => catches.includes(id)).caption;
    expect(captionOf("spare-earns-nothing")).to.match(/^a spare, then an open frame/);
    expect(captionOf("spare-tested-before-strike")).to.match(/^a strike, then a miss/);
  });

  for (const spec of SPECS) {
    for (const swapped of [undefined, INTERVIEW]) {
      it(`catch every fault of ${swapped?.name ?? "a scorer"} under ${spec}, once each, most first`, () => {
        const faults = gradableFaults(spec, swapped?.graded);
        const tests = nextTests(faults, spec, swapped);
        expect(tests.flatMap(({ catches }) => catches)).to.have.members(faults.map(({ id }) => id));
        const counts = tests.map(({ catches }) => catches.length);
        expect(counts).to.deep.equal(counts.toSorted((a, b) => b - a));
      });
    }
  }

  it("pad a strike for the interview style", () => {
    const missed = gradableFaults("classic", INTERVIEW.graded).filter(
      ({ id }) => id === "strike-earns-one-ball",
    );
    expect(nextTests(missed, "classic", INTERVIEW)[0].example).to.equal(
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
