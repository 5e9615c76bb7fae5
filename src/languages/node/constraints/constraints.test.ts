import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { checkFiles, firstFailure, gameClass, stagesWith } from "../../../../test/scorers";
import { ROOT } from "../../../../test/scratch";
import { CONSTRAINTS } from "../../../attempt/kata-json";
import { OBJECTS } from "../../../check/styles/objects";
import { offencesIn } from "./offences.bundle";

/** Exactly the lines that end in "// !" must be named. */
function expectMarkedLines(constraint, text: string, file = "game.ts") {
  const marked = text
    .split("\n")
    .flatMap((line, index) => (line.endsWith("// !") ? index + 1 : []));
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    const named = offencesIn([{ file, text: saved }], constraint).map(({ place }) => place.line);
    expect(named).to.eql(marked);
  }
}

describe("a constraint", () => {
  for (const constraint of CONSTRAINTS) {
    it(`can be met: ${constraint}`, async () => {
      const verdict = await checkFiles({
        "game.ts": readFileSync(join(ROOT, "examples", "constraints", `${constraint}.ts`)),
        "game.test.ts": `it("is free", () => { for (let i = 0; i < 2; i++) if (i) { ${"i++;".repeat(6)} } });`,
        "kata.json": JSON.stringify({ constraint }),
      });
      expect(verdict.outcome).to.equal("passed");
      expect(verdict.stages.at(-1)).to.include({ id: "constraint", topic: "style" });
    });
  }

  it("fails a right scorer at its own stage, with the line, in any of its files", async () => {
    const verdict = await checkFiles({
      "game.js": 'export { Game } from "./lib/scoring";',
      "lib/scoring.js": `export ${gameClass()}`,
      "kata.json": '{ "constraint": "no-loops" }',
    });
    expect(stagesWith(verdict, "failed")).to.eql(["constraint"]);
    expect(firstFailure(verdict).findings[0].place).to.include({ file: "lib/scoring.js", line: 4 });
  });

  it("judges the files that the scorer or its style uses, and no others", async () => {
    const filesNamed = async (files, kata = {}) => {
      const all = { ...files, "kata.json": JSON.stringify(kata) };
      const { stages } = await checkFiles(all, { constraint: "no-loops", topics: ["state"] });
      return stages.at(-1).failure.findings.map(({ place }) => place.file);
    };
    const loop = (name) => `function ${name}(all) { for (const each of all) each.roll(1); }`;
    const modules = {
      "game.js": `export ${gameClass()}`,
      "helpers.js": `import { Game } from "./game.js"; export ${loop("rollAll")}`,
      "match.js": `export ${loop(OBJECTS.exportName)}`,
      "game.test.js": 'import { rollAll } from "./helpers.js"; it("rolls", () => rollAll([]));',
    };
    expect(await filesNamed(modules)).to.eql(["game.js"]);
    expect(await filesNamed(modules, { style: "objects" })).to.eql(["game.js", "match.js"]);
    const scripts = {
      "game.js": gameClass({ made: "prepare([]);" }),
      "helpers.js": loop("rollAll"),
      "more.js": `Game.prototype.more = ${loop("more")};`,
      "prepare.js": loop("prepare"),
    };
    expect(await filesNamed(scripts)).to.eql(["game.js", "more.js", "prepare.js"]);
  });

  it("no-loops names every kind of loop, and no word that looks like one", () => {
    expectMarkedLines(
      "no-loops",
      `for (let i = 0; i < 1; i++) {} // !
      for (const a of b) while (a) {} // !
      for (const a in b) {} // !
      do {} while (a); // !
      const words = "for (;;)"; // while (true)
      balls.map(f).forEach(Symbol.for);`,
    );
  });

  it("no-ifs names branches and their disguises, but not conditions or types", () => {
    expectMarkedLines(
      "no-ifs",
      `if (a) b(); // !
      else if (c) d(); // !
      switch (a) {} // !
      const e = a ? b : c; // !
      isStrike && addBonus(); // !
      const isMark = isStrike || (a + b === 10 && c), pins = balls?.[0] ?? 0;
      type T = A extends B ? C : D;`,
    );
  });

  it("immutable names each change, but not the making of something new", () => {
    expectMarkedLines(
      "immutable",
      `class Game {
        count = 0;
        constructor(balls) {
          this.balls = balls;
          this.balls[0] = 1; // !
          this.later = () => {
            this.count = 1; // !
          };
        }
        add(pins) {
          this.balls = [...this.balls, pins]; // !
          this.balls.push(pins); // !
          total += pins; // !
          --count; // !
          [a, b] = [b, a]; // !
          delete this.cache; // !
          seen.set(pins, 1); // !
          Object.assign(this, other); // !
          const { c = 1 } = other, d = -pins, [e = 0] = this.balls;
          return [other.add(1), Array(3).fill(0), [...a].sort(), a.slice().reverse(), Object.assign({}, a)];
        }
      }
      function Frame(pins) { this.pins = pins; }
      Frame.prototype.score = function () {
        this.pins = 0; // !
      };
      module.exports = { Game };`,
      "game.js",
    );
  });

  it("immutable tells a built-in method from the learner's own of that name", () => {
    expectMarkedLines(
      "immutable",
      `class Rolls {
        seen = new Set();
        constructor(readonly rolls: number[], readonly rest, other) {}
        push(pins) {
          this.rest.push(pins); // !
          return this.rolls.push(pins); // !
        }
        add(pins) {
          const size = this.seen.add(pins).size; // !
          return new Rolls([pins], this.rest.add(pins));
        }
      }
      class Game {
        constructor(readonly rolls = new Rolls()) {}
        roll(pins) {
          this.rolls.push(pins);
          return new Game(this.rolls.add(pins));
        }
      }
      const append = (list = []) => list.push(1); // !`,
    );
  });

  it("immutable lets a new value be changed, however it was made", () => {
    expectMarkedLines(
      "immutable",
      `Object.keys(o).sort();
      Object.entries(o).sort().reverse();
      line.split("").reverse();
      (line.match(/X/g) ?? []).pop();
      ([...a] as number[]).sort();
      new Map(old).set(1, 2).set(3, 4);
      Object.assign(Object.create(o), a);
      (a ?? []).sort(); // !
      Object.values(o)[0].sort(); // !
      frames.at(-1).push(1); // !`,
    );
  });

  it("short-functions counts lines of code and statements, each function by itself", () => {
    expectMarkedLines(
      "short-functions",
      `function five(
        a,
      ) {
        // A comment is free, and so is an empty line.

        if (a) {
          b();
        }
        /** So is this. */
        const inner = () => { // !
          a();
          return [
            1,
            2,
            3,
          ];
        };
      }
      function joined() { a(); b(); c(); d(); e(); f(); } // !`,
    );
  });
});
