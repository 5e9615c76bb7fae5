import { execFile, spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "chai";
import { entriesIn } from "../../test/journals";
import { run } from "../../test/run";
import { checkPath, gameClass, stagesWith } from "../../test/scorers";
import { BIN, ROOT, folderWith, unwrapped } from "../../test/scratch";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

async function made(...args: string[]) {
  const cwd = folderWith();
  const { stdout } = await run(["new", ...args], { cwd });
  return { cwd, stdout, folder: join(cwd, "katas", "attempt-1") };
}

describe("new", () => {
  for (const style of ["classic", "interview", "objects"]) {
    it(`makes the ${style} starter, which has sound types and solves nothing`, async () => {
      const verdict = await checkPath((await made("--style", style)).folder, { types: true });
      expect(verdict.outcome).to.equal("failed");
      expect(stagesWith(verdict, "passed")).to.eql(["state", "types"]);
    });
  }

  it("writes an adapter with which the model interview answer passes", async () => {
    const { folder } = await made("--style", "interview");
    const model = join(ROOT, "katas", "attempt-2");
    for (const name of readdirSync(model).filter((name) => /^(?!adapter)[\w-]+\.ts$/.test(name)))
      writeFileSync(join(folder, name), read(model, name));
    expect(await checkPath(folder)).to.include({ outcome: "passed" });
  });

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

  it("remembers its options, starts the clock and prints the next command", async () => {
    const { folder, stdout } = await made("--spec", "strict", "--minutes", "45");
    expect(JSON.parse(read(folder, "kata.json"))).to.include({ spec: "strict", minutes: 45 });
    expect(entriesIn(folder).map(({ kind }) => kind)).to.eql(["start"]);
    expect(stdout).to.match(/npx bowling-kata watch katas.attempt-1\n$/);
  });

  it("gives each of several at once a number of its own, above the highest", async () => {
    const cwd = folderWith({ "katas/attempt-9/mine.ts": "" });
    await Promise.all(
      [1, 2, 3].map(() => promisify(execFile)(process.execPath, [BIN, "new"], { cwd })),
    );
    expect(readdirSync(join(cwd, "katas"))).to.have.members(
      [9, 10, 11, 12].map((n) => `attempt-${n}`),
    );
  });

  it("never overwrites", async () => {
    const cwd = folderWith({ "katas/monday/bowling-game.ts": "mine" });
    const { status, stderr } = await run(["new", "monday"], { cwd });
    expect([status, readdirSync(join(cwd, "katas", "monday"))]).to.eql([2, ["bowling-game.ts"]]);
    expect(stderr).to.include("is there already");
  });

  it("makes nothing of a bad name or option", async () => {
    const cwd = folderWith();
    for (const args of [["../up"], ["a/b"], [""], ["nul"], ["--minutes", "0"], ["--style", "oo"]])
      expect((await run(["new", ...args], { cwd })).status, String(args)).to.equal(2);
    expect(readdirSync(cwd)).to.eql([]);
  });

  it("makes a neighbour when run from inside an attempt", async () => {
    const { cwd, folder } = await made();
    await run(["new"], { cwd: folder });
    expect(readdirSync(join(cwd, "katas"))).to.eql(["attempt-1", "attempt-2"]);
  });
});

describe("check, in an attempt made by new", () => {
  const solve = (folder: string) =>
    writeFileSync(join(folder, "bowling-game.ts"), `export ${gameClass({ name: "BowlingGame" })}`);
  const secondsToGreen = async (cwd: string) =>
    JSON.parse((await run(["history", "--format", "json"], { cwd })).stdout).attempts[0]
      .secondsToGreen;

  it("takes the attempt last made, and says so", async () => {
    const { cwd } = await made("zebra");
    await run(["new", "ant"], { cwd });
    expect((await run(["check"], { cwd })).stderr).to.match(/Taking katas.ant,/);
  });

  it("lists the attempts and suggests new, if new made none", async () => {
    const { status, stderr } = await run(["check"], {
      cwd: folderWith({ "katas/old/game.js": "" }),
    });
    expect(status).to.equal(2);
    expect(stderr).to.match(/katas.old\n[^]*bowling-kata new/);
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
    await run(["check"], { cwd });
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
