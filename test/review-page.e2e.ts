import { expect } from "chai";
import { pageOn, tabForEachTest } from "./review-pages";
import { MARKUP, NO_BONUS } from "./review-room";

describe("the review page, in Chromium", () => {
  const tab = tabForEachTest();
  const { open, seen, arriveAt } = tab;

  it("shows the matrix, and the groups with the commonest first", async () => {
    await open();
    expect(await seen()).to.include("1 passed 4 with a mistake 1 stopped 1 not loaded");
    expect(await seen("tr[data-attempt=banana]")).to.match(/^banana ✓ ✗ ✗ .* earns no bonus/);
    await tab.page.click("text=By mistake");
    await arriveAt("mistakes");
    expect(await seen(".group")).to.match(/^3 A spare earns no bonus .* banana cherry quince/);
  });

  it("has a link for each attempt, to its source, scorecard, measures, types, grade and strip", async () => {
    await open("#attempt/quince");
    const text = await seen();
    for (const part of [
      "lib/medlar.ts",
      "lib/persimmon/loquat.ts",
      "Lines of code 8",
      "not a mark",
      "The rules give 20. Your scorer gave 16.",
      "2 type errors",
      "(TS2322)",
      "1 test catches",
      'A right scorer fails "is what Quince thinks"',
      "3 runs",
    ])
      expect(text).to.include(part);
    expect(await seen(".current .scorecard tr + tr")).to.match(/^3 \/ 14 4 2 20 - - 20/);
    expect(await seen(".current .hljs-keyword")).to.equal("import");
    expect(await tab.page.locator(".current .strip a").count()).to.equal(3);
  });

  it("leads with the mistake of someone who is stopped later, in that mistake's group", async () => {
    const stops = NO_BONUS.replace("roll(pins) {", "$& if (pins === 10) process.exit();");
    const page = await pageOn({ "a/game.js": stops, "b/game.js": NO_BONUS });
    await open("#mistakes", page);
    expect(await seen(".group")).to.match(/^2 A spare earns no bonus .* b a Stopped at a later/);
    await open("#attempt/a", page);
    await arriveAt("attempt/a");
    expect(await seen()).to.match(/The rules give .* To think about.* Stopped at a later stage/);
  });

  it("keeps source, names, logs and error text as text", async () => {
    await open("#attempt/damson-fig");
    expect(await seen(".current h2")).to.equal("damson & 'fig'");
    for (const where of [".code li + li", ".happened", ".printed", ".place"])
      expect(await seen(`.current ${where}`), where).to.include(MARKUP);
    expect(await tab.page.locator("img, body script, body style").count()).to.equal(0);
  });

  it("lets no other script run", async () => {
    await open();
    await tab.page.evaluate(
      `document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" }))`,
    );
    expect(await tab.page.evaluate("typeof ran")).to.equal("undefined");
    expect(tab.troubles.splice(0).join()).to.include("Content Security Policy");
  });

  it("shows two attempts side by side, with what each really answers", async () => {
    await open("#compare/apricot/banana");
    expect(await tab.page.locator(".side .code").count()).to.equal(2);
    const [, right, wrong, mark, rules] =
      /apricot gives (\d+) banana gives (\d+) .* = (\d+) .* rules give (\d+)/.exec(
        await seen(".disagreement"),
      );
    expect([right, Number(wrong)]).to.eql([rules, Number(rules) - (Number(mark) - 10)]);
    for (const [other, words] of [
      ["cherry", "No game is known on which they disagree"],
      ["elderberry", "They disagree"],
      ["guava", "guava could not be played"],
    ]) {
      await tab.page.selectOption("[aria-label='Left attempt']", other);
      await tab.page.waitForSelector(`.side[data-attempt=${other}]`);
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
      await tab.page.keyboard.press(key);
      await arriveAt(view);
    }
    for (const key of ["Tab", "Tab", "Enter"]) await tab.page.keyboard.press(key);
    await arriveAt("attempt/banana");
    expect(await tab.page.innerText(":focus")).to.equal("banana");
  });

  it("follows the system into the dark, and turns on request, and stays so", async () => {
    const red = async () =>
      Number(
        /\d+/.exec(await tab.page.evaluate("getComputedStyle(document.body).backgroundColor")),
      );
    await tab.page.emulateMedia({ colorScheme: "dark" });
    await open();
    expect(await red()).to.be.below(50);
    await tab.page.keyboard.press("t");
    expect(await red()).to.be.above(200);
    await tab.page.reload();
    expect(await red()).to.be.above(200);
  });
});
