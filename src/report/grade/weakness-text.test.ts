import { expect } from "chai";
import { inkFor } from "../parts/ink";
import { generatedLines, whyMissedLines } from "./weakness-text";

const PAGE = { ink: inkFor(false), width: 80 };

describe("why tests are weak", () => {
  it("starts with the greater cause", () => {
    const missed = [true, false, false].map((wasPlayed) => ({ wasPlayed }));
    expect(whyMissedLines({ missed, lacking: ["a strike"] }, PAGE)).to.eql([
      "2 mistakes never show in your games. Your games never have a strike.",
      "Your games show 1 more mistake, but the assertions let it through.",
    ]);
  });

  it("does not round seldom to never, nor judge by a few games", () => {
    const shares = { strike: 0.001, spare: 0 };
    const sharesOf = (games) => generatedLines({ title: "a", games, shares }, PAGE)[1].trim();
    expect(sharesOf(1000)).to.equal("strike ▁ 1%  spare · 0%");
    expect(sharesOf(3)).to.equal("Too few to tell.");
  });
});
