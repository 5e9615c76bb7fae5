import { expect } from "chai";
import { LIST } from "../../../../test/natural-scorers";
import { sharedSandbox } from "../../../../test/scorers";
import { folderWith } from "../../../../test/scratch";
import { finishedGame } from "../../../laws/question";
import { ask } from "../../ask";
import { openRunner } from "../../open-runner";
import { stopIn } from "../../runner";
import { batchOf } from "../../write-script";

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

describe("the origin of a NaN", () => {
  const ORIGINS = [
    ["in a helper", "const at = (n) => r[n]; const a = at(2), b = at(3); return a + b", "r[n]", 2],
    [
      "long before it is added",
      "const kept = []; for (let n = 0; n < 20; n++) kept.push(r[n]); return kept.reduce((a, b) => a + b)",
      "r[n]",
      2,
    ],
    [
      "not where it does no harm",
      "const a = r[5] ?? 0, b = (r[6] + 1) || 0; return a + b + r[7]",
      "r[7]",
      7,
    ],
    [
      "in a call that takes an item",
      "r.length = 0; const a = r.shift(); return a + 1",
      "r.shift()",
    ],
    ["in a variable with no value", "let total; total += r[0]; return total", "total"],
  ];
  for (const [where, body, marked, index] of ORIGINS) {
    it(`is found ${where}`, async () => {
      const source = `class Game { r = []; roll(p) { this.r.push(p); }
        score() { const r = [...this.r]; if (r.length !== 2) return 0; ${body}; } }`;
      const runner = await openRunner(folderWith({ "game.js": source }), {}, sharedSandbox());
      const { spot, item } = await runner
        .sourceTools()
        .originOf(batchOf([{ kind: "unfinished", rolls: [3, 4] }]), 0, {
          kind: "value",
          text: "NaN",
        })
        .finally(() => runner.close());
      expect([spot.parts[1], item?.index]).to.eql([marked, index]);
    });
  }
});
