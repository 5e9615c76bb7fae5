import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { checkFiles, firstFailure, gameClass, stagesWith } from "../../../../test/scorers";
import { ROOT } from "../../../../test/scratch";
import { CONSTRAINTS } from "../../../attempt/kata-json";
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
