import { expect } from "chai";
import { measuresOf } from "./measures.bundle";

const measure = (...texts: string[]) =>
  measuresOf(texts.map((text, index) => ({ file: `f${index}.ts`, text, linesLeftOut: 0 })));

describe("measures", () => {
  it("counts lines of code, not blanks, comments or what only looks like them", () => {
    const text = "// if (a) {\n\n/** doc\n @param a */\nconst a = `\n// b\n`; // c\n/* d */";
    expect(measure(text)).to.include({ lines: 3, longest: undefined });
  });

  it("names the function behind each peak, across files", () => {
    const long = "class A {\n  roll() {\n    a();\n\n    // why\n    b();\n    c();\n  }\n}";
    const deep = "\nconst score = () => { for (;;) { while (a) { if (b) c(); } } };";
    expect(measure(long, deep)).to.eql({
      lines: 8,
      longest: { value: 5, name: "roll", file: "f0.ts", line: 2 },
      nesting: { value: 3, name: "score", file: "f1.ts", line: 2 },
      complexity: { value: 4, name: "score", file: "f1.ts", line: 2 },
    });
  });

  it("takes an else-if for a decision, but not for nesting", () => {
    const { nesting, complexity } = measure("function f() { if (a) b; else if (c) d; else e; }");
    expect([nesting.value, complexity.value]).to.eql([1, 3]);
  });

  it("counts each kind of decision once, and an inner function's for that function", () => {
    const { complexity } = measure(`Game.prototype.score = function () {
      try { switch (a && b || c) { case 1: case 2: default: } } catch { return d ?? (e ? 1 : 2); }
      list.map((x) => (x ? 1 : 2));
    };`);
    expect(complexity).to.include({ value: 8, name: "score" });
  });

  it("measures source that does not parse, and gives up on what the parser can't hold", () => {
    expect(measure("class A {\n score(: {\n").lines).to.equal(2);
    expect(measure("(".repeat(50_000))).to.equal(undefined);
  });
});
