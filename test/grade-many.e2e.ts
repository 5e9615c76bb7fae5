import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { convert } from "xmlbuilder2";
import { FIVE_CLASSIC, GAME, HEAD } from "./graded";
import { ROOT, folderWith, runProcess } from "./scratch";

describe("a class whose tests go wrong", () => {
  it("has a row for everyone, and the sound ones agree", () => {
    const tests = {
      a: FIVE_CLASSIC,
      hangs: "for (;;);",
      b: FIVE_CLASSIC,
      exits: "process.exit(3);",
      hoards: "const all = []; for (;;) all.push(Array(1e6).fill(1));",
      unparsed: "it(",
      z: FIVE_CLASSIC,
    };
    const files = Object.entries(tests).flatMap(([name, text]) => [
      [`${name}/game.js`, GAME],
      [`${name}/game.test.js`, HEAD + text],
    ]);
    const cwd = folderWith(Object.fromEntries(files));
    const { status, stdout } = runProcess(["grade", ".", "--format=json"], { cwd });
    const { attempts } = JSON.parse(stdout);
    const passed = attempts.filter(({ outcome }) => outcome === "passed");
    expect(status).to.equal(1);
    expect(attempts.map(({ path }) => path)).to.have.members(Object.keys(tests));
    expect(passed.map(({ path }) => path)).to.eql(["a", "b", "z"]);
    for (const { caught } of passed) expect(caught).to.eql(passed[0].caught);
  });
});

describe("the manual's recipe for CI", () => {
  const manual = readFileSync(join(ROOT, "docs", "grading.md"), "utf8");
  const [, recipe] = /## In CI[^]*?```sh\n([^`]*)```/.exec(manual);

  before(function () {
    if (process.platform === "win32") this.skip();
  });

  /** The exit code, and whether check.xml and grade.xml are red. */
  function runOn(change) {
    const folder = folderWith();
    const cwd = join(folder, "student");
    symlinkSync(ROOT, join(folder, "bowling-kata"));
    cpSync(join(ROOT, "katas", "attempt-1"), cwd, { recursive: true });
    change(cwd);
    const { status } = spawnSync("sh", ["-ec", recipe], { cwd });
    const isRed = (file) => {
      const { testsuites } = convert(readFileSync(join(cwd, file), "utf8"), { format: "object" });
      return testsuites["@failures"] !== "0" || testsuites["@errors"] !== "0";
    };
    return [status, isRed("check.xml"), isRed("grade.xml")];
  }

  it("passes a model answer", () => {
    expect(runOn(() => {})).to.eql([0, false, false]);
  });

  it("fails a wrong scorer, and still grades its tests", () => {
    const wrong = "export class BowlingGame { roll(pins: number) {} score() { return 0; } }";
    expect(runOn((cwd) => writeFileSync(join(cwd, "bowling-game.ts"), wrong))).to.eql([
      1,
      true,
      false,
    ]);
  });

  it("fails weak tests of a right scorer", () => {
    const weaken = (cwd) => {
      writeFileSync(join(cwd, "properties.test.ts"), "");
      const tests = HEAD.replace(
        '{ Game } from "./game"',
        '{ BowlingGame as Game } from "./bowling-game"',
      );
      writeFileSync(join(cwd, "bowling-game.test.ts"), tests + FIVE_CLASSIC);
    };
    expect(runOn(weaken)).to.eql([1, false, true]);
  });
});
