import {
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { FORMAT_1, journalOf, started } from "../../../test/journals";
import { ROOT, folderWith } from "../../../test/scratch";
import { stepsOf } from "../history/steps";
import { readJournal } from "./journal";
import { Logbook } from "./logbook";
import { SNAPSHOTS, SnapshotStore } from "./snapshot-store";

const VERDICT = { spec: "classic", outcome: "failed", stages: [] };
const FINDINGS = { verdict: VERDICT, seed: 7, partial: false } as never;

const attemptWith = (files = {}) =>
  folderWith({ "journal.jsonl": journalOf(started(0)), "game.js": "one", ...files });

function record(folder: string, files = {}) {
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), String(text));
  const logbook = new Logbook(folder, true);
  logbook.beginRun()(FINDINGS);
  return logbook;
}

const stepsIn = (folder: string) => stepsOf(readJournal(folder).entries, folder);
const codeIn = (folder: string) => stepsIn(folder).map(({ code }) => code?.[0].text);
const storedIn = (folder: string) =>
  readFileSync(join(folder, SNAPSHOTS), "utf8").trim().split("\n");

describe("the code of a run", () => {
  it("is its source, tests and features, and no other file", () => {
    const folder = attemptWith({
      "src/rules.py": "two",
      "game.test.js": "three",
      "features/own.feature": "four",
      ".env": "secret",
      "notes.txt": "secret",
      "kata.json": "{}",
      "dist/game.js": "built",
      "node_modules/it/index.js": "installed",
      "huge.js": "x".repeat(200_000),
    });
    record(folder);
    expect(stepsIn(folder)[0].code.map(({ file, isTest }) => [file, isTest])).to.eql([
      ["game.js", false],
      ["src/rules.py", false],
      ["game.test.js", true],
      ["features/own.feature", true],
    ]);
    expect(storedIn(folder)).to.have.length(5);
  });

  it("is stored once, however often it comes back", () => {
    const folder = attemptWith();
    for (const text of ["one", "two", "one", "one"]) record(folder, { "game.js": text });
    expect(codeIn(folder)).to.eql(["one", "two", "one", "one"]);
    expect(storedIn(folder)).to.have.length(4);
  });

  it("is not kept if a save came while it was checked", () => {
    const folder = attemptWith();
    const recordRun = new Logbook(folder, true).beginRun();
    writeFileSync(join(folder, "game.js"), "two");
    recordRun(FINDINGS);
    expect(codeIn(folder)).to.eql([undefined]);
  });

  it("is not kept if the scorer that was checked is no part of it", () => {
    const folder = attemptWith({ "dist/game.js": "built" });
    const verdict = { ...VERDICT, picked: { file: "dist/game.js" } };
    new Logbook(folder, true).beginRun()({ verdict, seed: 7, partial: false } as never);
    expect(codeIn(folder)).to.eql([undefined]);
  });

  it("is written to no attempt without a journal, or with one that is left alone", () => {
    const folders = [
      folderWith({ "game.js": "" }),
      attemptWith({ "journal.jsonl": '{"format":2}' }),
    ];
    for (const folder of folders) {
      record(folder);
      expect(readdirSync(folder)).not.to.include(SNAPSHOTS);
    }
  });

  it("costs only its own step when it is damaged, and is stored again", () => {
    const folder = attemptWith();
    for (const text of ["one", "two", "three"]) record(folder, { "game.js": text });
    const lines = storedIn(folder);
    writeFileSync(join(folder, SNAPSHOTS), lines.with(2, lines[2].slice(0, -9)).join("\r\n"));
    expect(codeIn(folder)).to.eql(["one", undefined, "three"]);
    record(folder, { "game.js": "two" });
    expect(codeIn(folder)).to.eql(["one", "two", "three", "two"]);
  });

  it("costs no entry when it can't be written, or is removed", () => {
    const folder = attemptWith();
    mkdirSync(join(folder, SNAPSHOTS));
    expect(record(folder).codeNote).to.include("The code was not kept");
    rmSync(join(folder, SNAPSHOTS), { recursive: true });
    record(folder, { "game.js": "two" });
    expect(codeIn(folder)).to.eql([undefined, "two"]);
  });

  it("is never written through a link", function () {
    if (process.platform === "win32") this.skip();
    const folder = attemptWith({ "notes.txt": "mine" });
    symlinkSync(join(folder, "notes.txt"), join(folder, SNAPSHOTS));
    expect(record(folder).codeNote).to.include("is a link");
    expect(readFileSync(join(folder, "notes.txt"), "utf8")).to.equal("mine");
  });

  it("is missing from the runs of an earlier release, which open whole", () => {
    const folder = attemptWith({ "journal.jsonl": FORMAT_1 });
    const runs = FORMAT_1.match(/"kind":"run"/g).length;
    record(folder);
    expect(codeIn(folder)).to.eql([...Array(runs).fill(undefined), "one"]);
  });

  it("opens as format 1 first stored it", () => {
    const stored = readFileSync(join(ROOT, "test/data/snapshots-format-1.jsonl"), "utf8");
    const store = new SnapshotStore(folderWith({ [SNAPSHOTS]: stored }));
    expect(store.read("ce2d5a28e4b9e1553075")).to.eql([
      { file: "game.js", isTest: false, text: "// Zoë\n" },
    ]);
  });

  it("takes under 5 KB a run, though both the scorer and its tests change each time", () => {
    const model = (file: string) => readFileSync(join(ROOT, "katas/attempt-1", file), "utf8");
    const folder = attemptWith();
    const runs = 40;
    for (let run = 0; run < runs; run++)
      record(folder, {
        "game.js": `${model("bowling-game.ts")}// ${run}`,
        "game.test.js": `${model("bowling-game.test.ts")}// ${run}`,
      });
    const bytes = [SNAPSHOTS, "journal.jsonl"].map((file) => statSync(join(folder, file)).size);
    expect((bytes[0] + bytes[1]) / runs).to.be.below(5000);
  });
});
