import { expect } from "chai";
import fc from "fast-check";
import { finishedGame } from "../laws/question";
import { crossPlayOf } from "./cross-play";

const firstDifference = (a, b) => a.findIndex((answer, i) => i < b.length && answer !== b[i]);

describe("cross-play", () => {
  it("keeps, for every pair, the first game on which they differ, and little else", () => {
    const questions = Array.from({ length: 8 }, (_, pins) => finishedGame([pins]));
    const row = fc.array(fc.constantFrom<number | string>(0, 0, 0, 1, "throws"), { maxLength: 8 });
    const property = fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
      const kept = crossPlayOf(questions, rows);
      expect(kept.questions.length).to.be.below(rows.length);
      for (const a of rows.keys()) {
        for (const b of rows.keys()) {
          const before = firstDifference(rows[a], rows[b]);
          const after = firstDifference(kept.answers[a], kept.answers[b]);
          expect(kept.questions[after]).to.equal(questions[before]);
          expect(kept.answers[a][after]).to.equal(rows[a][before]);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
