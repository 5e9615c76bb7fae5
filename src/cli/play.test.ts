import { expect } from "chai";
import { readGame } from "../bowling/notation/read-game";
import { referenceScore } from "../bowling/reference";
import { inkFor } from "../report/parts/ink";
import { matchText } from "../report/play/match-text";
import { run } from "../../test/run";
import { folderWith, runProcess } from "../../test/scratch";

const play = (...args: string[]) => run(["play", ...args]);

describe("play", () => {
  it("plays two by default, names the winner, and replays from the seed that it prints", async () => {
    const { stdout } = await play();
    const cards = stdout.split("\n\n").map((block) => block.split("\n"));
    const totals = cards.slice(0, -1).map(([, , marks]) => referenceScore(readGame(marks).rolls));

    expect([cards[0][0], cards[1][0]]).to.deep.equal([`Ann: ${totals[0]}`, `Bo: ${totals[1]}`]);
    expect(cards[2][0]).to.contain(totals[0] >= totals[1] ? "Ann" : "Bo");
    expect(cards[2][0]).to.contain(Math.max(...totals));
    expect((await play("--seed", /--seed (\d+)/.exec(stdout)[1])).stdout).to.equal(stdout);
  });

  it("is a command of the built package, wherever the user stands", () => {
    const { status, stdout } = runProcess(["play", "Cy", "--seed", "7"], { cwd: folderWith() });
    expect(stdout).to.contain("Cy wins").and.contain("Replay: npx bowling-kata play --seed 7 Cy");
    expect(status).to.equal(0);
  });

  it("keeps names as text, and tells namesakes apart", async () => {
    const { stdout } = await play("Cy", "\x1b[2J", "Cy", "--seed", "1");
    expect(stdout).to.contain("Cy (1):").and.contain("Cy (3):").and.not.contain("\x1b");
  });

  it("refuses a seed that is no whole number", async () => {
    const { status, stderr } = await play("--seed", "lucky");
    expect([status, stderr.includes("a whole number")]).to.deep.equal([2, true]);
  });

  it("announces a tie", () => {
    const tied = ["Ann", "Bo"].map((name) => ({ name, rolls: Array(12).fill(10), total: 300 }));
    const text = matchText(tied, tied, { ink: inkFor(false), width: 80 });
    expect(text).to.contain("It's a tie: Ann and Bo have 300 each.");
  });
});
