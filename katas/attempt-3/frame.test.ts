import { expect } from "chai";
import { Frame, TenthFrame } from "./frame";

function rolled(frame: Frame, ...balls: number[]) {
  for (const pins of balls) frame.roll(pins);
  return frame;
}

describe("Frame", () => {
  it("is complete after two balls", () => {
    expect(rolled(new Frame(), 3).isComplete).to.equal(false);
    expect(rolled(new Frame(), 3, 4).isComplete).to.equal(true);
  });

  it("is a strike when the first ball fells every pin", () => {
    const frame = rolled(new Frame(), 10);
    expect([frame.isStrike, frame.isSpare, frame.isComplete]).to.deep.equal([true, false, true]);
  });

  it("is a spare when it takes two balls, even if the first misses", () => {
    const frame = rolled(new Frame(), 0, 10);
    expect([frame.isStrike, frame.isSpare]).to.deep.equal([false, true]);
  });

  it("takes no bonus when open, one ball for a spare and two for a strike", () => {
    const later = [3, 4, 5];
    expect(rolled(new Frame(), 6, 2).score(later)).to.equal(8);
    expect(rolled(new Frame(), 6, 4).score(later)).to.equal(13);
    expect(rolled(new Frame(), 10).score(later)).to.equal(17);
  });
});

describe("TenthFrame", () => {
  it("takes a third ball only after a mark", () => {
    expect(rolled(new TenthFrame(), 3, 4).isComplete).to.equal(true);
    expect(rolled(new TenthFrame(), 6, 4).isComplete).to.equal(false);
    expect(rolled(new TenthFrame(), 10, 4).isComplete).to.equal(false);
  });

  it("sets the pins up again once all ten are down", () => {
    expect(rolled(new TenthFrame(), 6, 4).pinsStanding).to.equal(10);
    expect(rolled(new TenthFrame(), 10, 10).pinsStanding).to.equal(10);
    expect(rolled(new TenthFrame(), 10, 4).pinsStanding).to.equal(6);
  });
});
