import { execFile, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "chai";
import { copyProjectTo } from "./copy-of-project";
import { ROOT, folderWith, runProcess } from "./scratch";

const CHECK = ["check", "katas/attempt-1", "--topic", "state"];
const binOf = (copy) => join(copy, "bin", "bowling-kata.js");

function newCopy() {
  const copy = join(folderWith(), "my katas [2024]");
  copyProjectTo(copy);
  return copy;
}

describe("a checkout, in a folder with brackets in its name", () => {
  let copy;
  const run = (args, env = {}) => runProcess(args, { bin: binOf(copy), cwd: copy, env });
  const builtAt = () => fs.statSync(join(copy, "dist", "cli.js")).mtimeMs;
  const edit = (file, from, to) =>
    fs.writeFileSync(join(copy, file), fs.readFileSync(join(copy, file), "utf8").replace(from, to));
  /** Node's permissions bind the superuser too, as those of files would not. */
  function runReadOnly(args) {
    const flag = process.allowedNodeEnvironmentFlags.has("--permission")
      ? "--permission"
      : "--experimental-permission";
    const allowed = ["--allow-fs-read=*", "--allow-child-process", "--allow-worker"];
    const options = { cwd: copy, encoding: "utf8" };
    return spawnSync(process.execPath, [flag, ...allowed, binOf(copy), ...args], options);
  }

  before(() => (copy = newCopy()));

  it("builds itself, and gives a new attempt the types of bowling-kata", () => {
    expect(run(["new", "fresh"]).status).to.equal(0);
    fs.writeFileSync(
      join(copy, "katas", "fresh", "uses.ts"),
      'import { referenceScore } from "bowling-kata";\nexport const score: string = referenceScore([]);',
    );
    const tsc = [require.resolve("typescript/bin/tsc"), "-p", "katas/fresh"];
    const { stdout } = spawnSync(process.execPath, tsc, { cwd: copy, encoding: "utf8" });
    expect(stdout.match(/TS\d+/g), stdout).to.deep.equal(["TS2322"]);
  });

  it("treats a starter's class fields as the starter's own mocha command does", () => {
    // A field without a value exists only if fields are defined, and not merely assigned.
    const score = 'return "last" in this ? 0 : -1;';
    edit("katas/fresh/bowling-game.ts", /score\(\)[^}]*/, `last?: number; score() { ${score} `);
    edit("katas/fresh/bowling-game.ts", /throw .*/g, "");
    const mocha = run(["mocha", "--config", "katas/fresh/.mocharc.cjs"]);
    const { stdout } = run(["check", "katas/fresh", "--topic", "unfinished", "--format", "json"]);
    expect(mocha.stdout).to.include("1 passing");
    expect(JSON.parse(stdout).attempts[0].stages[0].failure.actual).to.equal(0);
  });

  it("runs when it is made read-only, and does not build for a mere change of times", () => {
    const before = builtAt();
    fs.utimesSync(join(copy, "src", "index.ts"), 1, 1);
    const { status, stderr } = runReadOnly(CHECK);
    expect(status, stderr).to.equal(0);
    expect([run(CHECK).status, builtAt()]).to.deep.equal([0, before]);
  });

  it("says so when it is read-only and out of date", () => {
    edit("src/cli/main.ts", "Judges a", "JUDGES A");
    const { status, stderr } = runReadOnly(CHECK);
    expect(stderr).to.include("can't be written to");
    expect(status).to.equal(2);
  });

  it("builds again after an edit, even if an earlier set-up was cut short", () => {
    const { pid } = spawnSync(process.execPath, ["-e", "0"]);
    fs.writeFileSync(join(copy, "dist", "set-up.lock"), String(pid));
    expect(run(["--help"]).stdout).to.include("JUDGES A");
  });

  it("gives no verdict from an old build when the source is broken", () => {
    fs.appendFileSync(join(copy, "src", "laws", "judge.ts"), "not code {");
    const { status, stdout, stderr } = run(CHECK);
    expect(stderr).to.include("does not build");
    expect([status, stdout]).to.deep.equal([2, ""]);
  });
});

describe("a checkout without packages", () => {
  /** A copy whose `npm` is this script, run in the copy's folder. */
  function copyWithNpm(script) {
    const copy = newCopy();
    fs.unlinkSync(join(copy, "node_modules"));
    const tools = folderWith({
      npm: `#!${process.execPath}\n${script}`,
      "npm.cmd": `@"${process.execPath}" "%~dp0npm"`,
    });
    fs.chmodSync(join(tools, "npm"), 0o755);
    return { copy, env: { ...process.env, PATH: tools + delimiter + process.env.PATH } };
  }
  const INSTALL = `const fs = require("fs"); fs.appendFileSync("installs", "*");
    const packages = ${JSON.stringify(join(ROOT, "node_modules"))};
    if (fs.mkdirSync("node_modules", { recursive: true }))
      for (const name of fs.readdirSync(packages).filter((name) => !name.startsWith(".")))
        fs.symlinkSync(packages + "/" + name, "node_modules/" + name, "junction");`;
  const installsIn = (copy) => fs.readFileSync(join(copy, "installs"), "utf8").length;

  it("installs once for two first commands, and both succeed", async () => {
    const { copy, env } = copyWithNpm(`setTimeout(() => { ${INSTALL} }, 500);`);
    const start = () =>
      new Promise((resolve) =>
        execFile(process.execPath, [binOf(copy), ...CHECK], { cwd: copy, env }, resolve),
      );
    expect(await Promise.all([start(), start()])).to.deep.equal([null, null]);
    expect(installsIn(copy)).to.equal(1);
  });

  it("does not take an install that failed half-way for a whole one", () => {
    const { copy, env } = copyWithNpm(`${INSTALL} process.exit(1);`);
    const runs = [1, 2].map(() => runProcess(CHECK, { bin: binOf(copy), cwd: copy, env }));
    expect(runs[1].stderr).to.include("could not be installed");
    expect([runs[0].status, runs[1].status, installsIn(copy)]).to.deep.equal([2, 2, 2]);
  });

  it("does not install through a link to another folder's packages", () => {
    const { copy, env } = copyWithNpm(INSTALL);
    const theirs = folderWith({ "chai/index.js": "" });
    fs.symlinkSync(theirs, join(copy, "node_modules"), "junction");
    const { status, stderr } = runProcess(CHECK, { bin: binOf(copy), cwd: copy, env });
    expect(stderr).to.include(`node_modules is a link to ${theirs}`);
    expect([status, fs.existsSync(join(copy, "installs"))]).to.deep.equal([2, false]);
  });
});
