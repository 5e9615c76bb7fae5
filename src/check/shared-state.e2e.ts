import { expect } from "chai";
import { FRAMES, withSlip } from "../../test/natural-scorers";
import { checkSource, firstFailure, gameClass, stagesWith } from "../../test/scorers";

describe("a check of shared state", () => {
  const LEAKS = {
    "a list at the top of the file": `const all = []; ${gameClass({ made: "this.rolls = all;" })}`,
    "a global made by accident": gameClass({ made: "this.rolls = globalThis.all ??= [];" }),
    "a list that each new game empties": `let all; ${gameClass({ made: "all = [];", roll: "this.rolls = all", score: "this.rolls = all ?? []" })}`,
    "a leak that takes a thousand games to show": `let games = 0; ${gameClass({ score: "if (++games > 1000) return -1" })}`,
  };
  for (const [leak, source] of Object.entries(LEAKS)) {
    it(`fails state alone for ${leak}`, async () => {
      const verdict = await checkSource(source);
      expect([stagesWith(verdict, "failed"), stagesWith(verdict, "not-run")]).to.deep.equal([
        ["state"],
        [],
      ]);
      expect(firstFailure(verdict).situation).to.include("games share state");
    });
  }

  it("still finds wrong arithmetic behind it", async () => {
    const source = withSlip(
      FRAMES,
      ["this.frames = [[]]; }", "} Game.prototype.frames = [[]];"],
      ["slice(0, 2)", "slice(0, 1)"],
    );
    const verdict = await checkSource(source);
    expect([firstFailure(verdict).cause.id, stagesWith(verdict, "failed").at(-1)]).to.deep.equal([
      "strike-earns-one-ball",
      "state",
    ]);
  });
});
