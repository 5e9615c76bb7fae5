import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { quickly } from "../../../../test/attempt-parts";
import { checkFiles, gameClass } from "../../../../test/scorers";
import { folderWith } from "../../../../test/scratch";
import { resolveImport } from "./resolve-import";
import { tsOptionsIn, tsconfigNotes } from "./tsconfig";

const config = (compilerOptions, rest = {}) => JSON.stringify({ compilerOptions, ...rest });
const [OLD, NEW] = [config({ target: "es2021" }), config({ target: "ES2022" })];
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

const definesFields = (folder, attempt = ".") =>
  tsOptionsIn(join(folder, attempt)).toTranslate(join(folder, "src", "game.ts"))
    .useDefineForClassFields;

describe("an attempt's tsconfig", () => {
  const FIELDS = {
    "there is none": [false, {}],
    "the target is old": [false, { "tsconfig.json": OLD }],
    "the target is new": [true, { "tsconfig.json": NEW }],
    "no target is given": [true, { "tsconfig.json": "{ /* nothing */ }" }],
    "it overrules the target": [
      false,
      { "tsconfig.json": config({ target: "esnext", useDefineForClassFields: false }) },
    ],
    "it is UTF-16, and named in capitals": [true, { "TSCONFIG.JSON": utf16(NEW) }],
    "the last that it extends is old": [
      false,
      { "tsconfig.json": '{ "extends": ["./a", "./b.json"] }', "a.json": NEW, "b.json": OLD },
    ],
    "it extends an installed package": [
      true,
      { "tsconfig.json": '{ "extends": "base" }', "node_modules/base/tsconfig.json": NEW },
    ],
    "what it extends is missing": [false, { "tsconfig.json": '{ "extends": "base" }' }],
    "it extends itself": [false, { "tsconfig.json": '{ "extends": "./tsconfig.json" }' }],
    "it is no JSON": [false, { "tsconfig.json": "{ target = " }],
    "a nearer one is old": [false, { "tsconfig.json": NEW, "src/tsconfig.json": OLD }],
    "it refers to an old one that includes the file": [
      false,
      {
        "tsconfig.json":
          '{ "files": [], "references": [{ "path": "absent" }, { "path": "a.json" }, { "path": "b.json" }] }',
        "a.json": config({ target: "esnext" }, { include: ["tools"] }),
        "b.json": config({ target: "es2020" }, { include: ["src"] }),
      },
    ],
  };
  for (const [when, [defines, files]] of Object.entries(FIELDS)) {
    it(`has class fields ${defines ? "defined" : "assigned"} when ${when}`, () => {
      const folder = folderWith({ "src/game.ts": "", ...files });
      // The second answer may be a remembered one.
      expect([definesFields(folder), definesFields(folder)]).to.deep.equal([defines, defines]);
    });
  }

  it("counts when only its src is given, but not for another folder within the project", () => {
    const folder = folderWith({ "tsconfig.json": NEW, "src/game.ts": "", "kata/game.ts": "" });
    const kata = join(folder, "kata");
    expect(definesFields(folder, "src")).to.equal(true);
    expect(tsOptionsIn(kata).toTranslate(join(kata, "game.ts"))).to.deep.equal({
      useDefineForClassFields: false,
    });
  });

  it("gets a note where it could not be read, and that may matter", () => {
    const notesOn = (text) => tsconfigNotes("a.ts", folderWith({ "tsconfig.json": text })).join();
    expect(notesOn('{\n"compilerOptions": {}\n"files": [] }')).to.include("JSON at line 3");
    expect(notesOn('{ "extends": "absent" }')).to.include("extends one that can't be found");
    expect(notesOn(config({ target: "es6" }, { extends: "absent" })) + notesOn(NEW)).to.equal("");
  });

  it("is read afresh after an edit, even to what it extends", () => {
    const folder = folderWith({ "tsconfig.json": NEW, "base.json": OLD });
    expect(definesFields(folder)).to.equal(true);
    writeFileSync(join(folder, "tsconfig.json"), '{ "extends": "./base" }');
    expect(definesFields(folder)).to.equal(false);
    writeFileSync(join(folder, "base.json"), NEW);
    expect(definesFields(folder)).to.equal(true);
  });

  it("takes paths from the file that gives them, and leads to code, not declarations", () => {
    const folder = folderWith({
      "tsconfig.json": '{ "extends": "./config/base" }',
      "config/base.json": config({ paths: { "@/*": ["../src/*"] } }),
      "src/rules.js": "",
      "src/rules.d.ts": "",
    });
    const leadsTo = (name) => resolveImport(name, join(folder, "game.ts"), tsOptionsIn(folder));
    expect(["@/rules", "@/absent", "rules"].map(leadsTo)).to.deep.equal([
      join(folder, "src", "rules.js"),
      undefined,
      undefined,
    ]);
  });

  it("decides the verdict on a scorer that needs its fields defined", async () => {
    const sealed = gameClass({ made: "Object.seal(this);", roll: "this.last = pins" });
    const source = `export ${sealed.replace("{", "{ last?: number;")}`;
    const outcomeUnder = async (tsconfig) =>
      (await checkFiles({ "game.ts": source, "tsconfig.json": tsconfig }, quickly)).outcome;
    expect([await outcomeUnder(NEW), await outcomeUnder(OLD)]).to.deep.equal(["passed", "failed"]);
  });
});
