import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { playOnce } from "../../../test/playing";
import { run } from "../../../test/run";
import { checkPath, gameClass, stagesWith } from "../../../test/scorers";
import { folderWith } from "../../../test/scratch";
import { command, speaking } from "../../../test/speaking";
import { watching } from "../../../test/watching";

const play = (first: string) => playOnce(speaking(first), { command }, { patienceMs: 700 });

describe("--command, at length", () => {
  it("checks a program on every stage, and sees state that its games share", async () => {
    const shared = gameClass({ made: "this.rolls = ALL; ALL.length = 0;" }) + "const ALL = [];";
    const verdict = await checkPath(speaking("", shared), { command });
    expect(stagesWith(verdict, "failed")).to.eql(["state"]);
    expect(stagesWith(verdict, "passed")).to.have.length(8);
  });

  it("plays a program that holds back its replies until its input ends", async () => {
    const { reply, notes } = await play(`flush = () => {}; lines.once("close", () => {
      process.stdout.write(replies); replies = ""; })`);
    expect(reply).to.equal(40);
    expect(notes[0]).to.include("flush its output");
  });

  it("says that a program never replied", async () => {
    expect((await play("return")).message).to.include('gave no reply to "new 0" within 2.1 s');
  });

  it("says that logging ran into a reply", async () => {
    const { message } = await play(`if (pins === "7") replies += "seven"`);
    expect(message).to.match(/"seven= ok".*end logging with a newline/);
  });

  it("works in score --with, review and watch", async () => {
    const cwd = speaking("", gameClass({ score: "if (this.rolls[0] === 10) return 77" }));
    const scored = await run(["score", "X 34", "--with", ".", "--command", command], { cwd });
    expect([scored.status, scored.stdout.includes("77")]).to.eql([1, true]);

    const page = join(folderWith(), "review.html");
    await run(["review", ".", "--command", command, "--out", page], { cwd });
    expect(readFileSync(page, "utf8")).to.include("driver.cjs");

    const watch = watching(cwd, ".", "--command", command, "--format", "json");
    await watch.until(/"outcome":"failed"/);
    writeFileSync(join(cwd, "driver.cjs"), readFileSync(join(speaking(), "driver.cjs")));
    await watch.until(/"outcome":"passed"/);
  });
});
