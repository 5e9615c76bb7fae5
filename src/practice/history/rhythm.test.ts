import { expect } from "chai";
import { failing, green, started, testDriven } from "../../../test/journals";
import { momentsOf } from "../journal/clock";
import { rhythmOf } from "./rhythm";

const rhythm = (...entries) => rhythmOf(momentsOf(entries));
const ALL = { passed: ["open", "spare", "strike", "state"] };

describe("the rhythm of an attempt", () => {
  it("is test-first with a red test before each stage", () => {
    expect(rhythm(started(0), ...testDriven(0))).to.eql({
      cycles: 3,
      longestRedSeconds: 60,
      untested: [],
      isTestFirst: true,
    });
  });

  it("gives the supplied test no credit for a pasted solution", () => {
    const stub = failing(1, "open", { tests: "red", testsRun: 1, passed: ["state"] });
    expect(rhythm(started(0), stub, green(2, ALL))).to.deep.include({
      untested: ["spare", "strike"],
      isTestFirst: false,
    });
  });

  it("is not test-first with all the tests at once", () => {
    const red = failing(1, "open", { tests: "red", testsRun: 9 });
    expect(rhythm(started(0), red, green(2, ALL))).to.eql({
      cycles: 1,
      longestRedSeconds: 60,
      untested: [],
      isTestFirst: false,
    });
  });

  it("names a stage that was gained between two green runs", () => {
    const entries = testDriven(0).toSpliced(4, 1);
    expect(rhythm(started(0), ...entries).untested).to.eql(["strike"]);
  });

  it("stays red through code that does not load, and counts a long pause as ten minutes", () => {
    const red = failing(1, "open", { tests: "red" });
    const broken = failing(2, "", { outcome: "unloadable", failed: [], tests: "did-not-run" });
    expect(rhythm(started(0), red, broken, green(500))).to.include({
      cycles: 1,
      longestRedSeconds: 11 * 60,
    });
  });

  it("asks of a drill one red test before the mend", () => {
    const [start, hidden] = [
      started(0, { drill: 1 }),
      failing(1, "", { failed: [], tests: "green" }),
    ];
    const red = failing(2, "strike", { tests: "red", passed: ["open", "spare"] });
    expect(rhythm(start, hidden, red, green(3, ALL)).isTestFirst).to.equal(true);
    expect(rhythm(start, hidden, green(3, ALL)).isTestFirst).to.equal(false);
  });

  it("is unknown where the tests were not run on the way", () => {
    expect(rhythm(started(0), failing(1, "open"), green(2))).to.equal(undefined);
    expect(rhythm(started(0), green(2, { tests: "elsewhere" }))).to.equal(undefined);
  });
});
