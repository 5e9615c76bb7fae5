// Each sign has a scorer that shows it, and one much like it whose failure is its own.
import { expect } from "chai";
import { chosenIn } from "../../../test/choosing";
import { attemptOf } from "../../../test/shaped-scorers";

const FAILS = { isRight: false };

const choose = (source: string) => chosenIn(attemptOf(source, {}));
const game = (members: string) => choose(`export class Game { ${members} }`);

describe("a scorer that fails is not checked", () => {
  it("if a demo has played on its only game", async () => {
    const source = (start) =>
      `export const game = { sum: ${start}, roll(pins) { this.sum += pins; }, score() { return this.sum; } };`;
    const { message } = await choose(`${source(0)} for (const pins of [3, 4]) game.roll(pins);`);
    expect(message).to.include("has 7 points as soon as the code has loaded");
    expect(await choose(source(7))).to.include(FAILS);
  });

  it("if the first game that it fails needs a browser", async () => {
    const members = (score) => `all = []; score() { return ${score}; }
      roll(pins) { if (pins === 10) alert("Strike!"); this.all.push(pins); }`;
    const { message } = await game(members("total(this.all)"));
    expect(message).to.include("at game.js:3 needs a browser").and.include("the harness's limit");
    expect(await game(members("0"))).to.include(FAILS);
  });
});

describe("what takes no ball is not given one:", () => {
  it("a method whose pins are declared as a list", async () => {
    const source = `export class Game { all: number[] = []; load(pins: number[]) { this.all = pins; }
      score() { return this.all.reduce((a, b) => a + b, 0); } }`;
    expect(await chosenIn({ "game.ts": source })).to.include({ takes: "game", isRight: false });
  });

  it("a class called Ball, as if it were a function of its script", async () => {
    for (const source of [
      "class Ball { constructor(score, pins) { this.score = score; } }",
      "function Ball(pins) { this.score = pins; }",
    ]) {
      const files = { "ball.js": source, "ball.test.js": 'test("a", () => new Ball(5, 2).score);' };
      expect((await chosenIn(files)).message, source).to.be.a("string");
    }
  });
});
