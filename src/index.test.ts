import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { ROOT } from "../test/scratch";

const library = require(ROOT);

describe("the library, as built", () => {
  it("exports these few names", () => {
    expect(Object.keys(library)).to.have.members([
      "checkAttempt",
      "referenceScore",
      "finishedGames",
      "unfinishedGames",
      "illegalBalls",
    ]);
  });

  it("checks attempts side by side, each to its own verdict", async () => {
    const path = join(ROOT, "katas", "attempt-1");
    const verdicts = await Promise.all([
      library.checkAttempt(path, { seed: 3 }),
      library.checkAttempt(path, { spec: "strict" }),
    ]);
    expect(verdicts.map(({ outcome }) => outcome)).to.deep.equal(["passed", "failed"]);
    expect(verdicts[0].seed).to.equal(3);
  });

  it("rejects a wrong option, in words", async () => {
    const error = await library.checkAttempt(".", { spec: "strikt" }).catch((thrown) => thrown);
    expect(error.message).to.include('Did you mean "strict"?');
  });

  it("makes its generators with the user's own fast-check, required or imported", async () => {
    const imported = await import(pathToFileURL(join(ROOT, "dist", "index.mjs")).href);
    expect(Object.keys(imported)).to.have.members(Object.keys(library));
    expect(imported.finishedGames()).to.be.instanceOf((await import("fast-check")).Arbitrary);
    expect(library.finishedGames()).to.be.instanceOf(require("fast-check").Arbitrary);
  });
});
