import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { pythonTestCommand } from "../src/practice/starters/python";
import { needsPython, pythonClass } from "./python";
import { run } from "./run";
import { checkFiles, firstFailure, gameClass, stagesWith } from "./scorers";
import { ROOT, folderWith } from "./scratch";
import { watching } from "./watching";

const NO_BONUSES = pythonClass({ score: "return sum(self.rolls)" });

describe("The commands, on Python", () => {
  needsPython({ isVital: true });

  it("new starts red, and watch follows it to green", async () => {
    const cwd = folderWith();
    await run(["new", "--language", "python"], { cwd });
    const [python, ...args] = pythonTestCommand("katas/attempt-1");
    const ownTests = () => spawnSync(python, args, { cwd, encoding: "utf8" }).stderr;
    expect(ownTests()).to.match(/Ran 1 test[^]*FAILED/);

    const watch = watching(cwd);
    await watch.until(/✗ open frames[^]*Not\s+written\s+yet/);
    writeFileSync(join(cwd, "katas", "attempt-1", "bowling_game.py"), pythonClass());
    await watch.until(/Green in/);
    watch.press("q");
    expect(await watch.exitCode()).to.equal(0);
    expect(ownTests()).to.match(/Ran 1 test[^]*OK/);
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

  const room = () =>
    folderWith({
      "room/ann/game.py": pythonClass({ name: "AnnsGame" }),
      "room/bo/src/game.py": NO_BONUSES,
      "room/cy/game.js": gameClass(),
    });

  it("score --with plays a room of both languages", async () => {
    const args = ["score", "X 34", "--format", "json", "--with", "room"];
    const { attempts } = JSON.parse((await run(args, { cwd: room() })).stdout);
    expect(attempts.map(({ outcome }) => outcome)).to.eql(["agrees", "disagrees", "agrees"]);
  });

  it("review shows the source, and says what is left out", async () => {
    const cwd = room();
    expect((await run(["review", "room"], { cwd })).status).to.equal(0);
    expect(readFileSync(join(cwd, "review.html"), "utf8"))
      .to.include("AnnsGame")
      .and.include("for JavaScript and TypeScript only");
  });

  it("the manual's class for a function of the whole game passes", async () => {
    const page = readFileSync(join(ROOT, "docs", "python.md"), "utf8");
    const [, adapter] = /```python\n(from scoring[^]*?)```/.exec(page)!;
    const scoring = pythonClass()
      .replace(/^[^]*def score\(self\)/, "def score_game(rolls)")
      .replace("self.rolls", "rolls");
    const verdict = await checkFiles({ "game.py": adapter, "scoring.py": scoring });
    expect(verdict.outcome).to.equal("passed");
  });
});
