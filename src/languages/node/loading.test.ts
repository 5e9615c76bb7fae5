import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { FRAME, GAME, WITH_FRAME, quickly } from "../../../test/attempt-parts";
import { checkFiles, checkPath, gameClass } from "../../../test/scorers";
import { folderWith } from "../../../test/scratch";

describe("loading an attempt", () => {
  it("takes one file, with the scripts beside it that it needs and no others", async () => {
    const folder = folderWith({
      "game.js": WITH_FRAME,
      "frame.js": FRAME,
      "other.js": `${gameClass({ name: "Other" })} for (;;);`,
    });
    expect((await checkPath(join(folder, "game.js"), quickly)).outcome).to.equal("passed");
  });

  it("never shows state as passed, for one object that holds the only game", async () => {
    const one = (parts) => ({ "a.js": `module.exports = new (${gameClass(parts)})();` });
    const { outcome, stages, notes } = await checkFiles(one({}), quickly);
    expect([outcome, stages.map(({ id }) => id)]).to.eql(["passed", ["unfinished"]]);
    expect(notes.join()).to.include("no way to start a second");
    const forgets = await checkFiles(
      one({ score: "if (this.asked) return 0; this.asked = true" }),
      quickly,
    );
    expect(forgets.stages.at(-1)).to.include({ id: "state", status: "failed" });
  });

  it("does not blame a scorer for what page code kept from being set", async () => {
    const below = (code) =>
      checkFiles({ "a.js": `${gameClass({ score: "if (!READY) return 0" })}${code}` }, quickly);
    expect((await below("document.title;\nvar READY = true;")).outcome).to.equal("stopped");
    expect((await below("var READY = false;\ndocument.title;")).outcome).to.equal("failed");
  });

  it("takes the spec of an Exercism download from its package.json", async () => {
    const files = { "a.js": GAME, "package.json": '{ "name": "@exercism/javascript-bowling" }' };
    expect((await checkFiles(files, quickly)).spec).to.equal("exercism");
  });

  it("keeps a strict script strict", async () => {
    const { message } = await checkFiles(
      { "a.js": `"use strict";\n${gameClass({ score: "undeclared = 1" })}` },
      quickly,
    );
    expect(message).to.include("undeclared is not defined at a.js:5");
  });

  it("judges a stub, rather than calling it no scorer", async () => {
    expect(
      (await checkFiles({ "a.ts": "export class Game { roll() {} score() {} }" })).outcome,
    ).to.equal("failed");
  });

  it("follows a loop of links only once, and writes nothing", async () => {
    const folder = folderWith({ "src/game.js": GAME });
    symlinkSync(folder, join(folder, "src", "loop"), "junction");
    expect((await checkPath(folder, quickly)).outcome).to.equal("passed");
    expect(readdirSync(folder)).to.deep.equal(["src"]);
  });
});
