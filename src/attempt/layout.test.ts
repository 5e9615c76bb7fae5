import { basename } from "node:path";
import { expect } from "chai";
import { folderWith } from "../../test/scratch";
import { findAttempts } from "../languages/find-attempts";
import { locate } from "../languages/locate";

describe("a loose file", () => {
  const names = `s1.js s1.test.js s1Spec.js s1-strikes.test.js s1-b.js s1-b.test.js
    s12.js s12.test.js s13.test.js frame.js`.split(/\s+/);
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, ""])));
  function filesOfFirst(paths: string[], each = false) {
    const { attempts, looseAttempts } = findAttempts(paths, cwd, each);
    const { sources, tests } = locate(attempts[0].absolute, { looseAttempts }).layout;
    return [...sources, ...tests].map((file) => basename(file));
  }

  it("has the scripts beside it for helpers, and the tests that are named after it", () => {
    expect(filesOfFirst(["s1.js"])).to.have.members([
      "s1.js",
      "s1-b.js",
      "s12.js",
      "frame.js",
      "s1.test.js",
      "s1Spec.js",
      "s1-strikes.test.js",
    ]);
  });

  it("does not have another attempt of the same run for a helper", () => {
    expect(filesOfFirst(["s1.js", "s12.js"]))
      .to.include("frame.js")
      .and.not.include("s12.js");
  });

  it("is noted if it imports another attempt by name, in Python too", () => {
    const files = {
      "a.py": "import os\nfrom b import Game",
      "b.py": "",
      "c.js": 'import "./d.js"',
    };
    const { notes } = findAttempts(["."], folderWith({ ...files, "d.ts": "" }), true);
    expect(notes.map((note) => note.split(",")[0])).to.eql([
      "a.py imports b.py",
      "c.js imports d.ts",
    ]);
  });

  it("has no helper with --each, and only tests of just its name", () => {
    expect(filesOfFirst(["s1.js"], true)).to.have.members(["s1.js", "s1.test.js", "s1Spec.js"]);
  });
});
