import { chmodSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import { FORMAT_1, failing, green, journalOf, minute, started } from "../../../test/journals";
import { folderWith } from "../../../test/scratch";
import { clockAt } from "./clock";
import { JOURNAL, appendToJournal, readJournal } from "./journal";
import { stripOf } from "./strip";

const holding = (content) => folderWith({ [JOURNAL]: content });

describe("the journal", () => {
  it("opens format 1", () => {
    const { entries, unreadable } = readJournal(holding(FORMAT_1));
    expect(unreadable).to.eql([]);
    expect(journalOf(...entries)).to.equal(FORMAT_1);
  });

  it("is never begun in a folder that has none", () => {
    const folder = folderWith();
    expect(appendToJournal(folder, green(1))).to.equal(undefined);
    expect(readdirSync(folder)).to.eql([]);
  });

  it("keeps every whole entry, and the next, wherever a write was cut off", () => {
    const folder = holding("");
    fc.assert(
      fc.property(fc.nat(FORMAT_1.length), (length) => {
        const torn = FORMAT_1.slice(0, length);
        writeFileSync(join(folder, JOURNAL), torn);
        appendToJournal(folder, green(1));
        const whole = torn.split("\n").filter((line) => line.endsWith("}"));
        expect(journalOf(...readJournal(folder).entries)).to.equal(
          whole.map((line) => `${line}\n`).join("") + journalOf(green(1)),
        );
      }),
      { seed: 1, examples: [[0], [1], [5], [96], [97]] },
    );
  });

  it("passes over foreign lines, and says which", () => {
    const foreign = ["<<<<<<< HEAD", "null", "[1]", '{"format":1,"kind":"run"}', '{"a":1}'];
    const text = `${journalOf(started(0))}${foreign.join("\n")}\n${journalOf(green(1))}`;
    expect(readJournal(holding(text))).to.eql({
      entries: [started(0), green(1)],
      unreadable: [2, 3, 4, 5, 6],
    });
  });

  it("reads a BOM, CRLF and UTF-16", () => {
    const windows = `\uFEFF${FORMAT_1.replaceAll("\n", "\r\n")}`;
    for (const content of [windows, Buffer.from(windows, "utf16le")])
      expect(journalOf(...readJournal(holding(content)).entries)).to.equal(FORMAT_1);
  });

  for (const [what, content, note] of [
    ["a newer format", `${FORMAT_1}{"format":2}\n`, "newer"],
    ["somebody else's file of that name", '{"mood":"fine"}\n', "no entry"],
    ["a file in UTF-16", Buffer.from(FORMAT_1, "utf16le"), "UTF-8"],
  ] as const) {
    it(`leaves ${what} alone, with a message`, () => {
      const folder = holding(content);
      expect(appendToJournal(folder, green(1))).to.include(note);
      expect(readFileSync(join(folder, JOURNAL))).to.eql(Buffer.from(content));
    });
  }

  it("says so when it is read-only", function () {
    if (process.getuid?.() === 0) this.skip();
    const folder = holding(FORMAT_1);
    chmodSync(join(folder, JOURNAL), 0o444);
    expect(appendToJournal(folder, green(1))).to.include("can't be written");
  });
});

describe("the strip of runs", () => {
  it("marks each run, and sees a break across a run with no verdict", () => {
    const strip = stripOf([
      started(0),
      failing(1, "spare", { passed: ["open"] }),
      failing(2, "", { outcome: "unloadable", failed: [] }),
      failing(3, "open"),
      failing(4, "open"),
      green(5, { tests: "red" }),
      green(6),
    ]);
    expect(strip.map(({ kind, height }) => `${kind} ${height}`)).to.eql([
      "climbing 0.5",
      "no-verdict 0",
      "broke 0",
      "climbing 0",
      "climbing 1",
      "green 1",
    ]);
  });

  it("sees no break where another spec was asked for", () => {
    expect(stripOf([green(1), failing(2, "open", { spec: "exercism" })])[1].broke).to.eql([]);
  });
});

describe("the clock", () => {
  const entries = [started(0), failing(4, "open")];

  it("runs on from the last entry", () => {
    expect(clockAt(minute(7), entries)).to.include({ seconds: 420, isPaused: false });
  });

  it("stops ten minutes into a pause, while a countdown goes on", () => {
    expect(clockAt(minute(60), entries, 45)).to.eql({
      seconds: 840,
      isPaused: true,
      secondsLeft: -900,
    });
  });

  it("does not run backwards when the system's is set back", () => {
    expect(clockAt(minute(-55), [...entries, failing(-56, "open")]).seconds).to.equal(300);
  });
});
