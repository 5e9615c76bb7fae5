import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { run } from "../../test/run";
import { gameClass } from "../../test/scorers";
import { folderWith } from "../../test/scratch";
import { clockAt } from "../practice/journal/clock";
import { made } from "../../test/new-attempt";
import { isHidden } from "../practice/journal/hidden";
import { Session } from "../practice/watch/session";
import { hidesFailure } from "../practice/watch/watch-state";
import { ownTestsLines } from "../report/grade/own-tests-text";
import { inkFor } from "../report/parts/ink";
import { watchScreen } from "../report/watch/watch-screen";

const scorer = (score = "") => `export ${gameClass({ score })}`;

describe("watch", () => {
  it("names a test that the rules contradict, and does not take it for a drill's red one", async () => {
    const { cwd, folder } = await made("--drill");
    const wrong = `it("mine", () => { expect(scoreOf(1, 1, ...misses(18))).to.equal(3); });`;
    appendFileSync(join(folder, "bowling-game.test.ts"), wrong);
    const options = { check: { seed: 1, topics: ["finished"] }, cwd };
    const session = new Session({ path: "a", absolute: folder }, options, () => undefined);
    await session.run(() => false).finally(() => session.close());
    const page = { ink: inkFor(false), width: 80, command: () => "" };
    expect(ownTestsLines(session.state.own, "first", page).join("\n")).to.match(
      /would fail on a right scorer\s+mine\s+It expects 3. The rules give 2./,
    );
    expect([hidesFailure(session.state), isHidden(session.state.entries)]).to.eql([true, true]);
  });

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
