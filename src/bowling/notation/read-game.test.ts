import { expect } from "chai";
import fc from "fast-check";
import { finishedGames, unfinishedGames } from "../../laws/arbitraries";
import { bowlingScore } from "../../../katas/attempt-2/bowling-score";
import { inkFor } from "../../report/parts/ink";
import { choiceNote, whyUnreadable } from "../../report/score/reading-words";
import { scorecard } from "../../report/parts/scorecard";
import { unreadableText } from "../../report/score/unreadable-text";
import { framesOf } from "../frames";
import { referenceScore } from "../reference";
import { LONGEST_TEXT, readGame } from "./read-game";
import { writeGame, writeList } from "./write-game";

const page = { ink: inkFor(false), width: 80, command: (...words) => words.join(" ") };
const SEEDED = { seed: 1, numRuns: 1000 };
const zeros = (count: number) => Array(count).fill(0);

function rollsOf(text: string, form?) {
  const reading = readGame(text, form);
  return reading.kind === "game"
    ? reading.rolls
    : expect.fail(`${text}: ${whyUnreadable(reading)}`);
}

function refusalOf(text: string, form?) {
  const reading = readGame(text, form);
  return reading.kind === "game" ? expect.fail(`${text} was read`) : whyUnreadable(reading);
}

describe("readGame", () => {
  describe("reads one game however it is written", () => {
    const game = [10, 8, 2, 7, 0, 10, 0, 9, 6, 4, 0, 3, 10, 10, 10, 7, 2];
    const forms = {
      "frames apart": "X 8/ 7- X -9 6/ -3 X X X72",
      "lower case, fill balls apart": "x 8/ 7- x -9 6/ -3 x x x 7 2",
      compact: "X8/7-X-96/-3XXX72",
      "balls apart": "X 8 / 7 - X - 9 6 / - 3 X X X 7 2",
      bars: "X|8/|7-|X|-9|6/|-3|X|X|X||72",
      commas: "X,8/,7-,X,-9,6/,-3,X,X,X72",
      "zeros, fouls and gutter balls": "X 8/ 70 X F9 6/ G3 X X X72",
      "padded strikes among frames": "X- 8/ 7- X0 -9 6/ -3 X- X- X72",
      splits: "X (8)/ S7- X -9 ⑥/ -3 X X X72",
      "long dashes": "X 8/ 7– X —9 6/ −3 X X X72",
      "dashes between frames": "X-8/-7--X--9-6/--3-X-X-X72",
      pasted: "\ufeff “X\u00a08/\t7-\u2009X\u200b -9\r\n6/  -3 × Ｘ X72”\r\n",
      numbers: game.join(" "),
      semicolons: game.join(";"),
      "dashes between numbers": game.join("-"),
      "a spreadsheet's decimals": game.map((pins) => pins.toFixed(1)).join(),
      "numbers and X": game.join().replaceAll("10", "X"),
      "empty cells after strikes": "10,,8,2,7,0,10,,0,9,6,4,0,3,10,,10,,10,7,2,,",
      JSON: JSON.stringify(game, null, 4),
      "JSON marks": '["X","8/","7-","X","-9","6/","-3","X","X","X72"]',
      "JSON frames": "[[10],[8,2],[7,0],[10],[0,9],[6,4],[0,3],[10],[10],[10,7,2]]",
      "JSON frames, padded":
        "[[10,0],[8,2],[7,0],[10,null],[0,9],[6,4],[0,3],[10,0],[10,0],[10,7,2]]",
    };
    for (const [form, text] of Object.entries(forms)) {
      it(form, () => expect(rollsOf(text)).to.deep.equal(game));
    }
  });

  describe("scores", () => {
    const games = {
      "--------------------": 0,
      "-/ X -/ -- -- -- -- -- -- --": 50,
      "11 11 11 11 11 11 11 11 11 11": 20,
      "8/ 72 1/ 44 26 03 62 50 10 12": 76,
      "9-9-9-9-9-9-9-9-9-9-": 90,
      "03 04": 7,
      "X X 9/": 59,
      "7 3 6 2": 24,
      "10 7": 24,
      "[10, 10, 10]": 60,
    };
    for (const [text, score] of Object.entries(games)) {
      it(`${text} as ${score}, with no note`, () => {
        expect(referenceScore(rollsOf(text))).to.equal(score);
        expect(readGame(text)).not.to.have.property("choice");
      });
    }
  });

  describe("owns up to a choice", () => {
    const games: [string, number, string][] = [
      [writeList([10, 0, 3, 4, ...zeros(13), 5, 5, 3]), 33, "--padded gives 37"],
      ["X-8/-72-X-X-X-23-6/-7/-81", 162, "dashes"],
      ["10 10 10", 60, "10 may be a strike"],
      ["10 8/", 11, "10 may be a strike"],
      ["11 3", 5, "[1, 1, 3]"],
      ["X 34 — 9/", 34, "long dash"],
    ];
    for (const [text, score, note] of games) {
      it(text, () => {
        expect(referenceScore(rollsOf(text))).to.equal(score);
        expect(choiceNote(readGame(text) as never)).to.contain(note);
      });
    }
  });

  describe("refuses", () => {
    const reasons = {
      "X 8/ 75": "Frame 3 is over 10, with 12 pins",
      "X-8/-75": "Frame 3 is over 10",
      "X /8": "Frame 2 starts with a spare",
      "XXXXXXXXX X/": "Frame 10 has a spare on fresh pins",
      "XXXXXXXXX X75": "Frame 10 is over 10",
      "7X": "Frame 1 has an X on a second ball",
      XXXXXXXXXXXXX: "Ball 13 comes after the end",
      "7 3 11 2": "Frame 2 is over 10, with a ball of 11",
      "[11]": "a ball of 11",
      "3 -1": "negative",
      "7 2.5": "whole number",
      "X 7 21": 'Frame 2, "7", is not a whole frame',
      "5,2,8,1,6,3,04,7,2": 'Ball 7, "04", is not a number of pins',
      "5 2 8/ 6 3": 'Ball 3, "8/"',
      "X X X X 5 2 11": "a ball of 11",
      "X 7 8/ 04": 'Frame 2, "7", is not a whole frame',
      "X X X X X X X X 8/ X 7 5": "Frame 10 is over 10",
      "[[7],[3]]": "Frame 1",
      "7,,3": "empty place after a 7",
      "[7, 3": "brackets",
      "X spare": '"spare" is not a ball',
      " ": "empty",
      "X 10 X": "ambiguous: 10 may be a strike",
      "10 10 10 10 10 10 10 10 10 10": "ambiguous: 10 may be a strike",
      "7-3-6-2": "ambiguous: the dashes",
      "72-81-X": "ambiguous: the dashes",
      "72—": "ambiguous: a long dash",
      "[10,0,8,2,7,0,10,0,0,9,6,4,0,3,10,0,10,0,10,7,2]": "161: add --padded",
    };
    for (const [text, reason] of Object.entries(reasons)) {
      it(JSON.stringify(text), () => expect(refusalOf(text)).to.contain(reason));
    }

    it("a line of numbers by the one that is wrong, wherever it is", () => {
      const game = [5, 2, 10, 8, 1, 6, 3, 0, 4, 7, 2].map(String);
      for (const wrong of ["04", "00", "007", "010", "-0", "4-", "11", "-1", "2.5", "4o"])
        for (const place of game.keys())
          for (const separator of [",", " ", ";", ", "]) {
            const line = game.with(place, wrong).join(separator);
            expect(refusalOf(line), line).to.contain(wrong).and.not.contain("whole frame");
          }
    });

    it("a text past the limit, but not one at it", () => {
      expect(rollsOf("X".padEnd(LONGEST_TEXT))).to.deep.equal([10]);
      expect(refusalOf("X".padEnd(LONGEST_TEXT + 1))).to.contain("1,000 characters");
    });
  });

  describe("in the padded form", () => {
    const refusals: [string, number[]][] = [
      ["Too few numbers", zeros(19)],
      ["Too many numbers", zeros(22)],
      ["Frame 2 has a negative ball", [0, 0, -1, ...zeros(17)]],
      ["Frame 2 is over 10", [10, 0, 7, 4, ...zeros(16)]],
      ["Frame 2 has 3 after its strike", [0, 10, 10, 3, ...zeros(16)]],
      ["after the end", [...zeros(18), 3, 4, 5]],
    ];
    for (const [reason, numbers] of refusals) {
      it(reason, () => expect(refusalOf(writeList(numbers), "padded")).to.contain(reason));
    }

    it("takes a last 0 after an open tenth as padding", () => {
      expect(rollsOf(writeList(zeros(21)), "padded")).to.deep.equal(zeros(20));
    });

    it("reads any game, and agrees with the interview answer", () => {
      const property = fc.property(finishedGames(), (rolls) => {
        const padded = framesOf(rolls).flatMap(({ balls }) => (balls[1] >= 0 ? balls : [10, 0]));
        expect(rollsOf(writeList(padded), "padded")).to.deep.equal(rolls);
        expect(bowlingScore(padded)).to.equal(referenceScore(rolls));
      });
      fc.assert(property, SEEDED);
    });
  });

  const games = fc.oneof(
    finishedGames(),
    unfinishedGames().filter((rolls) => rolls.length > 0),
  );

  it("reads back what is printed: the marks, the list, and the card's own row", () => {
    const property = fc.property(games, (rolls) => {
      const printed = [writeGame(rolls), `rolls: ${writeList(rolls)}`, scorecard(rolls, page)[1]];
      for (const text of printed) expect(rollsOf(text), text).to.deep.equal(rolls);
    });
    fc.assert(property, SEEDED);
  });

  it("reads a finished game with no spaces, or with a number a ball", () => {
    const property = fc.property(finishedGames(), (rolls) => {
      for (const text of [writeGame(rolls).replaceAll(" ", ""), rolls.join(" ")])
        expect(rollsOf(text), text).to.deep.equal(rolls);
    });
    fc.assert(property, SEEDED);
  });

  it("gives any text a legal game or a reason that is safe to print", () => {
    const pieces = fc.constantFrom(...'0123456789Xx/-–—F ,;|[]()".\n\x1b', "10", "null", " ", " ");
    const damaged = fc
      .tuple(games, fc.constantFrom(writeGame, writeList), fc.nat(40), fc.nat(2), pieces)
      .map(([rolls, write, at, cut, piece]) =>
        [...write(rolls)].toSpliced(at, cut, piece).join(""),
      );
    const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces }), damaged);
    const property = fc.property(texts, fc.constantFrom("any", "padded"), (text, form) => {
      const reading = readGame(text, form);
      if (reading.kind === "game") expect(referenceScore(reading.rolls)).to.be.within(0, 300);
      else expect(unreadableText(reading, "", page)).to.match(/^(\P{Cc}|\n)+$/u);
    });
    fc.assert(property, { ...SEEDED, numRuns: 5000 });
  });
});
