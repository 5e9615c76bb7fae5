import { expect } from "chai";
import { checkCsv } from "./verdict-csv";

const sheetFor = (path) => checkCsv([{ path, outcome: "passed", stages: [], message: "" }], 1);

describe("a check as CSV", () => {
  it("starts with a byte order mark only where a letter needs one", () => {
    expect([sheetFor("Zoë")[0], sheetFor("Zoe")[0]]).to.eql(["\uFEFF", "p"]);
  });

  it("keeps a name from becoming a date or a truth value", () => {
    const cellOf = (path) => sheetFor(path).split(/\n|,/)[6];
    for (const name of ["april-2", "Jan5", "1 May", "true"])
      expect(cellOf(name)).to.equal(`./${name}`);
    for (const name of ["april", "mark-2", "trudy"]) expect(cellOf(name)).to.equal(name);
  });
});
