import { expect } from "chai";
import { testFor } from "../../explain/as-test";
import { JAVA_SYNTAX, testStyleOf } from "../../languages/java/syntax";
import { CodeWriter } from "./code";
import { usageOf } from "./usage";

describe("a test of a scorer that takes a ball at a time", () => {
  const game = { name: "Game", kind: "class", address: ["Game"], parameters: [], members: [] };
  const way = { ...game, takes: "ball", roll: "roll", score: "score", scoreIsMethod: true };
  const usage = usageOf(way, new CodeWriter(game, JAVA_SYNTAX, [game]));
  const codeFor = (failure) => testFor(failure, usage, "strict", testStyleOf("")).join("\n");

  it("rolls each ball of a game that is asked between balls", () => {
    const question = { kind: "between", rolls: [3, 4] };
    expect(codeFor({ question, expected: 7 })).to.include("game.roll(pins);");
  });

  it("offers NaN as the language writes it", () => {
    const question = { kind: "illegal", rolls: [], at: 0, ball: NaN };
    expect(codeFor({ question, expected: "throws" })).to.include("game.roll(Double.NaN);");
  });
});
