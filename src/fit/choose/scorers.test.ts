import { expect } from "chai";
import { TestText } from "../test-text";
import { scorerTiers } from "./scorers";

const routine = (signature: string) => {
  const [name, ...parameters] = signature.match(/\w+/g)!;
  return {
    name,
    parameters: parameters.map((each) => ({ name: each })),
    uses: [],
    returnsValue: true,
  };
};
const aFunction = (signature, more = {}) => ({
  ...routine(signature),
  kind: "function",
  file: "game.js",
  members: [],
  ...more,
});
const aClass = (name, more = {}, methods = ["roll(pins)", "score()"]) => ({
  ...aFunction(name),
  kind: "class",
  members: methods.map((method) => ({ ...routine(method), kind: "method" })),
  ...more,
});

function firstOf(candidates, { tests = "", testedFiles = [], asked = {} } = {}) {
  const clues = { asked, tests: new TestText(tests), inventory: { candidates, testedFiles } };
  return scorerTiers(clues)[0].map(({ name, file }) => (file === "game.js" ? name : file));
}

describe("which scorer comes first", () => {
  const [game, other] = [aClass("Game"), aClass("Game", { file: "other.js" })];

  it("is the one that a flag names, whatever the tests use", () => {
    const asked = { export: "Draft" };
    expect(firstOf([game, aClass("Draft")], { asked, tests: "new Game()" })).to.eql(["Draft"]);
    const bowls = aClass("Lane", {}, ["bowl(pins)", "total()"]);
    expect(firstOf([game, bowls], { asked: { roll: "bowl" } })).to.eql(["Lane"]);
  });

  it("takes a ball at a time in an attempt that has a style", () => {
    const adapter = aClass("ScoreAdapter", { uses: ["bowlingScore"] });
    const interview = { asked: { style: "interview" }, tests: "bowlingScore(list)" };
    expect(firstOf([aFunction("bowlingScore(rolls)"), adapter], interview)).to.eql([
      "ScoreAdapter",
    ]);
  });

  it("is then the one that the tests use, from the file that they import", () => {
    expect(firstOf([game, aFunction("scoreLine(line)")], { tests: "scoreLine(a)" })).to.eql([
      "scoreLine",
    ]);
    expect(firstOf([game, other], { tests: "new Game()", testedFiles: ["other.js"] })).to.eql([
      "other.js",
    ]);
  });

  it("is never a frame", () => {
    expect(firstOf([aClass("Frame"), aFunction("puntos(a)")], { tests: "Frame" })).to.eql([
      "puntos",
    ]);
  });

  it("is a subclass before its base, and a function before its helper", () => {
    expect(firstOf([game, aClass("TenPin", { bases: ["Game"] })])).to.eql(["TenPin"]);
    const caller = aFunction("scoreLine(line)", { uses: ["total"] });
    expect(firstOf([aFunction("total(balls)"), caller])).to.eql(["scoreLine"]);
  });

  it("is the game, and not a scoreboard, a factory or a main() around it", () => {
    const uses = ["Game", "scoreLine"];
    const board = aClass("Scoreboard", { uses }, ["addRoll(pins)", "getTotal()"]);
    expect(firstOf([board, game, aClass("newGame", { kind: "factory", uses })])).to.eql(["Game"]);
    expect(firstOf([aFunction("main(args)", { uses }), aFunction("scoreLine(line)")])).to.eql([
      "scoreLine",
    ]);
  });

  it("takes a ball at a time, before a function of a whole game", () => {
    const lane = aClass("Lane", {}, ["bowl(pins)", "total()"]);
    expect(firstOf([aFunction("scoreGame(balls)"), lane])).to.eql(["Lane"]);
  });

  it("is public before private, a class before its instance, and a game before a player", () => {
    expect(firstOf([aClass("BowlingGame", { isPrivate: true }), game])).to.eql(["Game"]);
    expect(firstOf([aClass("theGame", { kind: "module" }), game])).to.eql(["Game"]);
    expect(firstOf([aClass("Player"), game])).to.eql(["Game"]);
  });

  it("is left open between equals", () => {
    expect(firstOf([game, other])).to.eql(["Game", "other.js"]);
  });
});
