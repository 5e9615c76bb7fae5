import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { run } from "../../test/run";
import { gameClass } from "../../test/scorers";
import { folderWith } from "../../test/scratch";
import { clockAt } from "../practice/journal/clock";
import { Session } from "../practice/watch/session";
import { inkFor } from "../report/ink";
import { watchScreen } from "../report/watch-screen";

const scorer = (score = "") => `export ${gameClass({ score })}`;

describe("watch", () => {
  describe("as a scorer goes from right to wrong", () => {
    const screens = [];
    before(async () => {
      const absolute = folderWith({
        "game.js": scorer(),
        "game.test.js": `import { Game } from "./game";
          it("says hello", () => console.log("hello"));
          it("scores", () => { new Game().score(); });`,
      });
      const view = { seed: 1, flags: [], hint: 0, tdd: false, showsLadder: true };
      const page = { ink: inkFor(false), width: 80, command: () => "" };
      const options = { check: { seed: 1, topics: ["unfinished"] }, cwd: absolute };
      const session = new Session({ path: "a", absolute }, options, () => {
        const { state } = session;
        const clock = clockAt(0, state.entries);
        screens.push(
          watchScreen(state, view, clock, { rows: 40, scroll: 0 }, page).lines.join("\n"),
        );
      });
      await session.run(() => false);
      writeFileSync(join(absolute, "game.js"), scorer('throw new Error("one\\ntwo")'));
      await session.run(() => false);
      await session.close();
    });

    it("never shows the old green tests above the new failure", () => {
      const failing = screens.filter((screen) => screen.includes("spec fails"));
      expect(failing[0]).to.include("Your tests are running");
      expect(failing.join()).not.to.include("tests are green");
    });

    it("shows what a passing test printed", () => {
      expect(screens.findLast((screen) => screen.includes("tests are green"))).to.include(
        "│ hello",
      );
    });

    it("shows a red test's line, and a message of two lines as text", () => {
      expect(screens.at(-1))
        .to.match(/tests are red[^]*game\.(test\.)?js:\d[^]*spec fails/)
        .and.include("one two")
        .and.not.include("\\u000a");
    });
  });

  it("refuses what no save could mend", async () => {
    const cwd = folderWith({ "a/game.js": scorer(), "b/game.js": scorer() });
    for (const args of [["missing"], ["."], ["a", "--topic", "illegal"]])
      expect((await run(["watch", ...args], { cwd })).status, String(args)).to.equal(2);
  });
});
