import { join } from "node:path";
import { expect } from "chai";
import { FIVE_CLASSIC, GAME, HEAD, PLAY, grade, gradeAt } from "../../test/graded";
import { gameClass } from "../../test/scorers";
import { ROOT, folderWith } from "../../test/scratch";

describe("grading tests, at length", () => {
  for (const attempt of ["attempt-1", "attempt-2", "attempt-3"]) {
    it(`finds that those of ${attempt} catch every fault`, async () => {
      const { caught, missed, wrongTests, own } = await gradeAt(join(ROOT, "katas", attempt));
      expect([missed, wrongTests, own.status]).to.deep.equal([[], [], "green"]);
      expect(caught).to.have.length.above(50);
    });
  }

  it("counts one that uses a helper of the scorer's own, or looks at a field", async () => {
    const game = `${GAME} Game.prototype.many = function (count, pins) { while (count--) this.roll(pins); };`;
    const plain = await grade(
      `it("a", () => expect(play(...times(12, 10)).score()).to.equal(300));`,
    );
    for (const setUp of [
      "game.many(12, 10)",
      "game.roll(10); console.log(game.rolls); game.many(11, 10)",
    ]) {
      const test = `it("a", () => { const game = new Game(); ${setUp}; expect(game.score()).to.equal(300); });`;
      expect((await grade(test, {}, game)).caught).to.eql(plain.caught);
    }
  });

  it("sets aside one that hands the scorer its balls through a field", async () => {
    for (const setUp of ["game.rolls = times(20, 0)", "game.rolls.push(...times(20, 0))"]) {
      const test = `it("a", () => { const game = new Game(); ${setUp}; expect(game.score()).to.equal(0); });`;
      expect(await grade(test)).to.deep.include({ counted: 0, wrongTests: [] });
    }
  });

  it("tells a generator that it makes illegal games", async () => {
    const { setAside } = await grade(`import fc from "fast-check";
      it("a", () => fc.assert(fc.property(fc.constant([8, 8]), (rolls) => play(...rolls).score() >= 0)));`);
    expect(setAside[0].reason).to.match(/^has a generator that makes illegal games \(ball 2/);
  });

  it("credits a test with what its hook or its block catches", async () => {
    const result =
      await grade(`describe("a", () => { let game; beforeEach(() => { game = play(...times(12, 10)); });
      it("hook", () => expect(game.score()).to.equal(300)); });
      describe("b", () => { const game = play(...times(20, 0)); it("block", () => expect(game.score()).to.equal(0)); });`);
    expect(result.caught).to.include.members(["strike-refused", "gutter-ball-refused"]);
  });

  it("gives the interview style a fault for each invalid input", async () => {
    const files = {
      "score.js": "export const bowlingScore = () => 0;",
      "score.test.js": `import { bowlingScore } from "./score"; it("short", () => expect(() => bowlingScore([1])).toThrow());`,
    };
    const result = await gradeAt(folderWith(files));
    expect(result.caught).to.deep.equal(["too-few-accepted"]);
  });

  it("swaps a global, a CommonJS export, a re-export and a field alike", async () => {
    const test = `${PLAY} it("ones", () => expect(play(...times(20, 1)).score()).toBe(20));`;
    const layouts = [
      { "src/game.js": gameClass(), "spec/gameSpec.js": test },
      {
        "game.js": `${gameClass()} module.exports = Game;`,
        "game.test.js": `const Game = require("./game"); ${test}`,
      },
      {
        "game.ts": `export default ${gameClass()}`,
        "index.ts": `export { default as Game } from "./game";`,
        "test/a.ts": `import { Game } from "../index.js"; ${test}`,
      },
      {
        "game.js":
          "function Game() { this.total = 0; this.bowl = (pins) => { this.total += pins; }; }",
        "game.spec.js": test.replace(".roll(", ".bowl(").replace(".score()", ".total"),
      },
    ];
    for (const files of layouts) {
      expect((await gradeAt(folderWith(files))).caught, Object.keys(files).join()).to.include(
        "score-stays-zero",
      );
    }
  });

  it("grades the tests, however wrong the learner's own code is", async () => {
    const result = await grade(
      FIVE_CLASSIC,
      {},
      "export class Game { roll(pins) {} score() { return 0; } }",
    );
    expect([result.own.status, result.own.failures.length, result.counted]).to.deep.equal([
      "red",
      4,
      5,
    ]);
  });

  it("counts tests that silence the console, or add a helper to the game", async () => {
    const result = await grade(`beforeEach(() => { jest.spyOn(console, "log"); });
      class Mine extends Game { many(count, pins) { while (count--) this.roll(pins); return this; } }
      Game.prototype.twice = function (pins) { this.roll(pins); this.roll(pins); return this; };
      it("a", () => { expect(new Mine().many(12, 10).score()).to.equal(300); });
      it("b", () => { expect(new Game().twice(3).score()).to.equal(6); });`);
    expect([result.counted, result.caught.includes("no-bonuses")]).to.deep.equal([2, true]);
  });

  it("honours .only and .skip", async () => {
    const result = await grade(
      FIVE_CLASSIC.replace('it("ones"', 'it.only("ones"').replace('it("spare"', 'it.skip("spare"'),
    );
    expect([result.counted, result.own.hasOnly, result.own.skipped]).to.deep.equal([1, true, 4]);
  });

  it("takes neither a hang nor an exit for a catch, and names each test", async () => {
    const { stalled, setAside, caught } =
      await grade(`const ones = () => play(...times(20, 1)).score();
      it("waits", () => { while (ones() !== 20); });
      it("leaves", () => { if (ones() !== 20) process.exit(1); });
      it("gutters", () => expect(play(...times(20, 0)).score()).to.equal(0));`);
    const named = ({ title, reason, place }) => [title, reason, place.line];
    expect([...stalled, ...setAside].map(named)).to.deep.equal([
      ["waits", "never finishes (an endless loop?) on a faulty scorer", 4],
      ["leaves", "ends its process on a faulty scorer", 5],
    ]);
    // The gutter game gets the balls of the tests before it, where games share them.
    expect(caught).to.deep.equal(["gutter-ball-refused", "games-share-balls"]);
    expect(stalled).to.have.length(1);
  });

  for (const stall of ["while (game.score() === 0);", "if (game.score() === 0) process.exit(1);"]) {
    it(`loses only the fault on which a test does not finish: ${stall}`, async () => {
      const perfect = (first) => `it("a", () => { const game = play(...times(12, 10));
        ${first} expect(game.score()).to.equal(300); });`;
      const [plain, stalling] = [await grade(perfect("")), await grade(perfect(stall))];
      expect(plain.caught.filter((id) => !stalling.caught.includes(id))).to.deep.equal([
        "score-stays-zero",
      ]);
      expect(stalling.stalled.map(({ title }) => title)).to.deep.equal(["a"]);
    });
  }

  it("swaps the built copy of a scorer, if that is what the tests import", async () => {
    const test = `${HEAD.replace("./game", "../dist/game.js")} it("a", () => expect(play(3, 4).score()).to.equal(7));`;
    const result = await gradeAt(
      folderWith({ "src/game.js": GAME, "dist/game.js": GAME, "test/game.js": test }),
    );
    expect([result.graded, result.counted]).to.deep.equal(["Game in dist/game.js", 1]);
  });

  it("says what to type, if the tests import the scorer from a file of another name", async () => {
    const test = `${HEAD.replace("./game", "../dist/index.js")} it("a", () => expect(play(3, 4).score()).to.equal(7));`;
    const folder = folderWith({ "src/game.js": GAME, "dist/index.js": GAME, "test/game.js": test });
    expect((await gradeAt(folder)).problem).to.match(/add: --entry dist\/index.js$/);
    expect((await gradeAt(folder, { entry: "dist/index.js" })).counted).to.equal(1);
  });

  it("counts a test of Exercism's own wording under its spec, and of no other wording", async () => {
    const tests = `it("a", () => expect(() => play(-1)).to.throw("Negative roll is invalid"));
      it("b", () => expect(() => play(5, 6)).to.throw("Pin count exceeds pins on the lane"));
      it("c", () => expect(() => play(...times(21, 0))).to.throw("Cannot roll after game is over"));
      it("d", () => expect(() => play(1).score()).to.throw("until the end of the game"));
      it("e", () => expect(() => play(11)).to.throw("Too many pins"));`;
    const { counted, setAside } = await grade(tests, { spec: "exercism" });
    expect([counted, setAside.map(({ title }) => title)]).to.deep.equal([4, ["e"]]);
    expect((await grade(tests, { spec: "strict" })).counted).to.equal(0);
  });

  it("takes a download from Exercism's TypeScript track as it is", async () => {
    const result = await gradeAt(
      folderWith({
        ".exercism/config.json": "{}",
        "package.json": `{ "scripts": { "test": "node test-runner.mjs" }, "devDependencies": { "jest": "^29.7.0" } }`,
        "test-runner.mjs": `import { execSync } from "node:child_process"; execSync("jest");`,
        "game.ts": GAME,
        "game.test.ts": `import { it, xit, expect } from "@jest/globals"; import { Game } from "./game.ts"; ${PLAY}
          it("a", () => { expect(play(...times(20, 1)).score()).toEqual(20); }); xit("b", () => {});`,
      }),
    );
    expect([result.spec, result.own.status, result.counted]).to.deep.equal([
      "exercism",
      "green",
      1,
    ]);
  });
});
