// The other trails are in trail.e2e.ts, since each takes a whole check.
import { expect } from "chai";
import { LIST, withSlip } from "../../test/natural-scorers";
import { trailIn, where } from "../../test/trails";

const SPARE_LINE = "else if (r[i] + r[i + 1] === 10) { total += 10 + r[i + 2]; i += 2; }";

describe("a rule that is not written", () => {
  it("is told at the line that adds, for a spare", async () => {
    const trail = await trailIn(withSlip(LIST, [SPARE_LINE, ""]));
    expect(where(trail)).to.eql(["unwritten", 11, "r[i] + r[i + 1]"]);
    expect(trail.said).to.include("Nothing that runs tells a spare from an open frame");
  });
});
