import { expect } from "chai";
import { pageOn, tabForEachTest } from "./review-pages";
import { SCORING, gameClass } from "./scorers";

describe("side by side, in Chromium", () => {
  const { open, seen } = tabForEachTest();

  it("counts only the games that both played, and blames no shape for the rest", async () => {
    const page = await pageOn({
      "right/game.js": gameClass(),
      "twin/game.js": gameClass(),
      "waits/game.js": gameClass().replace(" ?? 0", ""),
      "whole/game.js": `function score(rolls) { ${SCORING.replace("this.rolls", "rolls")} }`,
    });
    const shown = async (pair: string) => {
      await open(`#compare/${pair}`, page);
      return seen(".disagreement");
    };
    expect(await shown("right/waits")).to.match(/waits gives NaN .* The game is not over/);
    const games = Number(/Games played on both: (\d+)\.$/.exec(await shown("right/twin"))[1]);
    for (const pair of ["right/whole", "waits/whole"])
      expect(await shown(pair)).to.equal(
        `No game is known on which they disagree. Games played on both: ${games - 1}. Left out, since whole can't be called that way: 1.`,
      );
  });
});
