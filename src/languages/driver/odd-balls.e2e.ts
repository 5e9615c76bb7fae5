// A ball that is no whole number must reach a scorer as the number that it is, in every language.
import { expect } from "chai";
import { javaClass, needsJava } from "../../../test/java";
import { needsPython, pythonClass } from "../../../test/python";
import { needsRuby, rubyClass } from "../../../test/ruby";
import { sharedSandbox } from "../../../test/scorers";
import { folderWith } from "../../../test/scratch";
import { openRunner } from "../open-runner";
import { BatchWriter, Step } from "../script";

/** What comes of offering 0.5, and then NaN. */
async function repliesOf(files: Record<string, string>) {
  const runner = await openRunner(folderWith(files), {}, sharedSandbox());
  try {
    const batch = new BatchWriter().offer(0.5).offer(NaN).step(Step.end).finish();
    const [replies] = await runner.play(batch, "together");
    return replies.map(({ kind, accident }) => {
      if (kind !== "thrown") return kind;
      return accident ? "crashed" : "refused";
    });
  } finally {
    runner.close();
  }
}

describe("A fraction, and NaN,", () => {
  describe("in Python", () => {
    needsPython({ isVital: true });
    it("are floats", async () => {
      const game = pythonClass({ roll: "if not pins >= 0: raise ValueError('no')" });
      expect(await repliesOf({ "game.py": game })).to.eql(["accepted", "refused"]);
    });
  });

  describe("in Ruby", () => {
    needsRuby({ isVital: true });
    it("are floats", async () => {
      const game = rubyClass({ roll: "raise ArgumentError unless pins >= 0" });
      expect(await repliesOf({ "game.rb": game })).to.eql(["accepted", "refused"]);
    });
  });

  describe("in Java", () => {
    needsJava({ isVital: true });
    it("are refused by an int", async () => {
      expect(await repliesOf({ "Game.java": javaClass() })).to.eql(["refused", "refused"]);
    });

    it("are given to a double", async () => {
      const game = javaClass().replace("int pins", "double pins").replace("(pins)", "((int) pins)");
      expect(await repliesOf({ "Game.java": game })).to.eql(["accepted", "accepted"]);
    });
  });
});
