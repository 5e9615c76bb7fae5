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

  it("reads a call that has no brackets, up to the end of its line or block", () => {
    const tests = new TestText(
      `it "calls .roll 9" do\n  game.roll 3, 4 # open\n  2.times { subject.roll [10] }\n  Game.new rolls\nend`,
    );
    expect(tests.literalCalls("roll")).to.eql([[3, 4], [[10]]]);
    expect(tests.givesArgumentsTo("Game")).to.equal(true);
  });

  it("takes described_class for the class that is described", () => {
    const tests = new TestText(
      `describe Frame do described_class.new(1) end\ndescribe Kata::Game do described_class.new("X") end`,
    );
    expect([tests.literalCalls("Frame"), tests.literalCalls("Game")]).to.eql([[[1]], [["X"]]]);
  });

  it("reads lists of words, and lists that are repeated or joined", () => {
    const tests = new TestText("score(%w[X 7 /]); score([10] + [3, 4] * 2); score([[1, 2]] * 2)");
    expect(JSON.stringify(tests.literalCalls("score").flat())).to.equal(
      '[["X","7","/"],[10,3,4,3,4],[[1,2],[1,2]]]',
    );
  });

  it("passes over a call whose arguments are worked out", () => {
    const tests = new TestText('score(["X"].concat(rest)); score("X" * 12)');
    expect([tests.literalCalls("score"), tests.givesArgumentsTo("score")]).to.eql([[], true]);
  });
});
