import { expect } from "chai";
import { emptyTally, nameMask } from "./name-mask";
import { namesFrom } from "./names";

/** A source as it is shown in a room with these names. Stand-ins lose their numbers. */
function shown(source: string, clues, tally = emptyTally()) {
  const sources = [{ file: clues.file ?? "game.ts", text: source }];
  const names = namesFrom({ owners: [], joined: [], files: [], sources, ...clues });
  return nameMask(names, sources, tally)(source).replace(/(anon)\d+/gi, "$1");
}

describe("masking names", () => {
  for (const [what, clues, source, expected] of [
    [
      "however they are cased or joined",
      { owners: ["quince-tree", "attempt-3", "望月"] },
      "// Quince Tree, QUINCE_TREE, myquincegame, TreeGame, attempt 3, attempt 31, 望月",
      "// Anon, Anon, anon, AnonGame, anon, attempt 31, anon",
    ],
    [
      "with or without accents, in any script",
      { owners: ["Zoë", "rene", "Søren", "Müller", "Иван"] },
      "// zoe, René, Soren, muller, Mueller, Ivan, ИВАН",
      "// anon, Anon, Anon, anon, Anon, Anon, Anon",
    ],
    [
      "with a possessive s, in an identifier",
      { owners: ["bob", "al", "max", "mark"] },
      "bobsRolls, AlsGame, BOBS_PINS, maxsRolls, MarksBowlingGame, score_for_bob",
      "anonRolls, AnonGame, Anon_PINS, anonRolls, AnonBowlingGame, score_for_anon",
    ],
    [
      "whose possessive is also a plural, before something that a person has",
      { owners: ["mark"] },
      "marksRolls, MARKS_SCORE, marksHelper, marksSoFar, marksInARow",
      "anonRolls, Anon_SCORE, anonHelper, marksSoFar, marksInARow",
    ],
    [
      "with an apostrophe, or with two letters for a Nordic one",
      { owners: ["O'Brien", "Søren", "Håkon"] },
      "// O'Brien, O’Brien, Soeren, haakon",
      "// Anon, Anon, Anon, anon",
    ],
    [
      "that are ordinary words, where they are written as names",
      { owners: ["mark", "max-brown"] },
      `type Mark = 1; // Mark wrote this, @mark, by max, mark's, max brown\nlog("Max");`,
      `type Mark = 1; // Anon wrote this, @anon, by anon, anon's, anon\nlog("Anon");`,
    ],
    [
      "of files that the code has no use for",
      { files: ["zoe", "ida", "jo_rules", "state"], file: "game.py" },
      "from ida import state\nimport jo_rules\nclass ZoeGame(state, jo_rules.Base): #State, zoe",
      "from anon import state\nimport anon_rules\nclass AnonGame(state, anon_rules.Base): #State, anon",
    ],
    [
      "of files that only someone else's code has a use for",
      { files: ["zoe"], sources: [{ file: "zoe.js", text: "const scoreForZoe = 1;" }] },
      "// zoe helped",
      "// anon helped",
    ],
    [
      "that are ordinary words, in a signature or a Python comment",
      { owners: ["max", "will"], file: "game.py" },
      "# max, 2024\nhalf = max // Will #ask Max\n# paired with max. Will this do? - will\n'maxs-kit'",
      "# anon, 2024\nhalf = max // Will #ask Anon\n# paired with anon. Will this do? - anon\n'anon-kit'",
    ],
    [
      "inflected, spelt another way, or in a sentence with no spaces",
      { owners: ["Анна", "Иван", "Дмитрий", "李明", "Müller", "bob"] },
      "// Анне, Ивана, Иваном, Dmitry, 作者李明写的, Li Ming, zmuller, bobsgame",
      "// Anon, Anon, Anon, Anon, 作者anon写的, Anon Anon, anon, anon",
    ],
    [
      "that are in no folder's name, but sign a comment",
      { owners: ["s1"] },
      "/** @author ida */ // Written by Jo Poe and Rui\n// Created by qlime on 3/4\n// (c) Copyright 2024 Uma\nidasRolls; // ask rui",
      "/** @author anon */ // Written by Anon and Anon\n// Created by anon on 3/4\n// (c) Copyright 2024 Anon\nanonRolls; // ask anon",
    ],
    [
      "that Canvas ran together",
      { owners: ["limeida", "poejo"], joined: ["limeida", "poejo"] },
      "idasRolls[pos]; // Ida, ida lime, Jo Pöe",
      "anonRolls[pos]; // Anon, anon, Anon Anon",
    ],
  ]) {
    it(`finds them ${what}`, () => expect(shown(source, clues)).to.equal(expected));
  }

  it("leaves code as it was written, whatever the folders and files are called", () => {
    const owners =
      "max mark ethan al thi will len grace el jo-javascript bowling-game src a 12 1-0 s1 c++(copy)";
    const code = `const MAX_PINS = 10, maxScore = Math.max(a, 12, 10), all = final, s1 = marks.len;
      class BowlingGame { isMark = moreThanTen; willStrike = validate(mark); }
      this.state = reducer(this.state, pins); // a mark will get the max from the reducer
      // Mark the frame. Max pins, by frame; a mark's bonus ends gracefully. Called by Calculator.
      class Calculator {} // Scoring rules, and how scoring goes. Marks are JavaScript.
      if (morethanten) throw new Error("Max 10 pins"); all.map((el) => el); // see Math.max(a, b)`;
    const clues = { owners: owners.split(" "), files: ["state", "reducer", "validate", "scoring"] };
    expect(shown(code, clues)).to.equal(code);
  });

  it("gives two names two stand-ins, and tallies what it masked and what it kept", () => {
    const tally = emptyTally();
    const names = namesFrom({ owners: ["Zoë", "bob", "max"], joined: [], files: [], sources: [] });
    expect(nameMask(names, [], tally)("zoe + bob + Zoë + max")).to.equal(
      "anon + anon2 + Anon + max",
    );
    expect(tally).to.eql({
      ...emptyTally(),
      masked: new Set(["zoe", "bob"]),
      kept: new Set(["max"]),
    });
  });

  it("tallies the identifiers that it kept apart from the words of comments, plurals too", () => {
    const tally = emptyTally();
    shown(
      "isMark = Math.max(MAX_PINS); // see MAX_PINS, and marks idea",
      { owners: ["max", "mark"] },
      tally,
    );
    expect([...tally.keptInCode]).to.eql(["isMark", "max", "MAX_PINS"]);
    expect([...tally.kept]).to.eql(["mark"]);
  });
});
