import { readFileSync } from "node:fs";
import { expect } from "chai";
import ts from "typescript";
import { applyEdit } from "./edit";
import { smallEditsOf } from "./small-edits";

const edited = (text, kind) =>
  smallEditsOf(text, "game.ts")
    .filter((edit) => edit.kind === kind)
    .map((edit) => applyEdit(text, edit));

describe("the small edits of a source", () => {
  const CASES: [string, string, string[]][] = [
    ["number", "f < 10", ["f < 11", "f < 9"]],
    ["number", "i + 1", ["i + 2"]],
    ["number", "at(-1)", ["at(0)", "at(-2)"]],
    ["index", "rolls[i]", ["rolls[i + 1]", "rolls[i - 1]"]],
    ["index", "i < a.length", ["i < a.length + 1", "i < a.length - 1"]],
    ["operator", "a += b", ["a = b", "a -= b"]],
    ["operator", "i++", ["i--", "i += 2"]],
    ["operator", "!over", ["over"]],
    ["operand", "a && b", ["a", "b"]],
    ["condition", "a ? b : c", ["true ? b : c", "false ? b : c", "!a ? b : c"]],
    ["statement", "if (a) b(); c();", ["if (a) {} c();", "if (a) b(); "]],
    ["branches", "a ? b : c", ["a ? c : b"]],
    ["branches", "if (a) A; else if (b) B;", ["if (b) B; else if (a) A;"]],
    ["name", "(i) => { let f; r[f]; let z; }", ["(i) => { let f; r[i]; let z; }"]],
  ];
  for (const [kind, text, wanted] of CASES) {
    it(`${kind}: ${text}`, () => expect(edited(text, kind)).to.deep.equal(wanted));
  }

  it("leaves types, comments, imports, logging and messages alone", () => {
    const text = `import a from "a"; // 1 + 1\ntype Pins = 0 | 1;\nconsole.log(1 + a);`;
    expect(smallEditsOf(text, "game.ts")).to.deep.equal([]);
    expect(smallEditsOf("throw new Error(a + 1);", "game.js")).to.have.length(1);
  });

  it("gives each edit its line, whatever ends the lines", () => {
    const [edit] = smallEditsOf("let a;\r\n\r\nlet b = true;", "game.js");
    expect(edit).to.include({ line: 3, replacement: "false" });
  });

  it("gives texts that all differ and all parse, for a whole scorer", () => {
    const text = readFileSync("katas/attempt-1/bowling-game.ts", "utf8");
    const texts = smallEditsOf(text, "game.ts").map((edit) => applyEdit(text, edit));
    expect(new Set(texts).size).to.equal(texts.length).and.be.above(50);
    for (const each of texts)
      expect(ts.createSourceFile("game.ts", each, 99).parseDiagnostics, each).to.be.empty;
  });
});
