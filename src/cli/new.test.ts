import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { entriesIn, failing, green, journalOf, started } from "../../test/journals";
import { made } from "../../test/new-attempt";
import { run } from "../../test/run";
import { folderWith, unwrapped } from "../../test/scratch";
import { slipOf } from "../practice/drills/drills";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

describe("new", () => {
  it("remembers its options, starts the clock and prints the next command", async () => {
    const { folder, stdout } = await made("--spec", "strict", "--minutes", "45");
    expect(JSON.parse(read(folder, "kata.json"))).to.include({ spec: "strict", minutes: 45 });
    expect(entriesIn(folder).map(({ kind }) => kind)).to.eql(["start"]);
    expect(stdout).to.match(/npx bowling-kata watch katas.attempt-1\n$/);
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

  it("names the flag that does not go with the others, and makes nothing", async () => {
    const cwd = folderWith();
    for (const [args, cause] of [
      ["--seed 3", "Add --drill"],
      ["--drill --seed 1.5", "a whole number"],
      ["--drill --spec strict", "leave out --spec"],
      ["--drill --constraint no-ifs", "leave out --constraint"],
      ["--drill --language python", "leave out --language"],
      ["--language python --style objects", "leave out --style"],
    ]) {
      const { status, stderr } = await run(["new", ...args.split(" ")], { cwd });
      expect([status, unwrapped(stderr).includes(cause)], args).to.eql([2, true]);
    }
    expect(readdirSync(cwd)).to.eql([]);
  });

  it("remembers a constraint, and says what it means and teaches", async () => {
    const { folder } = await made("--constraint", "no-loops");
    expect(JSON.parse(read(folder, "kata.json"))).to.include({ constraint: "no-loops" });
    expect(read(folder, "README.md")).to.match(/No `for`[^]*It teaches/);
  });

  it("makes the same drill from the same seed, and only the scorer depends on it", async () => {
    const [one, same, other] = await Promise.all(
      ["7", "7", "8"].map(async (seed) => (await made("--drill", "--seed", seed)).folder),
    );
    const differing = (a: string, b: string) =>
      readdirSync(a).filter((name) => name !== "journal.jsonl" && read(a, name) !== read(b, name));
    expect([differing(one, same), differing(one, other)]).to.eql([[], ["bowling-game.ts"]]);
    expect(entriesIn(one)[0]).to.have.keys("format", "kind", "at", "style", "spec", "drill");
  });

  it("aims a drill with no seed at the stage that held the learner up", async () => {
    const { cwd, folder } = await made();
    writeFileSync(
      join(folder, "journal.jsonl"),
      journalOf(started(0), failing(1, "in-a-row"), green(9)),
    );
    const { random } = Math;
    Math.random = () => 0.5;
    await run(["new", "--drill"], { cwd }).finally(() => (Math.random = random));
    const [{ drill }] = entriesIn(join(cwd, "katas", "attempt-2"));
    expect(slipOf(drill).stage).to.equal("in-a-row");
  });

  it("makes a neighbour when run from inside an attempt", async () => {
    const { cwd, folder } = await made();
    await run(["new"], { cwd: folder });
    expect(readdirSync(join(cwd, "katas"))).to.eql(["attempt-1", "attempt-2"]);
  });
});

describe("check, in an attempt made by new", () => {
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
});
