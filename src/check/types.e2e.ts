import { expect } from "chai";
import { LIST } from "../../test/natural-scorers";
import { checkFiles } from "../../test/scorers";

describe("a check of types", () => {
  const typed = (body) => ({
    "game.ts": `import type { Scorer } from "bowling-kata";\nexport class Game implements Scorer {\n  roll(pins: number): void {}\n  ${body}\n}`,
    "game.test.ts": "describe(nonsense);",
    "tsconfig.json": '{ "extends": "absent" }',
  });
  const typesOf = async (files) =>
    (await checkFiles(files, { types: true, topics: ["state"] })).stages.at(-1);

  it("passes sound source, whatever its tests and tsconfig lack", async () => {
    expect(await typesOf(typed("score(): number { console.log(1); return 0; }"))).to.include({
      id: "types",
      status: "passed",
    });
  });

  it("fails on an error, and places it", async () => {
    const { status, failure } = await typesOf(typed('score(): number { return "0"; }'));
    expect([status, failure.findings[0].place.line]).to.deep.equal(["failed", 4]);
  });

  it("does not call plain JavaScript checked", async () => {
    expect((await typesOf({ "game.js": LIST })).status).to.equal("not-run");
  });
});
