import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { attemptWithSteps, failing, green } from "./journals";
import { pageOn, tabForEachTest } from "./review-pages";
import { MARKUP, NO_BONUS } from "./review-room";
import { gameClass } from "./scorers";

const within = (folder: string, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));

const TESTS = `const { expect } = require("chai");
const { Game } = require("./game");
it("counts a spare", () => {
  const game = new Game();
  for (const pins of [6, 4, 3, ...Array(17).fill(0)]) game.roll(pins);
  expect(game.score()).to.equal(16);
});`;

describe("the steps on a review page", () => {
  const tab = tabForEachTest();
  let url: string;
  before(async () => {
    const steps = attemptWithSteps(
      [failing(1, "spare", { tests: "red", passed: ["open"] }), "// first"],
      [green(4), `// ${MARKUP}`],
      [failing(5, "open"), `${NO_BONUS}module.exports = { Game };`],
    );
    url = await pageOn({
      ...within("ann", { ...steps, "game.test.js": TESTS }),
      "ann/own.feature": "Feature: Mine\n",
      "bob/game.js": gameClass(),
    });
  });

  it("open from their bars, and are walked with keys", async () => {
    await tab.open("#attempt/ann", url);
    await tab.page.click(".current .strip a:nth-child(2)");
    await tab.arriveAt("step");
    expect(await tab.seen())
      .to.include("green (before: red)")
      .and.include("ended the longest time in red (3:00)");
    expect(await tab.page.innerText("#step ins")).to.equal(`// ${MARKUP}`);
    for (let presses = 0; presses < 3; presses++) await tab.page.keyboard.press("ArrowRight");
    await tab.page.waitForURL(/#step\/ann\/3$/);
    expect(await tab.seen()).to.include("Lost open frames");
    await tab.page.keyboard.press("Escape");
    await tab.arriveAt("attempt/ann");
  });

  it("say so when a link is to no step", async () => {
    await tab.open("#step/ann/4", url);
    expect(await tab.seen()).to.include("No such attempt or step");
  });

  it("give nothing away under review first, on screen or on paper", async () => {
    await tab.open("?review-first#step/ann/3", url);
    for (const media of ["print", "screen"] as const) {
      await tab.page.emulateMedia({ media });
      expect(await tab.seen()).not.to.match(/Lost|broke|game\.js/);
    }
    await tab.page.keyboard.press("r");
    expect(await tab.seen()).to.include("broke a stage");
  });

  it("print one at a time, and fit a phone", async () => {
    await tab.page.setViewportSize({ width: 390, height: 800 });
    await tab.open("#step/ann/3", url);
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).to.be.at.most(390);
    await tab.page.emulateMedia({ media: "print" });
    expect(await tab.seen())
      .to.include("step 3 of 3")
      .and.not.include("Overview");
  });

  it("stand beside the tests, of which one that fails is named once it is revealed", async () => {
    await tab.open("?review-first#attempt/ann", url);
    const hidden = await tab.seen();
    expect(hidden)
      .to.include("Feature: Mine")
      .and.include("counts a spare")
      .and.not.include("fails");
    await tab.page.keyboard.press("r");
    expect(await tab.seen()).to.include('"counts a spare" fails here.');
  });

  for (const view of ["#attempt/ann", "#overview"])
    it(`leave the buttons of ${view} in place when a verdict is revealed`, async () => {
      await tab.page.setViewportSize({ width: 1024, height: 600 });
      await tab.open(`?review-first${view}`, url);
      const other = tab.page.locator(".current :is([data-action=next], [data-attempt=bob] button)");
      const before = await other.boundingBox();
      await tab.page.click(".current .veil button");
      expect(await other.boundingBox()).to.eql(before);
    });

  it("are reached by key after a choice from a list", async () => {
    await tab.open("#compare/ann/bob", url);
    await tab.page.focus("[aria-label='Right attempt']");
    await tab.page.selectOption("[aria-label='Right attempt']", "ann");
    await tab.page.keyboard.press("o");
    await tab.arriveAt("overview");
  });

  it("keep a page of 30 attempts with 100 rewrites each under 10 MB", async () => {
    const rewrite = (run: number) =>
      gameClass() + Array.from({ length: 150 }, (_, line) => `// <${run}> & <${line}>`).join("\n");
    const runs = Array.from({ length: 100 }, (_, run) => [failing(run, "open"), rewrite(run)]);
    const page = await pageOn(within("ann", attemptWithSteps(...(runs as never[]))));
    expect(30 * statSync(fileURLToPath(page)).size).to.be.below(10_000_000);
  });
});
