import { expect } from "chai";
import { FRAMES, LIST, RUNNING_TOTAL, withSlip } from "../../test/natural-scorers";
import { checkSource, firstFailure } from "../../test/scorers";
import { FINISHED, trailIn, where } from "../../test/trails";

const STRIKE_LINE = "if (r[i] === 10) { total += 10 + r[i + 1] + r[i + 2]; i += 1; }";
const SPARE_LINE = "else if (r[i] + r[i + 1] === 10) { total += 10 + r[i + 2]; i += 2; }";

describe("a rule that is not written", () => {
  it("is told for a strike, though the answer is NaN", async () => {
    const trail = await trailIn(withSlip(LIST, [`${STRIKE_LINE}\n      else`, "\n"]));
    expect([trail.kind, trail.mark, trail.spot.line]).to.eql(["unwritten", "strike", 11]);
  });

  it("is not claimed of code that knows a spare and gives it nothing", async () => {
    const trail = await trailIn(withSlip(LIST, ["total += 10 + r[i + 2]", "total += 10"]));
    expect(where(trail)).to.eql(["passed-over", 10, "total += 10"]);
  });

  it("is not claimed of code that knows only some spares", async () => {
    for (const some of ["r[i] === 5 && r[i + 1] === 5", "r[i] > 6 && r[i] + r[i + 1] === 10"]) {
      const trail = await trailIn(withSlip(LIST, ["r[i] + r[i + 1] === 10", some]));
      expect(trail?.kind, some).not.to.equal("unwritten");
    }
  });

  it("is not claimed of a bonus that is given by arithmetic alone", async () => {
    const byArithmetic = "total += r[i] + r[i + 1] + Math.floor((r[i] + r[i + 1]) / 10);";
    const source = withSlip(LIST, [SPARE_LINE, ""], ["total += r[i] + r[i + 1];", byArithmetic]);
    expect((await trailIn(source)).kind).not.to.equal("unwritten");
  });

  it("gives way to a comparison whose answer is not returned", async () => {
    const source = withSlip(
      LIST,
      ["else if (r[i] + r[i + 1] === 10)", "else if (this.isSpare(i))"],
      ["  score() {", "  isSpare(i) { this.rolls[i] + this.rolls[i + 1] === 10; } score() {"],
    );
    expect(where(await trailIn(source)).slice(0, 2)).to.eql(["unused", 4]);
  });
});

describe("following a ball", () => {
  it("leads to the term that adds it once too often", async () => {
    const source = withSlip(LIST, ["10 + r[i + 2];", "10 + r[i + 2] + r[i + 3];"]);
    const trail = await trailIn(source);
    expect(where(trail)).to.eql(["added", 10, "r[i + 3]"]);
    expect(trail.said).to.match(/once\. On this game it is added twice.*game.js:10 and game.js:11/);
  });

  it("marks a term in brackets, in code that was translated", async () => {
    const source = withSlip(LIST, ["10 + r[i + 2];", "10 + (r[i + 2] ?? 0) + (r[i + 3] ?? 0);"]);
    expect(where(await trailIn(`export ${source}`))).to.eql(["added", 10, "(r[i + 3] ?? 0)"]);
  });

  it("leads to the line that adds its neighbour and passes it over", async () => {
    const trail = await trailIn(withSlip(LIST, ["10 + r[i + 1] + r[i + 2]", "10 + r[i + 1]"]));
    expect([trail.kind, trail.spot.line, trail.ball, trail.neighbour]).to.eql([
      "passed-over",
      9,
      2,
      1,
    ]);
  });

  it("knows a spare's own ball when it is taken for the bonus", async () => {
    const trail = await trailIn(withSlip(LIST, ["10 + r[i + 2];", "10 + r[i + 1];"]));
    expect(where(trail)).to.eql(["added", 10, "r[i + 1]"]);
  });

  it("serves a design that multiplies as it goes", async () => {
    const trail = await trailIn(withSlip(RUNNING_TOTAL, ["push(1)", "push(2)"]));
    expect(where(trail)).to.eql(["added", 4, "pins * (1 + this.owed.length)"]);
    expect(trail.said).to.include("The mistake may be here, or in what leads here.");
  });

  it("names no line for a sum that it can't see into", async () => {
    const viaLogarithms = "return Math.round(Math.log2(balls.reduce((a, b) => a * 2 ** b, 1)));";
    const source = withSlip(
      FRAMES,
      ["return balls.reduce(function (a, b) { return a + b; }, 0);", viaLogarithms],
      ["slice(0, 1)", "slice(0, 2)"],
    );
    expect(await trailIn(source)).to.equal(undefined);
  });
});

describe("a fork", () => {
  it("is the condition that takes any ten for a strike", async () => {
    const source = withSlip(RUNNING_TOTAL, [
      "this.first === null && pins === 10) {",
      "pins === 10) { this.first = null;",
    ]);
    const trail = await trailIn(source);
    expect(where(trail)).to.eql(["fork", 7, "pins === 10"]);
    expect(trail.said).to.include("right with 1, 9 in place of 0, 10 (balls 1 and 2)");
  });

  it("is not a condition that differs and does no harm", async () => {
    const source = withSlip(
      LIST,
      ["roll(pins) {", "roll(pins) { if (pins === 0) this.misses = true;"],
      ["10 + r[i + 1] + r[i + 2]", "10 + r[i + 1] + (r[i + 2] || r[i + 3] || 0)"],
    );
    const { kind, spots } = await trailIn(source);
    expect([kind, spots.map(({ line }) => line)]).to.eql(["fork", [9]]);
  });
});

describe("the line of a throw", () => {
  const guarded = (guard: string, above = "") =>
    above + withSlip(LIST, ["roll(pins) {", `roll(pins) {\n${guard}\n`]);
  const lineIn = async (source: string) =>
    firstFailure(await checkSource(source, FINISHED)).place.line;

  it("is found for a string", async () => {
    expect(await lineIn(guarded('if (pins === 0) throw "none";'))).to.equal(4);
  });

  it("is that of the throw, for an Error that was made elsewhere", async () => {
    const source = guarded("if (pins === 0) throw NONE;", "const NONE = new Error();\n");
    expect(await lineIn(source)).to.equal(5);
  });

  it("stays with the first, when the value is caught and thrown on", async () => {
    const source = guarded('try { if (pins === 0) throw "none"; }\ncatch (it) { throw it; }');
    expect(await lineIn(source)).to.equal(4);
  });
});

describe("a likely cause", () => {
  it("is given where a second slip changes a few games, with the count", async () => {
    const source = `class Game {
      rolls = [];
      roll(pins) { this.rolls.push(pins); }
      score() {
        const r = this.rolls;
        if (r[17] + r[18] === 10 && r[19] > 3) return -1;
        let total = 0;
        for (let i = 0; i < r.length; i++)
          total += r[i] + r[i + 1] === 10 ? 10 + (r[++i + 1] ?? 0) : r[i];
        return total;
      }
    }`;
    const { cause } = firstFailure(await checkSource(source, FINISHED));
    expect(cause.id).to.equal("spare-across-frames");
    expect(cause.evidence).to.match(/^[\d,]+ of the [\d,]+ games of this stage$/);
  });
});
