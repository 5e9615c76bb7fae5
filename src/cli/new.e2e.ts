import { execFile, spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "chai";
import { entriesIn } from "../../test/journals";
import { made } from "../../test/new-attempt";
import { run } from "../../test/run";
import { checkPath, gameClass, sharedSandbox, stagesWith } from "../../test/scorers";
import { BIN, ROOT, folderWith, unwrapped } from "../../test/scratch";
import { gradeTests } from "../grade/grade";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** Puts a model answer's source in the place of the stub. The adapter that `new` wrote stays. */
function answer(folder: string, model: string) {
  const from = join(ROOT, "katas", model);
  for (const name of readdirSync(from).filter((name) => /^(?!adapter)[\w-]+\.ts$/.test(name)))
    writeFileSync(join(folder, name), read(from, name));
}

describe("new", () => {
  for (const style of ["classic", "interview", "objects"]) {
    it(`makes the ${style} starter, which has sound types and solves nothing`, async () => {
      const verdict = await checkPath((await made("--style", style)).folder, { types: true });
      expect(verdict.outcome).to.equal("failed");
      expect(stagesWith(verdict, "passed")).to.eql(["types"]);
    });
  }

  for (const spec of ["classic", "strict", "exercism"]) {
    it(`writes an adapter with which the model interview answer passes ${spec}`, async () => {
      const { folder } = await made("--style", "interview", "--spec", spec);
      answer(folder, "attempt-2");
      expect(await checkPath(folder, { types: true })).to.include({ outcome: "passed" });
    });
  }

  for (const type of ["commonjs", "module"]) {
    it(`gives a command that runs just the first test, in a ${type} project with no tsconfig`, async () => {
      const cwd = folderWith({ "package.json": JSON.stringify({ type }) });
      symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
      await run(["new"], { cwd });
      const [, words] = /^npx mocha (.*)/m.exec(read(cwd, "katas", "attempt-1", "README.md"));
      const args = [require.resolve("mocha/bin/mocha.js"), ...words.split(" ")];
      const { stdout } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
      expect(stdout).to.match(/0 passing.*\s+1 failing[^]*Not written yet/);
    });
  }

  it("gives each of several at once a number of its own, above the highest", async () => {
    const cwd = folderWith({ "katas/attempt-9/mine.ts": "" });
    await Promise.all(
      [1, 2, 3].map(() => promisify(execFile)(process.execPath, [BIN, "new"], { cwd })),
    );
    expect(readdirSync(join(cwd, "katas"))).to.have.members(
      [9, 10, 11, 12].map((n) => `attempt-${n}`),
    );
  });

  it("makes a Python starter that is checked, and whose brief runs its test", async () => {
    const { cwd, folder } = await made("--language", "python");
    expect(stagesWith(await checkPath(folder), "passed")).to.eql([]);
    const [program, ...args] = /^py.* -m .*/m.exec(read(folder, "README.md"))[0].split(" ");
    const { stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8" });
    expect(stdout + stderr).to.match(/Not written yet[^]*(Ran 1 test|1 failed)/);
  });
});

describe("a brief, typed literally", () => {
  it("gives right tests in the interview style's steps", async () => {
    const { folder } = await made("--style", "interview");
    const tests = [...read(folder, "README.md").matchAll(/`(.*)` scores (\d+)/g)]
      .filter(([, rolls]) => rolls.includes("Array"))
      .map(
        ([, rolls, score]) =>
          `it("${score}", () => { expect(bowlingScore(${rolls})).to.equal(${score}); });`,
      );
    appendFileSync(join(folder, "bowling-score.test.ts"), tests.join("\n"));
    const grade = await gradeTests({ path: "a", absolute: folder }, {}, sharedSandbox());
    expect(grade).to.deep.include({ counted: 6, wrongTests: [] });
  });
});

describe("check, in an attempt made by new", () => {
  const solve = (folder: string) =>
    writeFileSync(join(folder, "bowling-game.ts"), `export ${gameClass({ name: "BowlingGame" })}`);
  const secondsToGreen = async (cwd: string) =>
    JSON.parse((await run(["history", "--format", "json"], { cwd })).stdout).attempts[0]
      .secondsToGreen;

  it("counts a drill's failure as a hint while no test is red", async () => {
    const { cwd, folder } = await made("--drill");
    for (let times = 0; times < 2; times++) await run(["check"], { cwd });
    expect(entriesIn(folder).map(({ kind }) => kind)).to.eql(["start", "run", "hint", "run"]);
  });

  it("mentions a red test that it ran", async () => {
    const { cwd, folder } = await made("--drill");
    appendFileSync(
      join(folder, "bowling-game.test.ts"),
      `it("mine", () => expect(1).to.equal(2));`,
    );
    expect(unwrapped((await run(["check"], { cwd })).stderr)).to.include('Your test "mine" is red');
  });

  it("records each run, and a hint once, unless told not to", async () => {
    const { cwd, folder } = await made();
    for (const flag of ["--hint", "--hint", "--no-journal"]) await run(["check", flag], { cwd });
    expect(entriesIn(folder).map(({ kind }) => kind)).to.eql(["start", "run", "hint", "run"]);
  });

  it("goes green only with the whole spec and the learner's tests", async () => {
    const { cwd, folder } = await made("--spec", "strict");
    solve(folder);
    expect((await run(["check", "--spec", "classic"], { cwd })).status).to.equal(0);
    writeFileSync(join(folder, "kata.json"), "{}");
    expect((await run(["check", "--topic", "state"], { cwd })).status).to.equal(0);
    writeFileSync(join(folder, "more.test.ts"), 'it.only("passes", () => {});');
    expect(unwrapped((await run(["check"], { cwd })).stderr)).to.include(
      "not green: an .only is left",
    );
    expect(await secondsToGreen(cwd)).to.equal(null);

    writeFileSync(join(folder, "more.test.ts"), 'it("passes", () => {});');
    expect((await run(["check"], { cwd })).stderr).to.match(/debrief[^]*bowling-kata history/);
    expect(await secondsToGreen(cwd)).to.be.a("number");
  });

  it("gives the same verdict when the journal can't be added to", async () => {
    const { cwd, folder } = await made();
    solve(folder);
    appendFileSync(join(folder, "journal.jsonl"), '{"format":2}\n');
    const { status, stderr } = await run(["check"], { cwd });
    expect([status, entriesIn(folder).length]).to.eql([0, 2]);
    expect(unwrapped(stderr)).to.include("newer");
  });
});
