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

  it("shows no comment, leaves code as it was written, and says what to skim", async () => {
    const made = "const MAX_PINS = 10, total = Number.isNaN(MAX_PINS);";
    const roll = `if (pins === 10) throw new Error("I don't know, ask Zoe Plum"); // Quibble's`;
    const cwd = folderWith({
      "rolls/max/game.js": `// Max Quibble, 2024\n${gameClass({ made, roll: `${roll}\n` })}`,
      "rolls/max/features/for-rui.feature":
        "Feature: A\n  Scenario: B\n    Then the score is 5\n# Quibble",
      "rolls/don/Uma Plum.zip": "",
      "rolls/Zoë/Na/game.js": gameClass({ name: "ZoesGame" }),
    });
    const { stdout } = await run(["review", "rolls", "--anonymous"], { cwd });
    const text = readFileSync(join(cwd, "review.html"), "utf8")
      .split("<body>")[1]
      .replace(/<.*?>/g, "");
    expect(text).not.to.match(/\b(Max|[Zz]o[eë]|Uma|Plum|Quibble|rui)/);
    expect(text).to.include(made).and.include("class AnonGame").and.include("file-2.feature:3");
    expect(text).to.match(/I don&#39;t know, ask Anon/);
    expect(unwrapped(stdout))
      .to.include("These names were changed: zoe plum, zoes.")
      .and.include("left as ordinary words: MAX_PINS");
  });
});
