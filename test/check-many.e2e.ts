import { expect } from "chai";
import { NO_BONUS, room } from "./review-room";
import { run } from "./run";
import { gameClass } from "./scorers";
import { unwrapped } from "./scratch";

const RIGHT = gameClass();
const ADDS_UP = gameClass({ score: "if (this.asked) return 0; this.asked = true" });
const MID_GAME = gameClass({ score: "if (this.rolls.length < 11) return NaN" });

describe("checking a room with every kind of trouble", () => {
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
