import { expect } from "chai";
import fc from "fast-check";
import { finishedGames } from "../../laws/arbitraries";
import { FORM_NAMES } from "./forms";
import { shownBy } from "./from-examples";
import { flagsFor, notationNamed } from "./named";
import { standard, written } from "./notation";
import { ballsIn } from "./read-back";
import { boxingsOf, spellingsOf } from "./variations";

const NOTATIONS = FORM_NAMES.flatMap((name) => {
  const form = { ...standard(name), keys: ["first", "second", "third"], frameClass: ["Frame"] };
  return boxingsOf(form).flatMap((boxing) =>
    spellingsOf(form).map((spelling) => ({ ...form, variations: [...boxing, ...spelling] })),
  );
});
const LIST = standard("list");
const LINE = standard("spaced-line");

describe("reading a written game back", () => {
  it("gives the balls that were written, in every notation", () => {
    fc.assert(
      fc.property(finishedGames(), fc.constantFrom(...NOTATIONS), (rolls, notation) => {
        expect(ballsIn(written(rolls, notation), notation)).to.deep.equal(rolls);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  it("takes other spellings of the same game", () => {
    for (const line of ["X".repeat(12), "x ".repeat(12), "X|".repeat(10) + "|XX"])
      expect(ballsIn([[line]], LINE)).to.deep.equal(Array(12).fill(10));
    const frames = [[10, 0], [3, 4, 0], [10]];
    expect(ballsIn([[frames]], standard("list-of-frames"))).to.deep.equal([10, 3, 4, 10]);
  });

  it("gives nothing for what is no legal game", () => {
    for (const given of [[6, 5], [-1], Array(21).fill(1), [[3, 4]], "balls", undefined, null])
      expect(ballsIn([[given]], LIST), String(given)).to.equal(undefined);
  });

  it("reads no spare at a fresh rack", () => {
    for (const line of ["X /- --", "X X X X X X X X X X/-"])
      expect(ballsIn([[line]], LINE), line).to.equal(undefined);
  });
});

describe("the notation that examples show", () => {
  const zeros = (count) => Array(count).fill(0);
  const shown = (form, ...games) =>
    shownBy(
      games.map((game) => [[game]]),
      form,
    ).variations[0].join();

  it("is the standard where they show nothing", () => {
    expect([shown(LINE), shown(LINE, "44 ".repeat(10).trim())]).to.eql(["", ""]);
  });

  it("has each variation that they use", () => {
    expect(shown(LINE, "x ".repeat(12).trim(), "90 ".repeat(10).trim())).to.equal(
      "fills-as-frames,small-x,zero-for-miss",
    );
    expect(shown(LIST, [10, 0, 3, 4, ...zeros(16)])).to.equal("zero-after-strike");
    expect(shown(LIST, [10, 0, 3, 4, ...zeros(17)])).to.equal("zero-after-strike");
  });

  it("is not padded for a 0 too many", () => {
    expect(shown(LIST, zeros(21), [10, ...zeros(19)], [10, 3, 4, ...zeros(17)])).to.equal("");
  });
});

describe("the flags for a notation", () => {
  it("are its shape, if it is that shape's standard", () => {
    expect(flagsFor(LINE)).to.eql(["--shape", "marks"]);
    expect(flagsFor(standard("list", "zero-after-strike"))).to.eql(["--shape", "padded"]);
  });

  it("otherwise name it so that it is read back", () => {
    const [flag, names] = flagsFor(standard("packed-line", "small-x"));
    expect([flag, notationNamed(names)]).to.eql([
      "--notation",
      { form: "packed-line", variations: ["small-x"] },
    ]);
  });
});
