import { expect } from "chai";
import { inkFor } from "./ink";
import { ladder } from "./ladder";

const STAGES = [
  { status: "passed", title: "open frames" },
  { status: "failed", title: "spare" },
  { status: "not-run", title: "strike" },
];

const drawn = (stages, width) => ladder(stages, { ink: inkFor(false), width });

describe("the ladder", () => {
  it("explains the dot only where there is one", () => {
    expect(drawn(STAGES, 80)).to.eql(["  ✓ open frames   ✗ spare   · strike   (· not run)"]);
    expect(drawn(STAGES.slice(0, 2), 80)).to.eql(["  ✓ open frames   ✗ spare"]);
  });

  it("fills a line to its last column, and breaks between stages", () => {
    expect(drawn(STAGES, 25)).to.eql(["  ✓ open frames   ✗ spare", "  · strike   (· not run)"]);
    expect(drawn(STAGES, 24)[0]).to.equal("  ✓ open frames");
  });
});
