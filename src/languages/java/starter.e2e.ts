import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { javaClass, needsJava } from "../../../test/java";
import { run } from "../../../test/run";
import { folderWith } from "../../../test/scratch";
import { STARTER } from "./starter";

let starter;

function runTests(cwd: string) {
  const [program, ...args] = starter.testCommand(".");
  return spawnSync(program, args, { cwd, encoding: "utf8" });
}

describe("The Java starter", () => {
  needsJava({ isVital: true });
  before(async () => (starter = await STARTER.filesFor(".")));

  it("has a first test that runs with only the JDK, and is red", () => {
    const { status, stdout } = runTests(folderWith(starter.files));
    expect(stdout).to.match(/^FAILED test_a_gutter_game_scores_0: .*Not written yet/);
    expect(status).to.equal(1);
  });

  it("takes the test of --as-test, which is red until the scorer is mended", async () => {
    const wrong = javaClass({ score: "if (at(0) == 10) return 0" });
    const cwd = folderWith({ ...starter.files, "BowlingGame.java": wrong });
    const { stdout } = await run(["check", ".", "--as-test", "--no-journal"], { cwd });
    const [test] = /^public void [^]*?^\}/m.exec(stdout)!;
    writeFileSync(join(cwd, "BowlingGameTest.java"), `public class BowlingGameTest { ${test} }`);
    expect(runTests(cwd).stdout).to.match(/^FAILED test_scores_.*AssertionError/);
    writeFileSync(join(cwd, "BowlingGame.java"), javaClass());
    expect(runTests(cwd).status).to.equal(0);
  });

  it("takes the test of --as-test for a scorer that is given its own frames", async () => {
    const noBonus = `import java.util.List;
      class BowlingGame {
        record Frame(List<Integer> balls) {}
        private int total;
        void addFrame(Frame frame) { for (int pins : frame.balls()) total += pins; }
        int score() { return total; } }`;
    const cwd = folderWith({ ...starter.files, "BowlingGame.java": noBonus });
    const { stdout } = await run(["check", ".", "--as-test", "--no-journal"], { cwd });
    const [test] = /^public void [^]*?^\}/m.exec(stdout)!;
    writeFileSync(join(cwd, "BowlingGameTest.java"), `public class BowlingGameTest { ${test} }`);
    expect(runTests(cwd).stdout).to.match(/^FAILED test_scores_.*AssertionError/);
  });
});
