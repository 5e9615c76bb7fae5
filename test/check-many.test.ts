import { join } from "node:path";
import { expect } from "chai";
import { CHECK } from "../src/check/check-task";
import { inPool, lanesFor } from "../src/check/pool";
import { run } from "./run";
import { gameClass } from "./scorers";
import { folderWith, unwrapped } from "./scratch";

const RIGHT = gameClass();
const NO_BONUS = gameClass({ score: "return this.rolls.reduce((a, b) => a + b, 0)" });
const ADDS_UP = gameClass({ score: "if (this.asked) return 0; this.asked = true" });
const MID_GAME = gameClass({ score: "if (this.rolls.length < 11) return NaN" });
const offBy = (points: number) =>
  gameClass({ score: `if (this.rolls[0] === 7 && this.rolls[1] === 1) return ${points}` });

const room = (attempts: Record<string, string>) =>
  folderWith(
    Object.fromEntries(Object.entries(attempts).map(([name, code]) => [`${name}/game.js`, code])),
  );

describe("checking many attempts", () => {
  describe("in a room with every kind of trouble", () => {
    const cwd = room({
      a: MID_GAME,
      b: MID_GAME,
      c: MID_GAME,
      d: ADDS_UP,
      e: NO_BONUS,
      f: NO_BONUS,
      g: gameClass({ roll: "while (pins === 10);" }),
      h: "class Game { roll( score() {} }",
      i: gameClass({ roll: "process.exit(0)" }),
      j: `Array.prototype.push = () => 0; Math.max = null; ${RIGHT}`,
      k: RIGHT,
      "l\u001b[2J": RIGHT,
    });
    const flags = ["--seed", "7"];

    it("gives each the verdict that it gets alone, in the order of the paths", async () => {
      const { status, stdout } = await run(["check", ".", "--format", "json", ...flags], { cwd });
      const { seed, attempts } = JSON.parse(stdout);
      expect([status, seed]).to.eql([1, 7]);
      expect(attempts.map(({ path }) => path[0]).join("")).to.equal("abcdefghijkl");
      expect(attempts.slice(6).map(({ outcome }) => outcome)).to.eql(
        "stopped unloadable stopped failed passed passed".split(" "),
      );
      for (const index of [4, 10]) {
        const alone = await run(["check", attempts[index].path, "--format", "json", ...flags], {
          cwd,
        });
        expect(attempts[index]).to.eql(JSON.parse(alone.stdout).attempts[0]);
      }
    });

    it("draws a matrix, then groups: commonest first, and mid-game after the real bugs", async () => {
      const { stdout } = await run(["check", ".", ...flags], { cwd });
      expect(stdout).to.match(/^✓ k +✓ ✓ ✓ ✓ ✓ ✓ ✓ ✓ ✓$/m);
      expect(stdout).to.match(/^✗ a +✓ ✓ ✓ ✓ ✓ ✓ ✓ ✗ ✓$/m);
      expect(stdout).to.match(/^✗ h +(· ){9} not loaded$/m);
      expect(unwrapped(stdout)).to.match(
        /2 × A spare earns no bonus e, f .* 1 × .* 3 × Right on finished games, .* a, b, c .* 2 × Stopped .* g roll\(\) never finished .* 1 × Could not be loaded h /,
      );
      expect(stdout).to.include("12 attempts: 2 passed, 4 with a mistake, 3 different only");
      expect(stdout).not.to.include("\u001b");
      expect(stdout.split("\n").filter((line) => line.length > 80)).to.eql([]);
    });
  });

  it("calls two unknown mistakes the same only if they give one answer to one game", async () => {
    const cwd = room({ a: offBy(500), b: offBy(600), c: offBy(500) });
    const { stdout } = await run(["check", ".", "--seed", "1"], { cwd });
    expect(unwrapped(stdout)).to.match(/2 × Fails "open frames".* a, c .* 1 × Fails .* b /);
  });

  it("exits with 0 when all pass, and keeps JUnit to one document", async () => {
    const { status, stdout } = await run(["check", "a", "b", "--format", "junit"], {
      cwd: room({ a: RIGHT, b: RIGHT }),
    });
    expect(status).to.equal(0);
    expect(stdout.match(/<testsuites? /g)).to.eql(["<testsuites ", "<testsuite ", "<testsuite "]);
  });

  it("gives hints by group, and every failure in full, on request", async () => {
    const { stdout } = await run(["check", ".", "--hint", "--all"], {
      cwd: room({ a: NO_BONUS, b: RIGHT }),
    });
    expect(stdout).to.match(/The rules give[^]*┌ open frames[^]*Hint: /);
  });

  it("ends with 2 and no verdict when a flag makes no sense for an attempt", async () => {
    const cwd = room(Object.fromEntries([..."abcdefghij"].map((name) => [name, RIGHT])));
    const { status, stdout, stderr } = await run(["check", ".", "--topic", "illegal"], { cwd });
    expect([status, stdout]).to.eql([2, ""]);
    expect(stderr).to.match(/^The classic spec does not ask about illegal balls/);
  });
});

describe("the pool", () => {
  it("takes a lane for each core, within its memory, and none that would not pay", () => {
    const plain = [
      [2, 8],
      [100, 1],
      [100, 2],
      [1000, 64],
    ];
    expect(plain.map(([items, cores]) => lanesFor(items, false, cores))).to.eql([1, 1, 2, 3]);
    expect(lanesFor(1000, true, 64)).to.equal(2);
  });

  it("hands on an error from another thread, by name", async () => {
    const path = join(room({ a: RIGHT }), "a");
    const attempts = Array(3).fill({ path, absolute: path });
    // This thread sits on its two items until a worker, which runs the real task, has ended.
    const workerEnded = new Promise((done) =>
      process.once("worker", (worker) => worker.once("exit", done)),
    );
    const waiting = { ...CHECK, run: () => workerEnded };
    const error = await inPool(waiting, attempts, { seed: 1, topics: ["illegal"] }, undefined, 3)
      .then(() => undefined)
      .catch((thrown) => thrown);
    expect(error?.name).to.equal("UsageError");
  });
});
