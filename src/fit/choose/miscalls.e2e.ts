// The signs that take running an attempt's own tests. miscalls.test.ts has the others.
import { expect } from "chai";
import { choicesOffered, chosenIn } from "../../../test/choosing";
import { attemptOf } from "../../../test/shaped-scorers";

const ROLL = "all = []; roll(pins) { this.all.push(pins); }";
const FAILS = { isRight: false };

function choose(source: string, test?: string, choices = {}) {
  const names = [...source.matchAll(/export (?:const|class) (\w+)/g)].map(([, name]) => name);
  const own = `import { ${names} } from "./game.js";\ntest("a game", () => { ${test} });`;
  return chosenIn(attemptOf(source, test ? { "game.test.js": own } : {}), choices);
}
const game = (members: string, test?: string, choices = {}) =>
  choose(`export class Game { ${members} }`, test && `const game = new Game(); ${test}`, choices);

describe("a scorer that fails is not checked, going by its tests,", () => {
  it("if its constructor lacks what the tests give it", async () => {
    const source = `export class Game { constructor(List) { this.List = List; }
      roll(pins) { (this.all ??= new this.List()).push(pins); } score() { return total(this.all); } }`;
    const { message } = await choose(source, "new Game(); new Game(Array).roll(3);");
    expect(message).to.include("first give its constructor an object or a class");
    expect(await choose(source, "new Game().roll(3);")).to.include(FAILS);
  });

  it("if the tests give it a part before the first ball", async () => {
    const members = `use(List) { this.all = new List(); }
      roll(pins) { this.all.push(pins); } score() { return total(this.all); }`;
    const test = "game.use(Array); game.roll(3); game.score();";
    expect((await game(members, test)).message).to.include("first give use() an object or a class");
    expect(await game(members.replace("total(this.all)", "0") + " all = [];", test)).to.include(
      FAILS,
    );
  });

  it("if it refuses a game of ours, and one test writes a game as we can't", async () => {
    const source = (onTwoMisses) => `export const bowl = (line) => {
      if (line.includes("--")) ${onTwoMisses};
      return total(read(line.split(" ").map((box) => (box === "-" ? "--" : box)).join(""))); };`;
    const test = `bowl("${"11 ".repeat(9)}11"); bowl("${"12 ".repeat(9)}12"); bowl("- 4/${" 11".repeat(8)}");`;
    const { message } = await choose(source('throw new Error("no frame")'), test);
    expect(message).to.include("its tests write a game in no way");
    expect(await choose(source("return 1"), test)).to.include(FAILS);
  });

  it("if a ball was given for the number of a frame, unless a flag insists", async () => {
    const members = (first) =>
      `sum = 0; add(${first}, points) { this.sum += points; } score() { return this.sum; }`;
    const test = "game.add(1, 7); game.score();";
    const { message, advice } = await game(members("frameNumber"), test);
    expect(message).to.include("a ball for its parameter frameNumber");
    expect(await game(members("frameNumber"), test, choicesOffered(advice)[0])).to.include(FAILS);
    expect(await game(members("first"), test)).to.include(FAILS);
  });

  it("if its tests expect no result from the method that scores", async () => {
    const members = `${ROLL} boxes = [{}]; calculateScore() { this.boxes[0].sum = total(this.all); }`;
    const { message } = await game(members, "game.calculateScore(); check(game.boxes[0].sum);");
    expect(message).to.include("calculateScore() returns nothing, and its tests expect nothing");
    expect(await game(members, "check(game.calculateScore());")).to.include(FAILS);
  });

  it("if its tests read the total from another member", async () => {
    const members = `score = 0; all = []; sums = [];
      roll(pins) { if (this.all.push(pins) < 19) this.sums.push((this.sums.at(-1) ?? 0) + pins); }`;
    const { message } = await game(members, "game.roll(3); game.sums;");
    expect(message).to.include("never read score. They read sums");
    expect(await game(members, "game.roll(3); game.all;")).to.include(FAILS);
    expect(await game(members, "game.roll(3); game.sums; game.score;")).to.include(FAILS);
  });
});
