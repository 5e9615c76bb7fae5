import { join } from "node:path";
import { expect } from "chai";
import { folderWith } from "../../test/scratch";
import { fileInAnyCase } from "./any-case";
import { readKataJson } from "./kata-json";

describe("a name in another case", () => {
  it("leads to the file as the disk spells it", () => {
    const folder = folderWith({ "Lib/Game.js": "", "spec/a.js": "" });
    const from = (path) => fileInAnyCase(join(folder, "spec"), path);
    expect(from("../lib/game.JS")).to.equal(join(folder, "Lib", "Game.js"));
    expect(["../lib", "../lib/b.js", "a.js/b.js"].map(from)).to.deep.equal(
      Array(3).fill(undefined),
    );
  });

  it("does for kata.json, and another ending is pointed out", () => {
    const named = (name) => readKataJson(folderWith({ [name]: '{ "spec": "strict" }' }));
    expect(named("Kata.JSON")).to.deep.equal({ spec: "strict" });
    expect(() => named("kata.json.txt")).to.throw("Rename it to kata.json");
  });
});
