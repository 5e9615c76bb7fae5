import { expect } from "chai";
import { failing, green, started } from "../../../test/journals";
import { suggestionAfter } from "./suggestion";
import { summaryOf } from "./summary";
import { seriesOf, snagsOf, troubleIn } from "./trends";

const attempt = (...entries) => summaryOf("katas/a", entries, {});
const stuck = (stage: string, seconds: number, ...more) =>
  attempt(started(0), failing(0, stage), ...more, green(seconds / 60));
const hint = { ...started(0), kind: "hint", stage: "tenth", level: 1 };
const stagesIn = (snags) => snags.map(({ stage }) => stage);

describe("the thresholds of history", () => {
  it("names a stage that held up more than one attempt by a minute or more on average", () => {
    const named = (...all) => stagesIn(snagsOf(all));
    expect(named(stuck("tenth", 30), stuck("tenth", 90))).to.eql(["tenth"]);
    expect(named(stuck("tenth", 30), stuck("tenth", 89))).to.eql([]);
    expect(named(stuck("tenth", 500))).to.eql([]);
    expect(named(stuck("tenth", 6, hint), stuck("tenth", 6, hint))).to.eql([]);
  });

  it("takes two minutes, or a hint, for trouble in that attempt alone", () => {
    const troubled = (...all) => troubleIn(all)[0]?.attempts ?? 0;
    expect([119, 120].map((seconds) => troubled(stuck("tenth", seconds)))).to.eql([0, 1]);
    expect(troubled(stuck("tenth", 6, hint))).to.equal(1);
    expect(troubled(stuck("tenth", 500), stuck("tenth", 6))).to.equal(1);
    expect(troubled(stuck("tenth", 120), stuck("tenth", 6))).to.equal(1);
  });

  it("keeps the two stages that cost most in the last ten attempts", () => {
    const [spare, strike, tenth] = [stuck("spare", 200), stuck("strike", 300), stuck("tenth", 180)];
    expect(stagesIn(troubleIn([spare, strike, tenth, tenth]))).to.eql(["tenth", "strike"]);
    expect(stagesIn(troubleIn([spare, ...Array(9).fill(tenth)]))).to.eql(["tenth", "spare"]);
    expect(stagesIn(troubleIn([spare, ...Array(10).fill(tenth)]))).to.eql(["tenth"]);
  });

  it("suggests a drill only for a stage that was trouble twice", () => {
    const reason = (seconds) =>
      suggestionAfter(stuck("tenth", seconds), [stuck("tenth", 500)]).reason;
    expect([119, 120].map(reason)).to.eql(["twist", "trouble"]);
  });

  it("ranks a time of which half is long pauses, and none with more", () => {
    const paused = (worked) => attempt(started(0), failing(worked, "open"), green(99));
    expect([10, 9].map((worked) => seriesOf([paused(worked)])[0].ranked.length)).to.eql([1, 0]);
  });
});
