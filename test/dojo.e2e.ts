import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { tabForEachTest } from "./review-pages";
import { run } from "./run";
import { gameClass } from "./scorers";
import { folderWith, unwrapped } from "./scratch";

const TESTS = `const { expect } = require("chai");
const { Game } = require("../game");
const scoreOf = (...rolls) => { const game = new Game(); rolls.forEach((it) => game.roll(it)); return game.score(); };
it("scores twenty ones", () => expect(scoreOf(...Array(20).fill(1))).to.equal(20));
it("scores a gutter game", () => expect(scoreOf(...Array(20).fill(0))).to.equal(0));
it("scores five frames", () => expect(scoreOf(...Array(10).fill(1))).to.equal(10));`;

const scenario = (balls: string, score: number) => `Feature: Ours
  Scenario: Our game
    When the bowler rolls ${balls}
    And every other ball misses
    Then the score is ${score}
`;

const ATTEMPT = {
  "katas/ann/game.js": `// By Ann Example\n${gameClass()}module.exports = { Game };`,
  "katas/ann/test/game.test.js": TESTS,
  "katas/ann/own.feature": scenario("1, 12 times over", 12),
  "katas/ann/README.md": "mine",
};

async function twisted(files = ATTEMPT) {
  const cwd = folderWith(files);
  const made = await run(["new", "short", "--from", "katas/ann", "--twist", "five-frames"], {
    cwd,
  });
  const copy = (file: string) => join(cwd, "katas", "short", file);
  return { cwd, made, copy };
}

function mend(copy) {
  writeFileSync(
    copy("game.js"),
    readFileSync(copy("game.js"), "utf8").replace("frame < 10", "frame < 5"),
  );
  writeFileSync(copy("test/game.test.js"), TESTS.replace(/.*twenty ones.*\n/, ""));
  writeFileSync(copy("own.feature"), scenario("1, 10 times over", 10));
}

describe("a twist, from new to its cost", () => {
  const tab = tabForEachTest();

  it("starts as a copy with a brief, and leaves the attempt alone", async () => {
    const { cwd, made, copy } = await twisted();
    expect(made.status, made.stderr).to.equal(0);
    expect(readFileSync(copy("README.md"), "utf8")).to.include("A game has five frames");
    expect(JSON.parse(readFileSync(copy("kata.json"), "utf8"))).to.eql({ twist: "five-frames" });
    expect(readFileSync(copy("test/game.test.js"), "utf8")).to.equal(TESTS);
    expect(readFileSync(join(cwd, "katas/ann/README.md"), "utf8")).to.equal("mine");
    expect(existsSync(join(cwd, "katas/ann/journal.jsonl"))).to.equal(false);
  });

  it("is refused for a scorer of whole games, and for a twist", async () => {
    const { cwd } = await twisted();
    await run(["new", "whole", "--style", "interview"], { cwd });
    for (const [from, why] of [
      ["whole", "a ball at a time"],
      ["short", "has a twist already"],
    ]) {
      const { status, stderr } = await run(
        ["new", "--from", `katas/${from}`, "--twist", "no-tap"],
        { cwd },
      );
      expect([status, unwrapped(stderr).includes(why)], stderr).to.eql([2, true]);
    }
    expect(existsSync(join(cwd, "katas", "attempt-1"))).to.equal(false);
  });

  it("has no grade, and names just the tests that it contradicts", async () => {
    const { cwd } = await twisted();
    const { status, stdout } = await run(["grade", "katas/short", "--format", "json"], { cwd });
    const { message, wrongTests } = JSON.parse(stdout);
    expect([status, wrongTests]).to.eql([1, ["scores twenty ones", "Our game"]]);
    expect(message).to.include("does not apply");
    const text = unwrapped((await run(["grade", "katas/short"], { cwd })).stdout);
    expect(text).to.include("of the old rules").and.not.include("are wrong");
  });

  it("shows what the change cost, in the debrief and on the page", async () => {
    const { cwd, copy } = await twisted();
    mend(copy);
    expect((await run(["check", "katas/short"], { cwd })).stderr).to.include(
      "The attempt is green",
    );
    const cost = "In the scorer, 1 line added and 1 removed, in 1 file.";
    const { stdout } = await run(["history", "katas/short"], { cwd });
    expect(unwrapped(stdout))
      .to.include(cost)
      .and.include("frame < 5")
      .and.include("five-frames.ts");

    await run(["review", "katas", "--anonymous"], { cwd });
    expect(readFileSync(join(cwd, "review.html"), "utf8")).not.to.include("Example");
    await tab.open("", pathToFileURL(join(cwd, "review.html")).href);
    await tab.page.keyboard.press("c");
    await tab.arriveAt("costs");
    expect(await tab.seen()).to.include("five-frames +1 -1 1 of 1 +2 -3 passes");
    await tab.page.click("#costs tbody a");
    await tab.page.waitForSelector(".current .cost");
    expect(await tab.seen()).to.include(cost);
    await tab.page.keyboard.press("s");
    await tab.arriveAt("compare");
    expect(await tab.seen()).to.include("They play by different rules");
  });

  it("does not make an attempt green, or break it, when it is only a flag", async () => {
    const cwd = folderWith();
    await run(["new"], { cwd });
    await run(["check", "--twist", "no-tap"], { cwd });
    const journal = readFileSync(join(cwd, "katas/attempt-1/journal.jsonl"), "utf8");
    expect(JSON.parse(journal.trim().split("\n").at(-1))).to.include({
      twist: "no-tap",
      partial: true,
    });
  });
});

describe("--features", () => {
  const ODD = gameClass({ score: 'if (this.rolls.slice(0, 8).join("") === "12345312") return 0' });
  const ROOM = {
    "odd/game.js": ODD,
    "our specs [1]/a.feature": `\uFEFF${scenario("1, 2, 3, 4, 5, 3, 1, 2", 21)}`,
  };
  const check = (files, ...flags: string[]) =>
    run(["check", "odd", "--seed", "1", ...flags], { cwd: folderWith({ ...ROOM, ...files }) });

  it("adds scenarios that can fail a scorer, and is in the replay", async () => {
    expect((await check({})).status).to.equal(0);
    const { status, stdout } = await check({}, "--features", "our specs [1]");
    expect(status).to.equal(1);
    expect(stdout).to.match(/Replay: .* --features ["']our specs \[1\]["']/);
  });

  it("blames a mistaken scenario, or a missing file, and not the attempt", async () => {
    const wrong = await check({ "b.feature": scenario("3, 4", 8) }, "--features", "b.feature");
    expect([wrong.status, unwrapped(wrong.stderr).includes("(b.feature:2) is mistaken")]).to.eql([
      2,
      true,
    ]);
    expect((await check({}, "--features", "none")).stderr).to.include("no file or folder at none");
  });

  it("says when a scenario asked nothing", async () => {
    const refusal = "Feature: A\n  Scenario: Eleven\n    Then a ball of 11 is refused\n";
    const { stdout } = await check({ "b.feature": refusal }, "--features", "b.feature");
    expect(unwrapped(stdout)).to.include('"Eleven" (b.feature:2) did not run');
  });

  it("is offered to a project with a spec of its own that is not used", async () => {
    const own = { "features/spec/ours.feature": scenario("3, 4", 7) };
    expect((await check(own)).stderr).to.include("--features features/spec");
    expect((await check(own, "--features", "features/spec")).stderr).not.to.include(
      "not being used",
    );
  });
});
