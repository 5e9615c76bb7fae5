import { expect } from "chai";
import { listSlips } from "../../../scripts/list-slips";
import { checkPath, sharedSandbox, stagesWith } from "../../../test/scorers";
import { folderWith } from "../../../test/scratch";
import { runOwnTests } from "../../grade/own-tests";
import { stageWithId } from "../../laws/stages";
import { drillStarter } from "../starters/drill";
import { allSlips } from "./drills";

describe("the list of slips", () => {
  const slips = allSlips();

  it("is current (if not, run: npx ts-node scripts/list-slips.ts)", async () => {
    expect(slips).to.eql(await listSlips());
  });

  it("holds only scorers that pass their tests, and fail the spec at the stage given", async () => {
    for (const [index, { stage }] of slips.entries()) {
      const absolute = folderWith(drillStarter(index + 1).files);
      const own = await runOwnTests({ path: "drill", absolute }, {}, sharedSandbox());
      const verdict = await checkPath(absolute, {
        earliestOnly: true,
        topics: [stageWithId(stage).topic],
      });
      const found = [own.status, verdict.outcome, stagesWith(verdict, "failed").includes(stage)];
      expect(found, `seed ${index + 1}`).to.eql(["green", "failed", true]);
    }
  });

  it("holds only scorers that pass once the one edit is undone", async () => {
    const mended = slips.map(({ line, wrong, right }, index) => {
      const lines = drillStarter(index + 1).files["bowling-game.ts"].split(/(?<=\n)/);
      const rest = lines.slice(line - 1).join("");
      return lines.slice(0, line - 1).join("") + right + rest.slice(wrong.length);
    });
    for (const source of new Set(mended)) {
      const verdict = await checkPath(folderWith({ "bowling-game.ts": source }));
      expect(verdict.outcome, source).to.equal("passed");
    }
  });
});
