import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { run } from "../../../test/run";
import { checkFiles, checkSource, firstFailure, gameClass } from "../../../test/scorers";
import { folderWith } from "../../../test/scratch";

const ESCAPE = `require.constructor("return process")()`;
const quickly = { topics: ["unfinished"] };

describe("an accident in an attempt", () => {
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
    expect((await checkSource(`${patches} ${gameClass()}`, quickly)).outcome).to.equal("failed");
    expect((await checkSource(gameClass(), quickly)).outcome).to.equal("passed");
  });

  it("does not reach the next attempt through a built-in module", async () => {
    await checkSource(`require("assert").ok = () => { throw 1; }; ${gameClass()}`, quickly);
    expect(
      (await checkSource(gameClass({ roll: `require("assert").ok(true)` }), quickly)).outcome,
    ).to.equal("passed");
  });

  it("that breaks the harness costs no other attempt its verdict, and shows no stack", async () => {
    const cwd = folderWith({
      "a/game.js": `${gameClass()} module.exports = new Proxy({}, { ownKeys() { null.x; } });`,
      "b/game.js": gameClass(),
    });
    const { status, stdout, stderr } = await run(["check", ".", "--topic", "unfinished"], { cwd });
    expect(stdout).to.match(/^✓ b/m).and.include("The harness itself failed on this attempt");
    expect(stdout + stderr).not.to.match(/\bat .*:\d+:\d+/);
    expect(status).to.equal(2);
  });

  it("can't write a file", async () => {
    const file = JSON.stringify(join(folderWith(), "stray"));
    const direct = await checkSource(
      gameClass({ roll: `require("fs").writeFileSync(${file}, "")` }),
      quickly,
    );
    const escaped = await checkSource(
      gameClass({ roll: `${ESCAPE}.mainModule.require("fs").writeFileSync(${file}, "")` }),
      quickly,
    );
    expect(direct.message).to.include("fs.writeFileSync() is not available");
    expect(escaped.message).to.include("restricted");
    expect(existsSync(JSON.parse(file))).to.equal(false);
  });

  it("is named when score is async, or what is thrown is no Error", async () => {
    expect(
      (await checkSource(gameClass().replace("score()", "async score()"), quickly)).message,
    ).to.include("got a Promise");
    expect((await checkSource(gameClass({ roll: "throw 'oops'" }), quickly)).message).to.include(
      'roll threw: "oops"',
    );
    expect(
      (
        await checkSource(
          gameClass({ roll: "throw new Proxy({}, { get() { throw 1; } })" }),
          quickly,
        )
      ).message,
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
