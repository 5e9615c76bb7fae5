import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { quickly } from "../../../test/attempt-parts";
import {
  IMPATIENT,
  checkFiles,
  checkSource,
  firstFailure,
  gameClass,
  stagesWith,
} from "../../../test/scorers";
import { folderWith } from "../../../test/scratch";

const ESCAPE = `require.constructor("return process")()`;

const STOPS = {
  "a loop on load": [`${gameClass()} for (;;);`, /^Loading game\.js never finished/],
  "a loop in the constructor": [
    gameClass({ made: "for (;;);" }),
    /constructor in game\.js never finished/,
  ],
  "a loop in roll, with a flood of output": [
    gameClass({ roll: "while (pins === 7) console.log(pins)" }),
    /^roll\(\) never finished .* on ball 3 of \[1, 8, 7\]/,
  ],
  "an endless chain of promises": [
    gameClass({
      score: "if (!Game.again) (Game.again = () => void Promise.resolve().then(Game.again))()",
    }),
    /^A chain of promises in game\.js never finished/,
  ],
  "runaway recursion": [
    gameClass({ score: "this.score()" }),
    /^score\(\) ran out of stack .* at game\.js:4 after ball 20/,
  ],
  "runaway memory": [
    gameClass({ roll: "for (;;) this.rolls.push(new Array(1e5).fill(pins))" }),
    /^roll\(\) used over 320 MB/,
  ],
  "runaway memory outside the heap": [
    gameClass({ roll: "for (;;) this.rolls.push(new Uint8Array(1e7).fill(1))" }),
    /^roll\(\) used over 320 MB/,
  ],
  "process.exit(0), even if caught": [
    gameClass({ score: "try { process.exit(0); } catch {}" }),
    /^score\(\) called process\.exit\(\) at game\.js:4/,
  ],
  "process.exit(0) on load": [
    `${gameClass()} require("process").exit(0);`,
    /^Loading game\.js called process\.exit\(\) at game\.js:6/,
  ],
  "the end of the real process": [
    gameClass({ roll: `${ESCAPE}.exit(0)` }),
    /^The process that it ran in ended with exit code 0, and the harness could not see why/,
  ],
  "a throw in a listener": [
    gameClass({
      made: "const it = new EventTarget(); it.addEventListener('a', () => { throw new Error('late'); }); it.dispatchEvent(new Event('a'));",
    }),
    /^A callback threw at game\.js:2, and nothing caught it \(Error: late\)/,
  ],
  "memory that many games add up to": [
    gameClass({ made: "(Game.kept ??= []).push(new Uint8Array(1e5).fill(1))" }),
    /^Over many games, memory in use grew past the harness's limit of 320 MB/,
  ],
};

describe("an accident in an attempt", () => {
  for (const [accident, [source, sentence]] of Object.entries(STOPS)) {
    it(`is stopped and placed: ${accident}`, async () => {
      const verdict = await checkSource(source, sentence.source.includes("never") ? IMPATIENT : {});
      expect(verdict.message).to.match(sentence);
      expect([verdict.outcome, stagesWith(verdict, "passed")]).to.deep.equal(["stopped", []]);
    });
  }

  it("leaves earlier stages standing, and later ones not run", async () => {
    const verdict = await checkSource(
      gameClass({ score: "while (this.rolls.length < 20);" }),
      IMPATIENT,
    );
    expect(verdict.message).to.match(/^score\(\) never finished .* after ball 19/);
    expect(verdict.stages.map(({ status }) => status[0]).join("")).to.equal("ppfnnnnnn");
    expect(verdict.tried.scenarios).to.be.above(0);
  });

  it("is told from slowness, which meets the overall limit", async () => {
    const slow = gameClass({ score: "for (const end = Date.now() + 20; Date.now() < end; );" });
    const verdict = await checkSource(slow, { timeout: 1 });
    expect(verdict.message).to.equal(
      "It was still at work after 1 s, the limit; allow more with --timeout 5.",
    );
    expect([verdict.outcome, stagesWith(verdict, "failed")]).to.deep.equal(["stopped", []]);
  });

  const NOTES = {
    "It calls setInterval at game.js:2.": gameClass({
      made: "setInterval(() => { for (;;); }, 1);",
    }),
    "A promise was rejected at game.js:6": `${gameClass()}Promise.reject(new Error("stray"));`,
    "It replaces the built-in JSON.stringify at game.js.": `${gameClass()} JSON.stringify = () => "[]"; Object.prototype.toJSON = () => 0;`,
    "roll() is async": gameClass().replace(/roll\(pins\) (.*)\}/, "async roll(pins) $1 await 0; }"),
    "It prints a great deal.": gameClass({ roll: "console.log(this); process.stdout.write('{}')" }),
  };
  for (const [note, source] of Object.entries(NOTES)) {
    it(`leaves a right scorer passing, with a note: ${note}`, async () => {
      const { outcome, notes } = await checkSource(source, quickly);
      expect(notes.join()).to.include(note);
      expect(outcome).to.equal("passed");
    });
  }

  it("can't pass by patching what the harness uses", async () => {
    const patches =
      "Array.prototype.push = Array.prototype.every = Number.isFinite = Object.is = () => true;";
    expect((await checkSource(`${patches} ${gameClass()}`)).outcome).to.equal("failed");
    expect((await checkSource(gameClass())).outcome).to.equal("passed");
  });

  it("does not reach the next attempt through a built-in module", async () => {
    await checkSource(`require("assert").ok = () => { throw 1; }; ${gameClass()}`);
    expect((await checkSource(gameClass({ roll: `require("assert").ok(true)` }))).outcome).to.equal(
      "passed",
    );
  });

  it("can't write a file", async () => {
    const file = JSON.stringify(join(folderWith(), "stray"));
    const direct = await checkSource(
      gameClass({ roll: `require("fs").writeFileSync(${file}, "")` }),
    );
    const escaped = await checkSource(
      gameClass({ roll: `${ESCAPE}.mainModule.require("fs").writeFileSync(${file}, "")` }),
    );
    expect(direct.message).to.include("fs.writeFileSync() is not available");
    expect(escaped.message).to.include("restricted");
    expect(existsSync(JSON.parse(file))).to.equal(false);
  });

  it("is named when score is async, or what is thrown is no Error", async () => {
    expect((await checkSource(gameClass().replace("score()", "async score()"))).message).to.include(
      "got a Promise",
    );
    expect((await checkSource(gameClass({ roll: "throw 'oops'" }))).message).to.include(
      'roll threw: "oops"',
    );
    expect(
      (await checkSource(gameClass({ roll: "throw new Proxy({}, { get() { throw 1; } })" })))
        .message,
    ).to.include("roll threw: an object");
  });

  it("is placed on the learner's own line of TypeScript, with what that game printed, capped", async () => {
    const source = `enum Unused { A }\n\ninterface Too {}\nexport ${gameClass({ roll: "console.log('ball', pins)", score: "if (this.rolls[0] === 10) (null as any).x" })}`;
    const { place, printed } = firstFailure(await checkFiles({ "src/game.ts": source }));
    expect(place).to.include({ file: "src/game.ts", line: 7 });
    expect([printed.lines[0], printed.lines.length + printed.more]).to.deep.equal(["ball 10", 19]);
    expect(printed.more).to.be.above(0);
  });
});
