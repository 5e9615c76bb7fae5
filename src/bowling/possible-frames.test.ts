import { expect } from "chai";
import { marksOf } from "./marks";
import { EVERY_FRAME, EVERY_TENTH, STRIKE, amongGutters } from "./possible-frames";

describe("possible frames", () => {
  it("number 66, and 241 in the tenth", () => {
    expect([EVERY_FRAME.length, EVERY_TENTH.length]).to.deep.equal([66, 241]);
  });

  it("give a mark in the tenth its fill balls from the frames after it", () => {
    expect(amongGutters(9, [STRIKE, [3, 4]]).slice(18)).to.deep.equal([10, 3, 4]);
    expect(
      amongGutters(9, [
        [6, 4],
        [3, 4],
      ]).slice(18),
    ).to.deep.equal([6, 4, 3]);
    expect(
      amongGutters(9, [
        [6, 3],
        [3, 4],
      ]).slice(18),
    ).to.deep.equal([6, 3]);
  });

  it("are written as a scorecard has them", () => {
    const written = [[0, 10], [10, 0, 10], [0, 10, 10], [10, 10, 0], [5, 5, 5], [7]];
    expect(written.map((balls) => marksOf(balls).join("")).join(" ")).to.equal(
      "-/ X-/ -/X XX- 5/5 7",
    );
  });
});
