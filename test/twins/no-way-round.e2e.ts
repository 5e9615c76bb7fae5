// The rule for choosing, as a property: a mistake must never send the harness to something that is right.
import { expect } from "chai";
import fc from "fast-check";
import { chosenIn } from "../choosing";
import { TWIN_LANGUAGES } from "./languages";
import { TWINS } from "./twins";

/** Slips that can be made in any of the languages, and only inside a function. */
const SLIPS: [RegExp, string][] = [
  [/\breturn /g, ""],
  [/\breturn /g, "return 1 + "],
  [/ \+ /g, " - "],
  [/ \+= /g, " = "],
  [/ ===? /g, " != "],
  [/ < /g, " <= "],
  [/\b10\b/g, "9"],
  [/\b0\b/g, "1"],
  [/\b[12]\b/g, "3"],
  [/"[X/-]"/g, '"?"'],
  [/\.flat(ten)?\b(\(\))?/g, ""],
  [/(?<=(append|push|add)\()(pins|bolos)/g, "0"],
  [/(?<=total\()_?(read|unpad)/g, ""],
];

function editsOf(files: Record<string, string>) {
  const sources = Object.entries(files).filter(([file]) => !/test|spec/i.test(file));
  return sources.flatMap(([file, text]) =>
    SLIPS.flatMap(([pattern, replacement]) =>
      [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
        ...files,
        [file]: text.slice(0, index) + replacement + text.slice(index + found.length),
      })),
    ),
  );
}

const wayOf = ({ name, takes, roll, score, notation }) => ({ name, takes, roll, score, notation });

for (const [language, { twins, needs }] of Object.entries(TWIN_LANGUAGES)) {
  describe(`a small edit inside a function, in ${language}`, () => {
    needs?.({ isVital: true });
    // A process for each edit is slow, so those languages get a sample.
    const numRuns = needs ? 4 : 25;

    for (const name of Object.keys(TWINS).filter((each) => "isRight" in TWINS[each])) {
      it(`never makes another member or notation be chosen and pass: ${name}`, async () => {
        const before = await chosenIn(twins[name]);
        await fc.assert(
          fc.asyncProperty(fc.constantFrom(...editsOf(twins[name])), async (edited) => {
            const after = await chosenIn(edited);
            if (after.isRight) expect(wayOf(after)).to.deep.equal(wayOf(before));
          }),
          { seed: 1, numRuns, endOnFailure: true },
        );
      });
    }
  });
}
