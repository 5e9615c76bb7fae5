import { expect } from "chai";
import { checkFiles, firstFailure, sharedSandbox, stagesWith } from "../../../test/scorers";
import { folderWith } from "../../../test/scratch";
import { SHAPED, attemptOf, withoutSpares } from "../../../test/shaped-scorers";
import { gradeTests } from "../../grade/grade";

async function ownTestsOf(files, test: string) {
  const names = [...files["game.js"].matchAll(/export (?:const|class) (\w+)/g)].map(([, it]) => it);
  const head = `import { expect } from "chai"; import { ${names} } from "./game.js";\n`;
  const absolute = folderWith({ ...files, "game.test.js": head + test });
  return (await gradeTests({ path: "attempt", absolute }, {}, sharedSandbox())).own.status;
}

describe("a whole check of a scorer of another shape", () => {
  for (const shape of [
    "marks",
    "constructor",
    "static",
    "perFrame",
    "nextGame",
    "state",
    "stale",
  ]) {
    it(`passes a right one, and gives a wrong one a test that tells them apart: ${shape}`, async () => {
      const right = attemptOf(SHAPED[shape]);
      const verdict = await checkFiles(right);
      expect([verdict.outcome, stagesWith(verdict, "not-run")], verdict.message).to.deep.equal([
        "passed",
        [],
      ]);

      const wrong = withoutSpares(right);
      const failed = await checkFiles(wrong, { asTest: true, earliestOnly: true });
      expect(stagesWith(failed, "failed")[0]).to.equal("spare");
      const test = firstFailure(failed).test.join("\n");
      expect([await ownTestsOf(wrong, test), await ownTestsOf(right, test)], test).to.deep.equal([
        "red",
        "green",
      ]);
    });
  }

  for (const mishap of ["for (;;);", "process.exit(1);"]) {
    it(`is not blamed for a wrong guess that meets ${mishap}`, async () => {
      const source = `export const bowl = (all) => { if (typeof all[0] === "number") { ${mishap} } return total(all.flat()); };`;
      expect((await checkFiles(attemptOf(source), { topics: ["state"] })).outcome).to.equal(
        "passed",
      );
    });
  }

  for (const spec of ["strict", "exercism"]) {
    it(`does not blame a frame at a time for what it can't be asked, under ${spec}`, async () => {
      const { outcome, notes } = await checkFiles(attemptOf(SHAPED.perFrame), { spec });
      expect(outcome).to.equal("passed");
      expect(notes.join())
        .to.include("Unfinished games were left out")
        .and.include("Illegal balls");
    });
  }
});
