import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect } from "chai";
import { green, journalOf, started } from "../../../test/journals";
import { ROOT, folderWith } from "../../../test/scratch";
import { JOURNAL, readJournal } from "./journal";

describe("the journal", () => {
  it("loses nothing to two writers at once", async () => {
    const folder = folderWith({ [JOURNAL]: journalOf(started(0)) });
    const script = `const { appendToJournal } = require("./src/practice/journal/journal");
      for (let i = 0; i < 200; i++) appendToJournal(process.argv[1], ${JSON.stringify(green(1))});`;
    const args = ["-r", "ts-node/register", "-e", script, folder];
    await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, args, { cwd: ROOT })));
    const { entries, unreadable } = readJournal(folder);
    expect([entries.length, unreadable]).to.eql([401, []]);
  });
});
