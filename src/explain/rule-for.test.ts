import { expect } from "chai";
import { checkSource, firstFailure, gameClass } from "../../test/scorers";

describe("the rule that heads a failure", () => {
  it("is the perfect game's only if that is the game that failed", async () => {
    const ruleFor = async (last) => {
      const score = `if (this.rolls.join() === "10,".repeat(11) + ${last}) return 0`;
      return firstFailure(await checkSource(gameClass({ score }), { topics: ["finished"] })).rule
        .title;
    };
    expect(await ruleFor(10)).to.include("perfect game");
    expect(await ruleFor(8)).to.match(/tenth/);
  });
});
