import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { launchOrSkip } from "../../test/browser";
import { LIST, RUNNING_TOTAL, withSlip } from "../../test/natural-scorers";
import { run } from "../../test/run";
import { IMPATIENT, checkSource, firstFailure, gameClass } from "../../test/scorers";
import { folderWith, unwrapped } from "../../test/scratch";
import { watching } from "../../test/watching";
import { STARTER } from "../languages/python/starter";

const ONE_BALL_OWED = withSlip(RUNNING_TOTAL, ["push(2)", "push(1)"]);

async function checked(source: string | Buffer, ...flags: string[]) {
  const cwd = folderWith({ "mine/game.js": source });
  const { stdout } = await run(["check", "mine", "--seed", "1", ...flags], { cwd });
  expect(readFileSync(join(cwd, "mine/game.js"))).to.eql(Buffer.from(source));
  return stdout;
}

const failureIn = (json: string) =>
  JSON.parse(json).attempts[0].stages.find(({ failure }) => failure).failure;

describe("the line of a mistake", () => {
  it("is where a NaN arose, with what was read", async () => {
    const text = await checked(LIST);
    expect(text).to.include(
      "  game.js:11 │ else { total += r[i] + r[i + 1]; i += 2; }\n             │                 ^^^^\n",
    );
    expect(unwrapped(text)).to.include("there are 2 balls, and this asks for the 3rd.");
    expect(failureIn(await checked(LIST, "--format", "json")).place).to.eql({
      file: "game.js",
      line: 11,
    });
  });

  it("is the loop that never ends", async () => {
    const verdict = await checkSource(gameClass({ roll: "while (pins === 10) {}" }), IMPATIENT);
    expect([verdict.outcome, verdict.place.line]).to.eql(["stopped", 3]);
  });

  it("is sought for a wrong number only on request", async () => {
    const plain = failureIn(await checked(ONE_BALL_OWED, "--format", "json"));
    expect([plain.place, plain.miscounted]).to.eql([undefined, [{ ball: 2, by: -1 }]]);
    const hinted = await checked(ONE_BALL_OWED, "--hint");
    expect(hinted).to.include("game.js:7 │").and.not.include("push(2)");
  });

  it("keeps the edit in view at the end of a long condition", async () => {
    const long = "pins === 10 && Number.isInteger(pins) && Number.isSafeInteger(this.total)";
    const source = withSlip(RUNNING_TOTAL, ["this.first === null && pins === 10", long]);
    expect(await checked(source, "--hint=2")).to.match(/\+ .*&& this.first === null/);
  });

  it("comes with the edit and what was proven, however the file was saved", async () => {
    const windows = `\uFEFF${ONE_BALL_OWED.replaceAll("\n", "\r\n")}`;
    const texts = [];
    for (const source of [ONE_BALL_OWED, windows, Buffer.from(windows, "utf16le")])
      texts.push(await checked(source, "--hint=2"));
    expect(texts[0]).to.match(
      /the strike stage passes.*\n {2}game.js:7 - .*push\(1\).*\n.*push\(2\)/,
    );
    expect(new Set(texts).size).to.equal(1);
  });

  it("is that of an edit which a check then bears out", async () => {
    const source = gameClass()
      .replace("? at(2) : 0", "? this.bonus(i, at(0) === 10) : 0")
      .replace(
        "roll(",
        "bonus(i, isStrike) { return (this.rolls[i + 2] ?? 0) * Number(!isStrike); } roll(",
      );
    const { mends } = firstFailure(await checkSource(source, { hint: 1 }));
    expect(mends).not.to.eql([]);
    for (const { before, after } of mends)
      expect((await checkSource(source.replace(before[0], after[0]))).outcome).to.equal("passed");
  });

  it("gives way to a general tip where no edit is proven", async () => {
    const text = await checked(
      gameClass({ score: "return Math.hypot(...this.rolls)" }),
      "--hint=2",
    );
    expect(text).to.include("General tip:").and.not.include("With this change");
  });

  it("is sought by watch at the press of h, which is no run", async () => {
    const cwd = folderWith({ "mine/game.js": ONE_BALL_OWED });
    const watch = watching(cwd, "mine");
    expect(await watch.until(/^── .*\n/m)).not.to.include("game.js:7");
    watch.press("h");
    expect(await watch.until(/game.js:7 │/)).not.to.include("──");
    watch.press("h");
    await watch.until(/push\(2\)/);
  });

  it("is marked in a review's source, and not before the verdict is revealed", async function () {
    const browser = await launchOrSkip(this);
    try {
      const cwd = folderWith({ "room/a/game.js": ONE_BALL_OWED, "room/b/game.js": LIST });
      await run(["review", "room", "--hint"], { cwd });
      const page = await browser.newPage();
      await page.goto(`${pathToFileURL(join(cwd, "review.html"))}?review-first#attempt/a`);
      const line = page.locator(".current .code li").nth(6);
      const looks = () =>
        line.evaluate((item) => [
          getComputedStyle(item).boxShadow,
          getComputedStyle(item.querySelector("u")).textDecorationLine,
          item.innerText.includes("the strike stage passes"),
        ]);
      expect(await looks()).to.eql(["none", "none", false]);
      await page.click(".current .veil button");
      expect((await looks()).slice(1)).to.eql(["underline", true]);
      expect(await line.locator("u").allInnerTexts()).to.eql(["1"]);
      expect(await page.locator(".current .scorecard mark").first().innerText()).to.equal("4");
    } finally {
      await browser.close();
    }
  });
});

describe("--as-test", () => {
  it("gives the interview's function its padded list", async () => {
    const cwd = folderWith();
    await run(["new", "--style", "interview"], { cwd });
    writeFileSync(
      join(cwd, "katas/attempt-1/bowling-score.ts"),
      "export const bowlingScore = (r: number[]) => r.reduce((t, p, i) => t + p + (i % 2 && i < 19 && r[i - 1] < 10 && r[i - 1] + p === 10 ? r[i + 1] : 0), 0);",
    );
    const text = unwrapped((await run(["check", "--as-test"], { cwd })).stdout);
    expect(text).to.include("given as: bowlingScore([10, 0, 3, 4, 0,");
    expect(text).to.include(
      "expect(bowlingScore([10, 0, 3, 4, ...Array(16).fill(0)])).to.equal(24)",
    );
  });

  it("gives Python a test that unittest runs, beside the miscounted ball", async () => {
    const cwd = folderWith();
    await run(["new", "--language", "python"], { cwd });
    const folder = join(cwd, "katas/attempt-1");
    writeFileSync(
      join(folder, "bowling_game.py"),
      "class BowlingGame:\n  total = 0\n  def roll(self, pins): self.total += pins\n  def score(self): return self.total\n",
    );
    const { stdout } = await run(["check", "--as-test", "--format", "json"], { cwd });
    const { test, miscounted } = failureIn(stdout);
    expect(miscounted).to.eql([{ ball: 2, by: -1 }]);
    appendFileSync(join(folder, "test_bowling_game.py"), `\n${test}\n`);
    const [python, ...args] = (await STARTER.filesFor(folder)).testCommand(folder);
    const ran = spawnSync(python, args, { encoding: "utf8" });
    expect(ran.stdout + ran.stderr).to.match(
      /16 [!=]= 20[^]*(Ran 2 tests|2 failed|1 failed, 1 passed)/,
    );
  });
});
