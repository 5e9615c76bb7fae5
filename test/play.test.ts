import { spawnSync } from "node:child_process";
import { expect } from "chai";
import { readGame } from "../src/bowling/notation/read-game";
import { referenceScore } from "../src/bowling/reference";
import { inkFor } from "../src/report/parts/ink";
import { matchText } from "../src/report/play/match-text";
import { ROOT } from "./scratch";

const play = (...args: string[]) =>
  spawnSync(process.execPath, ["-r", "ts-node/register", "src/cli/play.ts", ...args], {
    cwd: ROOT,
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: "1" },
  });

describe("play", () => {
  it("plays two by default, names the winner, and replays from the seed that it prints", () => {
    const { stdout } = play();
    const cards = stdout.split("\n\n").map((block) => block.split("\n"));
    const totals = cards.slice(0, -1).map(([, , marks]) => referenceScore(readGame(marks).rolls));

    expect([cards[0][0], cards[1][0]]).to.deep.equal([`Ann: ${totals[0]}`, `Bo: ${totals[1]}`]);
    expect(cards[2][0]).to.contain(totals[0] >= totals[1] ? "Ann" : "Bo");
    expect(cards[2][0]).to.contain(Math.max(...totals));
    expect(play("--seed", /--seed (\d+)/.exec(stdout)[1]).stdout).to.equal(stdout);
  });

  it("keeps names as text, and tells namesakes apart", () => {
    const { stdout } = play("Cy", "\x1b[2J", "Cy", "--seed", "1");
    expect(stdout).to.contain("Cy (1):").and.contain("Cy (3):").and.not.contain("\x1b");
  });

  it("refuses a seed that is no whole number", () => {
    const { status, stderr } = play("--seed", "lucky");
    expect([status, stderr.includes("a whole number")]).to.deep.equal([2, true]);
  });

  it("announces a tie", () => {
    const tied = ["Ann", "Bo"].map((name) => ({ name, rolls: Array(12).fill(10), total: 300 }));
    const text = matchText(tied, tied, { ink: inkFor(false), width: 80 });
    expect(text).to.contain("It's a tie: Ann and Bo have 300 each.");
  });
});
