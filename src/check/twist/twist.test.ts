import { join } from "node:path";
import { expect } from "chai";
import { checkPath, checkSource, firstFailure, gameClass, stagesWith } from "../../../test/scorers";
import { ROOT } from "../../../test/scratch";
import { RULES_IN_NUMBERS, runningTotal } from "../../../test/twist-scorers";

const FIVE = { twist: "five-frames" };
const RIGHT = runningTotal(RULES_IN_NUMBERS["five-frames"]);

describe("a check under a twist", () => {
  for (const twist of Object.keys(RULES_IN_NUMBERS))
    it(`passes the model answer of ${twist}`, async () => {
      const verdict = await checkPath(join(ROOT, "examples", "twists", `${twist}.ts`), { twist });
      expect(verdict.message).to.match(new RegExp(`^It passes . stages of the ${twist} twist`));
    });

  it("fails a scorer of the usual rules on a small game, with no cause", async () => {
    const verdict = await checkSource(gameClass(), FIVE);
    const { question, expected, actual, cause } = firstFailure(verdict);
    expect(stagesWith(verdict, "failed")).to.eql(["last-frame"]);
    expect([question.rolls.filter(Boolean), expected, actual, cause]).to.eql([
      [10, 1],
      11,
      12,
      undefined,
    ]);
  });

  it("finds a scorer of other names that refuses a ball after its fifth frame", async () => {
    const strict = RIGHT.replace(
      "roll(pins) {",
      "register(pins) { if (this.frame > 5 && !this.owed.length) throw new Error();",
    ).replace("score()", "points()");
    expect((await checkSource(strict, FIVE)).outcome).to.equal("passed");
  });

  it("blames only state where games share it", async () => {
    const shared = `let total = 0;\n${RIGHT.replace("this.total = 0;", "").replaceAll("this.total", "total")}`;
    const verdict = await checkSource(shared, FIVE);
    expect([stagesWith(verdict, "failed"), stagesWith(verdict, "not-run")]).to.eql([["state"], []]);
  });

  it("tells a scorer of whole games that it can't be asked", async () => {
    const whole = `${gameClass()}module.exports = function score(rolls) { const game = new Game(); rolls.forEach((it) => game.roll(it)); return game.score(); };`;
    const { outcome, message } = await checkSource(whole, {
      ...FIVE,
      shape: "balls",
      export: "score",
    });
    expect([outcome, message.includes("takes a ball at a time")], message).to.eql([
      "unloadable",
      true,
    ]);
  });
});
