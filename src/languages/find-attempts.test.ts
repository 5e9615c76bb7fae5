import { chmodSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import { folderWith } from "../../test/scratch";
import { glanceAt } from "../attempt/read-text";
import { findAttempts } from "./find-attempts";

const GAME = "export class Game { roll(pins) {} score() { return 0; } }";
const scorersAt = (...files: string[]) => Object.fromEntries(files.map((file) => [file, GAME]));

describe("a folder that is taken as one attempt", () => {
  const notesOn = (files, each = false) => findAttempts(["."], folderWith(files), each).notes;

  for (const odd of ["model/game.js", "app/game.js", "lib/game.js", "cy.js"])
    it(`gets a note that offers --each, if it may be a room with ${odd} in it`, () => {
      const room = scorersAt("ann/game.js", "bo/src/game.js", odd);
      expect(notesOn(room).join()).to.match(/one attempt, though ann.*bo.* add --each\.$/);
      expect(notesOn(room, true)).to.eql([]);
    });

  it("gets none for the usual parts of a project, or if it has a kata.json", () => {
    const project = scorersAt("src/game.js", "lib/game.js", "dist/game.js", "docs/game.js");
    expect(notesOn({ ...project, "tools/build.js": "class Builder {}" })).to.eql([]);
    expect(notesOn({ ...scorersAt("src/game.js", "old/game.js"), "kata.json": "{}" })).to.eql([]);
  });
});

describe("a file that can't be read", () => {
  const NOBODY = 65534;

  it("is named, and leaves everyone in its room a row", function () {
    if (process.platform === "win32") this.skip();
    const cwd = folderWith({ ...scorersAt("ann/game.js", "bo/game.js"), "bo/tool.py": "" });
    const file = join(cwd, "bo/game.js");
    for (const folder of [dirname(cwd), cwd]) chmodSync(folder, 0o755);
    chmodSync(file, 0);
    // Root can read anything.
    const isRoot = process.geteuid!() === 0;
    if (isRoot) process.seteuid!(NOBODY);
    try {
      expect(findAttempts(["."], cwd).attempts.map(({ path }) => path)).to.eql(["ann", "bo"]);
      expect(() => glanceAt(file)).to.throw("game.js can't be read: permission denied.");
    } finally {
      if (isRoot) process.seteuid!(0);
    }
  });
});
