import { expect } from "chai";
import { TestText } from "./test-text";

describe("the text of an attempt's tests", () => {
  it("uses what it calls or reads, and not what a title or a comment names", () => {
    const tests = new TestText(
      `// game.draft()\n# game.old()\nit("total()", () => game.score, bowl(3));`,
    );
    const used = ["draft", "old", "total", "score", "bowl"].filter((name) => tests.uses(name));
    expect(used).to.eql(["score", "bowl"]);
  });

  it("gives the literals of a call, in any of the languages", () => {
    const calls = [
      "score([[10], [3, 4]])",
      "score(((10,), (3, 4)))",
      "score(new int[][] {{10}, {3, 4}})",
      "score(List.of(Arrays.asList(10), List.of(3, 4)))",
      "score.new([[10], [3, 4]])",
    ];
    for (const call of calls)
      expect(new TestText(call).literalCalls("score"), call).to.eql([[[[10], [3, 4]]]]);
  });

  it("passes over a call whose arguments are worked out", () => {
    const tests = new TestText('score(["X"].concat(rest)); score("X" * 12)');
    expect([tests.literalCalls("score"), tests.givesArgumentsTo("score")]).to.eql([[], true]);
  });
});
