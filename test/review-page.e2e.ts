import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import type { Browser, Page } from "playwright-core";
import { launchOrSkip } from "./browser";
import { MARKUP, ROOM } from "./review-room";
import { gameClass } from "./scorers";
import { folderWith, runProcess, unwrapped } from "./scratch";

function pageOn(files): string {
  const file = join(folderWith(), "page.html");
  const { status, stderr } = runProcess([
    "review",
    folderWith(files),
    "--out",
    file,
    "--seed",
    "1",
  ]);
  expect(status, stderr).to.equal(0);
  return pathToFileURL(file).href;
}

describe("the review page, in Chromium", () => {
  let browser: Browser, page: Page, url: string, troubles: string[];

  const open = (suffix = "", base = url) => page.goto(base + suffix);
  const seen = async (selector = "main") => unwrapped(await page.innerText(selector));
  const arriveAt = (id: string) => page.waitForSelector(`.current[id="${id}"]`);
  const sheets = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;

  before(async function () {
    this.timeout(180_000);
    browser = await launchOrSkip(this);
    url = pageOn(ROOM);
  });
  after(() => browser?.close());

  beforeEach(async () => {
    troubles = [];
    page = await browser.newPage({ offline: true, viewport: { width: 1600, height: 900 } });
    page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("dialog", (dialog) => troubles.push(dialog.message()));
  });
  afterEach(async () => {
    await page.close();
    expect(troubles, "requests, errors and breaches of the policy").to.eql([]);
  });

  it("shows the matrix, and the groups with the commonest first", async () => {
    await open();
    expect(await seen()).to.include("1 passed 4 with a mistake 1 stopped 1 not loaded");
    expect(await seen("tr[data-attempt=banana]")).to.match(/^banana ✓ ✗ ✗ .* earns no bonus/);
    await page.click("text=By mistake");
    await arriveAt("mistakes");
    expect(await seen(".group")).to.match(/^3 A spare earns no bonus .* banana cherry quince/);
  });

  it("has a link for each attempt, to its source, scorecard, measures, types, grade and strip", async () => {
    await open("#attempt/quince");
    const text = await seen();
    for (const part of [
      ...["lib/medlar.ts", "lib/persimmon/loquat.ts", "Lines of code 8", "not a mark"],
      ...["The rules give 12. Your scorer gave 11.", "2 type errors", "(TS2322)"],
      ...["1 test catches", 'A right scorer fails "is what Quince thinks"', "3 runs"],
    ])
      expect(text).to.include(part);
    expect(await seen(".current .scorecard tr + tr")).to.match(/^\S \/ 11 1 - 12 - - 12/);
    expect(await seen(".current .hljs-keyword")).to.equal("import");
    expect(await page.locator(".current .strip rect").count()).to.equal(3);
  });

  it("keeps source, names, logs and error text as text", async () => {
    await open("#attempt/damson-fig");
    expect(await seen(".current h2")).to.equal("damson & 'fig'");
    for (const where of [".code li + li", ".happened", ".printed", ".place"])
      expect(await seen(`.current ${where}`), where).to.include(MARKUP);
    expect(await page.locator("img, body script, body style").count()).to.equal(0);
  });

  it("lets no other script run", async () => {
    await open();
    await page.evaluate(
      `document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" }))`,
    );
    expect(await page.evaluate("typeof ran")).to.equal("undefined");
    expect(troubles.splice(0).join()).to.include("Content Security Policy");
  });

  it("shows two attempts side by side, with what each really answers", async () => {
    await open("#compare/apricot/banana");
    expect(await page.locator(".side .code").count()).to.equal(2);
    const [, right, wrong, rules] =
      /apricot gives (\d+) banana gives (\d+) .* rules give (\d+)/.exec(
        await seen(".disagreement"),
      );
    expect([right, Number(wrong)]).to.eql([rules, Number(rules) - 1]);
    for (const [other, words] of [
      ["cherry", "No game is known on which they disagree"],
      ["elderberry", "They disagree"],
      ["guava", "guava could not be played"],
    ]) {
      await page.selectOption("[aria-label='Left attempt']", other);
      await page.waitForSelector(`.side[data-attempt=${other}]`);
      expect(await seen(".disagreement")).to.include(words);
    }
  });

  it("can be used by keyboard alone", async () => {
    await open();
    for (const [key, view] of [
      ["ArrowRight", "attempt/apricot"],
      ["ArrowLeft", "attempt/quince"],
      ["s", "compare"],
      ["m", "mistakes"],
      ["o", "overview"],
    ]) {
      await page.keyboard.press(key);
      await arriveAt(view);
    }
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await arriveAt("attempt/banana");
    expect(await page.innerText(":focus")).to.equal("banana");
  });

  it("follows the system into the dark, and turns on request", async () => {
    const red = async () =>
      Number(/\d+/.exec(await page.evaluate("getComputedStyle(document.body).backgroundColor")));
    await page.emulateMedia({ colorScheme: "dark" });
    await open();
    expect(await red()).to.be.below(50);
    await page.keyboard.press("t");
    expect(await red()).to.be.above(200);
  });

  it("prints the overview and then a sheet for each attempt, or just one", async () => {
    await open("#attempt/banana");
    expect(await sheets()).to.equal(1 + 7);
    await page.evaluate("print = () => {}");
    await page.click(".current >> text=Print this one");
    expect(await sheets()).to.equal(1);
  });

  describe("review first", () => {
    it("looks just the same, on screen and on paper, whatever the verdicts are", async function () {
      this.timeout(180_000);
      // The same source, with other verdicts: "score" names a right method in one room only.
      const source = gameClass().replace("score()", "wrong() { return 1; }\n  score()");
      const roomWith = (score: string) => ({
        ...{ "a/game.js": source, "b/game.js": source },
        "a/kata.json": JSON.stringify({ score }),
        ...(score === "wrong" && { "a/journal.jsonl": ROOM["quince/journal.jsonl"] }),
      });
      const looks = [];
      for (const base of [pageOn(roomWith("score")), pageOn(roomWith("wrong"))]) {
        const look = { hidden: [], shown: "" };
        for (const view of ["overview", "mistakes", "compare", "attempt/a"]) {
          await open(`?review-first#${view}`, base);
          await arriveAt(view);
          look.hidden.push(await page.title(), await page.locator("body").ariaSnapshot());
        }
        await page.emulateMedia({ media: "print" });
        look.hidden.push(await seen("body"));
        await page.emulateMedia({ media: null });
        await page.keyboard.press("r");
        looks.push({ ...look, shown: await seen() });
      }
      expect(looks[0].hidden).to.eql(looks[1].hidden);
      expect(looks[0].shown).to.include("Passed every stage");
      expect(looks[1].shown).to.include("Your scorer gave 1");
    });

    it("reveals attempt by attempt, a pair's game after both, and the groups after all", async () => {
      await open();
      await page.click("text=Review first");
      await page.click("[aria-label='Reveal banana']");
      expect((await seen()).match(/earns no bonus|Passed|with a mistake/g)).to.have.length(1);
      await open("?review-first#compare/banana/apricot");
      await arriveAt("compare");
      expect(await seen(".disagreement")).to.include("Reveal both");
      await page.keyboard.press("r");
      expect(await seen(".disagreement")).to.include("They disagree");
      await page.keyboard.press("o");
      await arriveAt("overview");
      for (let left = 5; left > 0; left--) {
        expect(await seen()).not.to.include("4 with a mistake");
        await page.locator("#overview .veil button:visible").first().click();
      }
      expect(await seen()).to.include("4 with a mistake");
      await page.reload();
      expect(await seen()).not.to.match(/✓|✗/);
    });
  });
});
