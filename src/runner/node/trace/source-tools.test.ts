import { expect } from "chai";
import { LIST } from "../../../../test/natural-scorers";
import { sharedSandbox } from "../../../../test/scorers";
import { folderWith } from "../../../../test/scratch";
import { finishedGame } from "../../../laws/question";
import { ask } from "../../ask";
import { openRunner } from "../../open-runner";
import { stopIn } from "../../runner";

const GAME = finishedGame([10, 3, 4, ...Array(16).fill(0)]);

describe("an edited version of an attempt", () => {
  let runner;
  before(async () => {
    const folder = folderWith({ "game.ts": `export ${LIST}` });
    runner = await openRunner(folder, {}, sharedSandbox());
  });
  after(() => runner.close());

  const replacing = (old, replacement) => {
    const [{ file, text }] = runner.sourceTools().files;
    const start = text.indexOf(old);
    return runner.sourceTools().withEdit(file, { start, end: start + old.length, replacement });
  };
  const answer = async (scorer) => (await ask(scorer, [GAME], "together"))[0].observation[0];

  it("plays as edited, and leaves the attempt as it was", async () => {
    expect(await answer(await replacing("total = 0", "total = 1"))).to.equal(25);
    expect(await answer(runner)).to.equal(24);
  });

  it("is not made if it does not compile", async () => {
    expect(await replacing("total = 0", "total = =")).to.equal(undefined);
  });

  for (const [what, old, replacement] of [
    ["a loop", "frame++", "frame--"],
    ["a loop that catches errors", "let i", "for (;;) try { for (;;); } catch {} let i"],
    ["a recursion", "return total", "return this.score()"],
  ]) {
    it(`is stopped by its count of steps in ${what} with no end`, async () => {
      const stop = await answer(await replacing(old, replacement)).catch(stopIn);
      expect(stop).to.include({ cause: "score() took too many steps", question: GAME });
    });
  }
});
