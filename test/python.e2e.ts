import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { needsPython, pythonClass } from "./python";
import { run } from "./run";
import { checkFiles, firstFailure, gameClass, stagesWith } from "./scorers";
import { folderWith } from "./scratch";
import { watching } from "./watching";

const NO_BONUSES = pythonClass({ score: "return sum(self.rolls)" });

describe("The commands, on Python", () => {
  needsPython({ isVital: true });

  it("new starts red, and watch follows it to green", async () => {
    const cwd = folderWith();
    await run(["new", "--language", "python"], { cwd });
    const watch = watching(cwd);
    await watch.until(/✗ open frames[^]*Not\s+written\s+yet/);
    writeFileSync(join(cwd, "katas", "attempt-1", "bowling_game.py"), pythonClass());
    await watch.until(/Green in/);
    watch.press("q");
    expect(await watch.exitCode()).to.equal(0);
  });

  it("check names a mistake, as it does for JavaScript", async () => {
    const ofPython = firstFailure(await checkFiles({ "game.py": NO_BONUSES }));
    const script = gameClass({ score: "return this.rolls.reduce((a, b) => a + b, 0)" });
    const { question, cause } = firstFailure(await checkFiles({ "a.js": script }));
    expect(cause.id).to.equal("no-bonuses");
    expect(ofPython).to.deep.include({ question, cause });
  });

  it("check blames a list on the class for shared state, and for nothing else", async () => {
    const source = pythonClass().replace(/def __init__.*\n.*/, "rolls = []");
    expect(stagesWith(await checkFiles({ "game.py": source }), "failed")).to.eql(["state"]);
  });

  it("check takes a raise for a refusal of an illegal ball, and not an IndexError", async () => {
    const withRoll = async (roll: string) => {
      const args = "check . --spec strict --topic illegal --seed 1 --format json".split(" ");
      const { stdout } = await run(args, { cwd: folderWith({ "game.py": pythonClass({ roll }) }) });
      return JSON.parse(stdout).attempts[0].stages[0].failure.rolls;
    };
    expect(await withRoll("if pins < 0: [][pins]")).to.eql([-1]);
    expect(await withRoll("if pins < 0: raise ValueError()")).not.to.include(-1);
  });
});
