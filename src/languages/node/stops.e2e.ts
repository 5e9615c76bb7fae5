import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "chai";
import { IMPATIENT, checkSource, gameClass, stagesWith } from "../../../test/scorers";
import { BIN, folderWith } from "../../../test/scratch";

const ESCAPE = `require.constructor("return process")()`;

const STOPS = {
  "a loop on load": [`${gameClass()} for (;;);`, /^Loading game\.js never finished/],
  "a loop in the constructor": [
    gameClass({ made: "for (;;);" }),
    /^The constructor never finished .* at game\.js:2/,
  ],
  "a loop in roll, with a flood of output": [
    gameClass({ roll: "while (pins === 7) console.log(pins)" }),
    /^roll\(\) never finished .* on ball 3 of \[1, 8, 7\]/,
  ],
  "an endless chain of promises": [
    gameClass({
      score: "if (!Game.again) (Game.again = () => void Promise.resolve().then(Game.again))()",
    }),
    /^A chain of promises in game\.js never finished/,
  ],
  "runaway recursion": [
    gameClass({ score: "this.score()" }),
    /^score\(\) ran out of stack .* at game\.js:4 after ball 20/,
  ],
  "runaway memory": [
    gameClass({ roll: "for (;;) this.rolls.push(new Array(1e5).fill(pins))" }),
    /^roll\(\) used over 320 MB/,
  ],
  "runaway memory outside the heap": [
    gameClass({ roll: "for (;;) this.rolls.push(new Uint8Array(1e7).fill(1))" }),
    /^roll\(\) used over 320 MB/,
  ],
  "process.exit(0), even if caught": [
    gameClass({ score: "try { process.exit(0); } catch {}" }),
    /^score\(\) called process\.exit\(\) at game\.js:4/,
  ],
  "process.exit(0) on load": [
    `${gameClass()} require("process").exit(0);`,
    /^Loading game\.js called process\.exit\(\) at game\.js:6/,
  ],
  "the end of the real process": [
    gameClass({ roll: `${ESCAPE}.exit(0)` }),
    /^The process that it ran in ended with exit code 0, and the harness could not see why/,
  ],
  "a throw in a listener": [
    gameClass({
      made: "const it = new EventTarget(); it.addEventListener('a', () => { throw new Error('late'); }); it.dispatchEvent(new Event('a'));",
    }),
    /^A callback threw at game\.js:2, and nothing caught it \(Error: late\)/,
  ],
  "memory that many games add up to": [
    gameClass({ made: "(Game.kept ??= []).push(new Uint8Array(1e5).fill(1))" }),
    /^Over many games, memory in use grew past the harness's limit of 320 MB/,
  ],
};

describe("an accident that ends a check", () => {
  for (const [accident, [source, sentence]] of Object.entries(STOPS)) {
    it(`is stopped and placed: ${accident}`, async () => {
      const verdict = await checkSource(source, sentence.source.includes("never") ? IMPATIENT : {});
      expect(verdict.message).to.match(sentence);
      expect([verdict.outcome, stagesWith(verdict, "passed")]).to.deep.equal(["stopped", []]);
    });
  }

  it("leaves earlier stages standing, and later ones not run", async () => {
    const verdict = await checkSource(
      gameClass({ score: "while (this.rolls.length < 20);" }),
      IMPATIENT,
    );
    expect(verdict.message).to.match(/^score\(\) never finished .* after ball 19/);
    expect(verdict.stages.map(({ status }) => status[0]).join("")).to.equal("ppfnnnnnn");
    expect(verdict.tried.scenarios).to.be.above(0);
  });

  it("is told from slowness, which meets the overall limit", async () => {
    const slow = gameClass({ score: "for (const end = Date.now() + 20; Date.now() < end; );" });
    const verdict = await checkSource(slow, { timeout: 1 });
    expect(verdict.message).to.equal(
      "It was still at work after 1 s, the limit; allow more with --timeout 5.",
    );
    expect([verdict.outcome, stagesWith(verdict, "failed")]).to.deep.equal(["stopped", []]);
  });

  it("is not a scorer that keeps every game, even over --thorough", async () => {
    const keeper = gameClass({ made: "(Game.all ??= []).push(this)" });
    const { outcome, message } = await checkSource(keeper, { thorough: true });
    expect(outcome, message).to.equal("passed");
  });

  it("is not a suspension that outlasts the time limits", async function () {
    if (process.platform === "win32") this.skip();
    const slowOnce = "for (const end = Date.now() + 1000; Date.now() < end; );";
    const folder = folderWith({ "game.js": slowOnce + gameClass() });
    const args = [BIN, "check", folder, "--topic", "unfinished", "--timeout", "12"];
    const check = spawn(process.execPath, args, {
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
    });
    const ended = once(check, "exit");
    // Its first line of progress shows that the clock has started.
    await once(check.stderr, "data");
    process.kill(-check.pid, "SIGSTOP");
    await pause(12_500);
    process.kill(-check.pid, "SIGCONT");
    expect(await ended).to.deep.equal([0, null]);
  });
});
