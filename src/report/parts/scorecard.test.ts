import { expect } from "chai";
import { inkFor } from "./ink";
import { ballsPointers } from "./scorecard";

const PAGE = { ink: inkFor(false), width: 80, command: () => "" };
const GAME = [3, 4, ...Array(14).fill(0), 10, 10, 3, 4];
const LONG = "the rules count this ball twice; your scorer counts it";

describe("carets under a scorecard", () => {
  it("each have their caption beside them, where there is room", () => {
    const remarks = [0, 1].map((ball) => ({ balls: [ball], text: `${LONG} ${ball}` }));
    expect(ballsPointers(GAME, remarks, PAGE)).to.eql([`    ^ ${LONG} 0`, `      ^ ${LONG} 1`]);
  });

  it("are tied to their captions by letters at the right edge", () => {
    const remarks = [19, 0].map((ball) => ({ balls: [ball], text: `${LONG} ${ball}` }));
    const [carets, letters, ...captions] = ballsPointers(GAME, remarks, PAGE);
    expect([carets.indexOf("^"), carets.lastIndexOf("^")]).to.eql([4, 62]);
    expect([letters.indexOf("B"), letters.indexOf("A")]).to.eql([4, 62]);
    expect(captions).to.eql([`  A: ${LONG} 19`, `  B: ${LONG} 0`]);
  });
});
