import { expect } from "chai";
import { pageOfPaths, tabForEachTest } from "./review-pages";
import { gameClass } from "./scorers";
import { folderWith } from "./scratch";

/** A4 within the page's margins, in CSS pixels. */
const A4 = { width: 695, height: 1024 };

describe("the review page's layout, in Chromium", () => {
  const tab = tabForEachTest();
  const { open, seen } = tab;
  const sheets = async () =>
    (await tab.page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  const boxesOf = (selector: string) =>
    tab.page.locator(selector).evaluateAll((all) =>
      all.map((each) => {
        const { left, right, width, height } = each.getBoundingClientRect();
        return { left, right, width, height, overflows: each.scrollWidth > each.clientWidth };
      }),
    );

  let crowded: string;
  before(async () => {
    const room = folderWith({
      [`${"Featherstonehaugh".repeat(4)}/game.js`]: gameClass(),
      "perfect/game.js": gameClass({
        score: "if (this.rolls.length === 12 && this.rolls.every((pins) => pins === 10)) return 1",
      }),
    });
    crowded = await pageOfPaths("katas", room);
  });

  for (const [where, viewport, media] of [
    ["a projector", { width: 1024, height: 768 }, "screen"],
    ["a phone", { width: 390, height: 800 }, "screen"],
    ["A4", A4, "print"],
  ] as const) {
    it(`keeps findings and totals readable on ${where}, beside a long name and many stages`, async () => {
      await tab.page.setViewportSize(viewport);
      await tab.page.emulateMedia({ media });
      await open("", crowded);
      const [finding] = await boxesOf("td.finding");
      expect(finding.right).to.be.at.most(viewport.width);
      expect(finding.width).to.be.above(150);
      const heights = (await boxesOf(".matrix tbody a")).map(({ height }) => height);
      expect(Math.max(...heights) > 60, "the long name is in full").to.equal(media === "print");
      await open("#attempt/perfect", crowded);
      await tab.page.reload();
      expect(await seen(".current .scorecard")).to.include("270");
      expect((await boxesOf(".current .total")).filter((it) => it.overflows)).to.eql([]);
    });
  }

  it("prints the overview and then a sheet for each attempt, or just one, with code at 9 pt", async () => {
    await open("#attempt/banana");
    // Quince's tests run on to a second sheet.
    expect(await sheets()).to.equal(1 + 7 + 1);
    await tab.page.evaluate("print = () => {}");
    await tab.page.click(".current >> text=Print this one");
    expect(await sheets()).to.equal(1);
    await tab.page.emulateMedia({ media: "print" });
    const size = await tab.page.$eval(".code", (code) => getComputedStyle(code).fontSize);
    expect(size).to.equal("12px");
  });

  it("prints the comparison, and no one else, from side by side", async () => {
    await open("#compare/apricot/banana");
    await tab.page.emulateMedia({ media: "print" });
    expect(await seen())
      .to.include("They disagree")
      .and.not.include("cherry");
    expect(await sheets()).to.equal(1);
  });
});
