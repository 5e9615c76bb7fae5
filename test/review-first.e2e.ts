import { expect } from "chai";
import { pageOn, tabForEachTest } from "./review-pages";
import { ROOM } from "./review-room";
import { gameClass } from "./scorers";

describe("review first, in Chromium", () => {
  const tab = tabForEachTest();
  const { open, seen, arriveAt } = tab;

  const verdictsShown = () => tab.page.locator(".verdict:visible").count();

  it("looks just the same, on screen and on paper, whatever the verdicts are", async () => {
    // The same source, with other verdicts: "score" names a right method in one room only.
    const source = gameClass().replace("score()", "wrong() { return 1; }\n  score()");
    const roomWith = (score: string) => ({
      "a/game.js": source,
      "b/game.js": source,
      "a/kata.json": JSON.stringify({ score }),
      ...(score === "wrong" && { "a/journal.jsonl": ROOM["quince/journal.jsonl"] }),
    });
    const looks = [];
    for (const base of [await pageOn(roomWith("score")), await pageOn(roomWith("wrong"))]) {
      const look = { hidden: [], shown: "" };
      for (const view of ["overview", "mistakes", "compare", "attempt/a"]) {
        await open(`?review-first#${view}`, base);
        await arriveAt(view);
        look.hidden.push(await tab.page.title(), await tab.page.locator("body").ariaSnapshot());
      }
      await tab.page.emulateMedia({ media: "print" });
      look.hidden.push(await seen("body"));
      await tab.page.emulateMedia({ media: null });
      await tab.page.keyboard.press("r");
      looks.push({ ...look, shown: await seen() });
    }
    expect(looks[0].hidden).to.eql(looks[1].hidden);
    expect(looks[0].shown).to.include("Passed every stage");
    expect(looks[1].shown).to.include("Your scorer gave 1");
  });

  it("reveals attempt by attempt, a pair's game after both, and the groups after all", async () => {
    await open();
    await tab.page.click("text=Review first");
    await tab.page.click("[aria-label='Reveal banana']");
    expect((await seen()).match(/earns no bonus|Passed|with a mistake/g)).to.have.length(1);
    await open("?review-first#compare/banana/apricot");
    await arriveAt("compare");
    expect(await seen(".disagreement")).to.include("Reveal both");
    await tab.page.keyboard.press("r");
    expect(await seen(".disagreement")).to.include("They disagree");
    await tab.page.keyboard.press("o");
    await arriveAt("overview");
    for (let left = 5; left > 0; left--) {
      expect(await seen()).not.to.include("4 with a mistake");
      await tab.page.locator("#overview .veil button:visible").first().click();
    }
    expect(await seen()).to.include("4 with a mistake");
    await tab.page.reload();
    expect(await seen()).not.to.match(/✓|✗/);
  });

  it("stays on through a double click on its switch, and a Space after it", async () => {
    await open();
    await tab.page.dblclick("text=Review first");
    await tab.page.keyboard.press("Space");
    expect(await verdictsShown()).to.equal(0);
  });

  it("holds through Back, Forward and a reload, to addresses from before the switch", async () => {
    await open();
    await tab.page.click("a:text-is('banana')");
    await arriveAt("attempt/banana");
    await tab.page.click("text=Review first");
    for (const [move, view] of [
      ["goBack", "overview"],
      ["reload", "overview"],
      ["goForward", "attempt/banana"],
    ]) {
      await tab.page[move]();
      await arriveAt(view);
      expect(await verdictsShown(), move).to.equal(0);
    }
  });

  it("holds when Back leads to the page as it was first loaded, with its verdicts", async () => {
    await open();
    await open("?review-first");
    await tab.page.goBack();
    expect(await verdictsShown()).to.equal(0);
  });

  it("brings a revealed verdict into view", async () => {
    await tab.page.setViewportSize({ width: 390, height: 300 });
    await open("?review-first#attempt/quince");
    await tab.page.evaluate("scrollTo(0, 1e6)");
    await tab.page.keyboard.press("r");
    const { y, height } = await tab.page.locator(".current .outcome h3").boundingBox();
    expect(y).to.be.within(0, 300 - height);
  });

  it("marks no line of the source until its verdict is revealed", async () => {
    const colours = () =>
      tab.page
        .locator(".current .code li")
        .evaluateAll((all) => [...new Set(all.map((li) => getComputedStyle(li).background))]);
    await open("?review-first#attempt/elderberry");
    expect(await seen()).not.to.include("stopped here");
    expect(await colours()).to.have.length(1);
    await tab.page.keyboard.press("r");
    expect(await seen(".current .code")).to.include("stopped here");
    expect(await colours()).to.have.length(2);
  });

  it("takes R on a Cyrillic keyboard", async () => {
    await open("?review-first#attempt/banana");
    await tab.page.dispatchEvent("body", "keydown", { key: "к", code: "KeyR" });
    expect(await verdictsShown()).to.equal(1);
  });

  it("takes R from a list, a side's link and the top bar, but not from a key held down", async () => {
    for (const focus of [".current select", ".side a", "[data-action=theme]"]) {
      await open("?review-first#compare/banana/apricot");
      await tab.page.reload();
      await tab.page.focus(focus);
      await tab.page.keyboard.down("r");
      await tab.page.keyboard.down("r");
      await tab.page.keyboard.up("r");
      expect(await verdictsShown(), focus).to.equal(1);
      await tab.page.focus(focus);
      await tab.page.keyboard.press("r");
      expect(await seen(".disagreement"), focus).to.include("They disagree");
    }
  });
});
