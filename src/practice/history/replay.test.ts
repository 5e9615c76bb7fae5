import { join } from "node:path";
import { writeFileSync } from "node:fs";
import { expect } from "chai";
import fc from "fast-check";
import { attemptWithSteps, failing, green } from "../../../test/journals";
import { run } from "../../../test/run";
import { gameClass } from "../../../test/scorers";
import { folderWith, unwrapped } from "../../../test/scratch";
import { readJournal } from "../journal/journal";
import { changesBetween } from "./changes";
import { replayOf } from "./replay";
import { stepsOf } from "./steps";

const file = (name: string, text: string) => ({ file: name, isTest: false, text });

const ATTEMPT = () =>
  attemptWithSteps(
    [failing(1, "open", { tests: "red" }), "a\nb\nc\nd\ne\nf\ng"],
    [failing(2, "spare", { tests: "green", passed: ["open"] }), "a\nB\nc"],
    [failing(3, "open", { tests: "red" }), "a\nB\nC\u001b[2J"],
    [failing(5, "open", { tests: "red" })],
    [green(8), "1\n2\n3\n4\n5\n6\n7\n8\n9"],
  );

describe("the changes between two snapshots", () => {
  it("number each line as its own file does", () => {
    const text = fc.array(fc.constantFrom("a", "b", "c"), { minLength: 1 });
    const numbersAreTrue = fc.property(text, text, (before, after) => {
      const [change] = changesBetween(
        [file("f", before.join("\n"))],
        [file("f", after.join("\n"))],
      );
      for (const { sign, number, text } of change?.hunks.flat() ?? [])
        expect((sign === "-" ? before : after)[number - 1]).to.equal(text);
      expect(change ? change.added - change.removed : 0).to.equal(after.length - before.length);
    });
    fc.assert(numbersAreTrue, { seed: 1 });
  });

  it("are none where only the ends of lines differ", () => {
    expect(changesBetween([file("f", "a\nb\n")], [file("f", "a\r\nb")])).to.eql([]);
  });

  it("tell a file that was renamed from one that came or went", () => {
    const changes = changesBetween(
      [file("a", "1"), file("b", "2")],
      [file("c", "1"), file("d", "3")],
    );
    expect(changes.map(({ file, kind, added, removed }) => [file, kind, added, removed])).to.eql([
      ["c", "renamed", 0, 0],
      ["d", "new", 1, 0],
      ["b", "deleted", 0, 1],
    ]);
  });
});

describe("the steps worth a discussion", () => {
  it("are the break, the largest that is known, and the end of the longest time in red", () => {
    const folder = folderWith(ATTEMPT());
    const steps = replayOf(stepsOf(readJournal(folder).entries, folder));
    expect(steps.map(({ broke }) => broke.length)).to.eql([0, 0, 1, 0, 0]);
    expect(steps.filter(({ isLargest }) => isLargest).map(({ number }) => number)).to.eql([2]);
    expect(steps.map(({ secondsInRed }) => secondsInRed ?? 0)).to.eql([0, 0, 0, 0, 300]);
  });
});

describe("history --run", () => {
  const history = (...args: string[]) =>
    run(["history", ".", ...args], { cwd: folderWith(ATTEMPT()) });

  it("shows the diff as text, and what it did", async () => {
    const { stdout } = await history("--run", "3");
    expect(stdout).to.include("Tests  red (before: green)").and.include("Lost   open frames");
    expect(stdout).to.include("   3 - c\n   3 + C\\u001b[2J");
  });

  it("says where there is no code, and what the next diff is counted from", async () => {
    expect((await history("--run", "4")).stdout).to.include("No code was kept for this run.");
    expect(unwrapped((await history("--run", "5")).stdout)).to.include("changes since run 3");
    expect(JSON.parse((await history("--run", "4", "--format", "json")).stdout).changes).to.equal(
      null,
    );
  });

  it("refuses a run that is not there", async () => {
    for (const [number, why] of [
      ["6", "has 5 runs"],
      ["0", "counted from 1"],
    ]) {
      const { status, stderr } = await history("--run", number);
      expect([status, stderr.includes(why)], stderr).to.eql([2, true]);
    }
  });

  it("has the code that check was given", async () => {
    const cwd = folderWith(ATTEMPT());
    writeFileSync(join(cwd, "game.js"), gameClass({ roll: "pins = 0" }));
    await run(["check", ".", "--seed", "5"], { cwd });
    const { stdout } = await run(["history", ".", "--run", "6", "--format", "json"], { cwd });
    const { seed, changes } = JSON.parse(stdout);
    expect(seed).to.equal(5);
    expect(changes[0].diff.join("\n")).to.include("+  roll(pins) { pins = 0;");
  });
});
