import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect } from "chai";
import { ROOM } from "./review-room";
import { run } from "./run";
import { gameClass } from "./scorers";
import { folderWith, unwrapped } from "./scratch";

describe("review --anonymous", () => {
  const room = folderWith(ROOM);
  const cwd = folderWith();
  const listing = () => readdirSync(room, { recursive: true }).sort();
  let files, result, page: string;
  before(async () => {
    files = listing();
    result = await run(["review", room, "--anonymous"], { cwd });
    page = readFileSync(join(cwd, "review.html"), "utf8");
  });

  it("exits with 0 though attempts fail, prints no verdict, and leaves the attempts alone", () => {
    expect(result.status).to.equal(0);
    expect(result.stdout).not.to.match(/passed|fail|mistake|✓|✗/i);
    expect(listing()).to.eql(files);
    expect(readFileSync(join(room, "quince/journal.jsonl"), "utf8")).to.equal(
      ROOM["quince/journal.jsonl"],
    );
  });

  it("keeps every name of a folder or file out of the page", () => {
    const names =
      "apricot banana cherry damson elderberry guava quince medlar persimmon loquat kumquat someone game.js";
    for (const name of [...names.split(" "), basename(room), basename(dirname(room))])
      expect(page.toLowerCase().includes(name.toLowerCase()), name).to.equal(false);
    // The places that held those names are all still there.
    for (const kept of [
      /Anon\d?Game/,
      /TS2307/,
      /is what Anon\d? thinks/,
      /in file-1.ts/,
      /.\/file-2/,
    ])
      expect(kept.test(page), String(kept)).to.equal(true);
  });

  it("prints a key that matches the page", () => {
    const key = [...result.stdout.matchAll(/^ {2}Attempt ([A-Z]) {2}(.*)$/gm)];
    expect(key.map(([, letter]) => letter).join("")).to.equal("ABCDEFG");
    const [, letter] = key.find(([, , path]) => path.endsWith("quince"));
    const article = page.split("<article").find((part) => part.includes("TS2307"));
    expect(article).to.include(`id="attempt/attempt-${letter.toLowerCase()}"`);
  });

  it("leaves code as it was written, and says what it masked and what to skim", async () => {
    const source = gameClass({ made: "const MAX_PINS = 10, total = reducer(MAX_PINS);" });
    const cwd = folderWith({
      "rolls/max/game.js": `// By Max, with Zoe and Ida\n${source}`,
      "rolls/max/reducer.js": "function reducer() {}",
      "rolls/max/features/for-rui.feature": "Feature: A\n  Scenario: B\n    Then the score is 5",
      "rolls/s3/Uma Plum.zip": "",
      "rolls/Zoë/ida/game.js": gameClass({ name: "ZoesGame" }),
    });
    const { stdout } = await run(["review", "rolls", "--anonymous"], { cwd });
    const text = readFileSync(join(cwd, "review.html"), "utf8")
      .split("<body>")[1]
      .replace(/<.*?>/g, "");
    expect(text).to.include("this.rolls = []; const MAX_PINS = 10, total = reducer(MAX_PINS);");
    expect(text).not.to.match(/\b(Max|zo[eë]|ida|Uma|rui)/);
    expect(text).to.include("file-3.feature:3");
    expect(text)
      .to.match(/By Anon\d?, with Anon\d? and Anon/)
      .and.include("class AnonGame");
    expect(unwrapped(stdout))
      .to.include("these words: ida, max, zoe.")
      .and.include("these identifiers, left as written: MAX_PINS, reducer");
  });
});
