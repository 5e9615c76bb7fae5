import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { run } from "../../test/run";
import { gameClass } from "../../test/scorers";
import { ROOT, folderWith } from "../../test/scratch";

describe("--constraint", () => {
  it("wins over kata.json, holds beside --topic, and is in the replay", async () => {
    const cwd = folderWith({ "game.js": gameClass(), "kata.json": '{ "constraint": "no-ifs" }' });
    const { status, stdout } = await run(["check", ".", "--constraint=no-loops", "--topic=state"], {
      cwd,
    });
    expect(status).to.equal(1);
    expect(stdout)
      .to.include("This is a for loop.")
      .and.match(/Replay: .*--constraint no-loops/);
  });

  it("does not make an attempt green under the constraint that it set aside", async () => {
    const cwd = folderWith({
      "game.ts": readFileSync(join(ROOT, "examples", "constraints", "no-loops.ts")),
      "kata.json": '{ "constraint": "no-ifs" }',
      "journal.jsonl": readFileSync(join(ROOT, "test", "data", "journal-format-1.jsonl")),
    });
    await run(["check", ".", "--constraint=no-loops"], { cwd });
    const last = readFileSync(join(cwd, "journal.jsonl"), "utf8").trim().split("\n").at(-1);
    expect(JSON.parse(last)).to.include({ outcome: "passed", partial: true });
  });
});
