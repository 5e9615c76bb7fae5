import { expect } from "chai";
import fc from "fast-check";
import { finishedGames } from "../laws/arbitraries";
import { USUAL_DIALECTS, dialectsOf, layoutsFor } from "./dialects";
import { argumentsFor, boxesOfGame, valuesOf } from "./notation";
import { ballsIn } from "./read-back";

const NOTATIONS = layoutsFor("frame.first + frame.second + frame.third", false).flatMap((layout) =>
  dialectsOf(layout, "").map((dialect) => ({ ...layout, ...dialect })),
);
const LIST = { cells: "numbers", frame: "flat", game: "list", ...USUAL_DIALECTS.numbers };
const LINE = { cells: "marks", frame: "word", game: "line", gap: " ", ...USUAL_DIALECTS.marks };

const callsFor = (rolls, notation) =>
  notation.game === "calls"
    ? boxesOfGame(rolls, notation).map((box) => valuesOf(box, notation))
    : [argumentsFor(rolls, notation)];

describe("reading a written game back", () => {
  it("gives the balls that were written, in every notation", () => {
    fc.assert(
      fc.property(finishedGames(), fc.constantFrom(...NOTATIONS), (rolls, notation) => {
        expect(ballsIn(callsFor(rolls, notation), notation)).to.deep.equal(rolls);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  it("takes other spellings of the same game", () => {
    for (const line of ["X".repeat(12), "x ".repeat(12), "X|".repeat(10) + "|XX"])
      expect(ballsIn([[line]], LINE)).to.deep.equal(Array(12).fill(10));
    const frames = [[10, 0], [3, 4, 0], [10]];
    expect(ballsIn([[frames]], { ...LIST, frame: "list" })).to.deep.equal([10, 3, 4, 10]);
  });

  it("gives nothing for what is no legal game", () => {
    for (const given of [[6, 5], [-1], Array(21).fill(1), [[3, 4]], "balls", undefined, null])
      expect(ballsIn([[given]], LIST), String(given)).to.equal(undefined);
  });
});
