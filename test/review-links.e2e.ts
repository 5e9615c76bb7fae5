import { expect } from "chai";
import { pageOn, tabForEachTest } from "./review-pages";

describe("the review page's links, in Chromium", () => {
  const tab = tabForEachTest();
  const { open, seen, arriveAt } = tab;

  it("keep pointing at the same person when others hand in late", async () => {
    const roomOf = (folders: string[]) =>
      pageOn(Object.fromEntries(folders.map((name) => [`${name}/game.js`, `// from ${name}`])));
    const early = ["Ida_7_assignsubmission_file_", "Jo_8_assignsubmission_file_"];
    early.push("Zoë", "100% #1", "Яна", "望月");
    await open("", await roomOf(early));
    const links = await tab.page
      .locator(".matrix a")
      .evaluateAll((all) => all.map((link) => link.hash));
    const later = await roomOf([...early, "Ida_6_assignsubmission_file_", "zoe", "Анна"]);
    const owners = [];
    for (const link of links) {
      await open(link, later);
      await arriveAt(link.slice(1));
      owners.push(await seen(".current .code"));
    }
    expect(owners).to.have.members(early.map((name) => `// from ${name}`));
  });

  it("open a page of one attempt at that attempt", async () => {
    await open("", await pageOn({ "game.js": "// all mine" }));
    expect(await seen()).to.include("// all mine");
  });

  for (const link of ["#attempt/nobody", "#compare/banana/nobody", "#attempt/%", "#elsewhere"]) {
    it(`say that ${link} is unknown, and show no one`, async () => {
      await open(link);
      expect(await seen())
        .to.include(`goes by the link ${link}.`)
        .and.not.include("apricot");
    });
  }

  it("keep the pair that side by side chose, through a reload", async () => {
    await open("#attempt/banana");
    await tab.page.keyboard.press("s");
    await arriveAt("compare");
    await tab.page.reload();
    expect(await tab.page.locator("#compare select").first().inputValue()).to.equal("banana");
  });

  it("open a view at its top, and Back returns to where one was", async () => {
    await tab.page.setViewportSize({ width: 1024, height: 300 });
    await open();
    await tab.page.locator(".matrix a:text-is('quince')").scrollIntoViewIfNeeded();
    const before = await tab.page.evaluate("scrollY");
    expect(before).to.be.above(100);
    await tab.page.click(".matrix a:text-is('quince')");
    await arriveAt("attempt/quince");
    expect(await tab.page.evaluate("scrollY")).to.equal(0);
    await tab.page.goBack();
    await arriveAt("overview");
    await tab.page.waitForFunction((y) => scrollY === y, before);
  });
});
