import { expect } from "chai";
import { anonymise } from "./anonymise";

const sourcesOf = (files) => Object.entries(files).map(([file, text]) => ({ file, text }));

/** An attempt with these files, as it is shown in a room with these folders. */
function shown(files, owners = ["s1"], more = {}) {
  const empty = { files: [], tests: [], steps: [], gaps: [], verdict: { stages: [] } };
  const attempts = owners.map((path) => ({ path, absolute: `/no-such-room/${path}` }));
  const exhibits = owners.map((_, n) =>
    n ? empty : { ...empty, files: sourcesOf(files), ...more },
  );
  const crossPlay = { questions: [], played: [], answers: [] };
  const { review, key } = anonymise({ exhibits, crossPlay }, attempts, []);
  return review.exhibits[key.findIndex(({ path }) => path === owners[0])];
}
const textOf = (file, text, owners?) => shown({ [file]: text }, owners).files[0].text;
const textsOf = (files) =>
  Object.fromEntries(shown(files).files.map(({ file, text }) => [file, text]));

const COMMENTED = {
  "a.ts":
    "#!/bin/SECRET\n/** SECRET\n * @author SECRET */\nconst a = /[/*]/.test(`${1 /* SECRET */}`); // don't SECRET\nlog('a', \"b\"); // `SECRET` \"SECRET\" it's\nconst o = { author: 'SECRET', kept: 1 };",
  "a.py": `"""SECRET\nSECRET"""\n__author__ = ["SECRET",\n  "SECRET"]\ndef f(a, # SECRET\n  b):\n    'SECRET'\n    print('a', a // 2) # don't SECRET\n    x = "b" # "SECRET"\ndef g(): """SECRET"""\nkept = 1`,
  "a.rb": `=begin\nSECRET\n=end\nputs "a #{1}" # don't "SECRET"\nx = 'b' # it's SECRET\nspec.authors = %w[SECRET]\nkept = 4 / 2 # SECRET / 2\n__END__\nSECRET`,
  "a.java": `/** @author SECRET */\n@Author(name = "SECRET")\nclass A { // don't SECRET\n  char kept = '"'; String b = "b"; // "SECRET"\n  void f(int a /* SECRET */) {} }`,
  "a.feature": `# SECRET\nFeature: kept\n  And SECRET\n  @author SECRET\n  Scenario: B\n    SECRET\n    Given a\n    """\n    Given SECRET\n    """\n    | 1 | # SECRET`,
  "b.py": `AUTHOR_EMAIL = "SECRET at example"\ndef f(kept):\n    ("SECRET")\n    (\n      "SECRET" # SECRET\n      f"SECRET {kept} SECRET"\n    )\n    "SECRET " \\\n    "SECRET"\n    if kept[1:]: "SECRET"\n    else: 'SECRET'; pass`,
  "b.rb": `AUTHOR = :SECRET\nINFO = { authors: [:SECRET, :SECRET], rule: :kept }`,
  "b.feature": `Feature: kept #SECRET\n  Scenario: B #SECRET\n    Given a #SECRET`,
  "a.jl": `"""\nSECRET $(1) SECRET\n"""\nkept = 1`,
  "a.go": "// SECRET\nfunc kept() { /* SECRET */ }",
  "a.hs": "{- SECRET -}\nkept = 1 -- SECRET",
  "a.ex": `@moduledoc """\nSECRET\n"""\nkept = 1 # SECRET`,
  "a.lua": "--[[ SECRET\nSECRET ]]\nkept = 1 -- SECRET",
};

describe("an anonymous page", () => {
  for (const [file, source] of Object.entries(COMMENTED)) {
    it(`shows the lines of ${file}, but no comment, docstring or author`, () => {
      for (const saved of [source, source.replaceAll("\n", "\r\n")]) {
        const text = textOf(file, saved);
        expect(text).to.include("kept").and.include("…").and.not.include("SECRET");
        expect(text.split("\n")).to.have.length(source.split("\n").length);
      }
    });

    it(`shows no comment of ${file} when it is cut short, or a string is left open`, () => {
      const cut = [...source].map((_, at) => source.slice(0, at));
      const opened = [...source.matchAll(/(?<=['"][ab])['"]/g)].map(
        ({ index }) => source.slice(0, index) + source.slice(index + 1),
      );
      for (const broken of [...cut, ...opened])
        expect(textOf(file, broken), broken).not.to.include("SECRET");
    });
  }

  it("shows no Ruby heredoc that stands as a comment", () => {
    const used = "card = <<~CARD\n  kept\nCARD\n";
    expect(textOf("a.rb", `<<-DOC\nSECRET\nDOC\n${used}`)).to.equal(`# …\n# …\n# …\n${used}`);
  });

  it("keeps the strings, symbols and numbers that are in use", () => {
    const python = `f(\n  "a"\n)\nb = ("a"\n  "b")\nc = \\\n  "a"\nif b: c = {1: "a"}\n"a".join(b)\nauthority = "a"`;
    const ruby = "attr_reader :author, :rolls";
    const feature = "Scenario: frame #1 in C#";
    const files = { "a.py": python, "b.rb": ruby, "c.feature": feature };
    expect(Object.values(textsOf(files))).to.eql(Object.values(files));
  });

  it("hides a module or a package that is not there, in messages too", () => {
    const files = {
      "a.py": "import math, zelda\nfrom zelda_pkg.frame import Frame\nzelda.f() #ida",
      "A.java": "import org.zelda.Frame;\nimport java.util.List;",
    };
    const gaps = ["No module named 'zelda_pkg'", "f() #ida", "Game #score"];
    const page = shown(files, ["s1"], { gaps });
    expect(page.files.map(({ text }) => text)).to.eql([
      "import math, …\nfrom ….frame import Frame\n….f() # …",
      "import app.Frame;\nimport java.util.List;",
    ]);
    expect(page.gaps).to.eql(["No module named '…'", "f() …", "Game #score"]);
  });

  it("leaves the harness's own notes whole", () => {
    const gaps = ["Unfinished games were left out: it takes a whole game at once."];
    expect(shown({}, ["wholegame", "whole-game", "unfinished"], { gaps }).gaps).to.eql(gaps);
  });

  it("says so where it leaves out a file or a step", () => {
    const open = { "a.js": "log(`a); // SECRET" };
    const { files, steps, gaps } = shown({ ...open, "b.clj": "(ns b)" }, ["s1"], {
      steps: [{ code: sourcesOf(open) }],
    });
    for (const { text } of files) expect(text).to.include("This file is left out");
    expect(steps[0].code).to.equal(undefined);
    expect(gaps[0]).to.include("The code of 1 step is left out");
  });

  it("leaves ordinary code as it was written, whatever the folders are called", () => {
    const owners = "max mark ethan al don Na will len jasmine chai trunc bowling-game 12".split(
      " ",
    );
    const code = `const MAX_PINS = 10, maxScore = Math.max(Math.trunc(a), 12), all = marks.len;
      class BowlingGame { isMark = moreThanTen; willStrike = Number.isNaN(mark); }
      require("chai"); jasmine.createSpy("I don't know", "is NaN", "Max 10 pins", "a mark");
      const url = "a // b";`;
    expect(textOf("a.js", code, owners)).to.equal(code);
  });

  for (const [owner, written, expected] of [
    ["Zoë", "class ZoesGame { zoe = ZOE_PINS }", "class AnonGame { anon = ANON_PINS }"],
    ["zoe", `f("Zoe Plum", "Plum, Zoe", "zoe plum")`, `f("Anon", "Anon", "anon")`],
    ["zoe", `f("Zoe B. van O'Plum's", "a\\nZoe wins")`, `f("Anon's", "a\\nAnon wins")`],
    ["zoe", "new ZoePlumGame()", "new AnonGame()"],
    ["max", `new MaxGame("Max Plum", "by max")`, `new AnonGame("Anon", "by anon")`],
    ["ruby", `f("Ruby", "tests in Ruby")`, `f("Anon", "tests in Ruby")`],
    ["max", `it("Max game")`, `it("Max game")`],
    ["Na Li", `li = new LiGame(liRolls, "Na Li")`, `li = new AnonGame(anonRolls, "Anon")`],
    ["max-page", "maxPage = 1", "anon = 1"],
    ["limeida", `f("Ida Lime")`, `f("Anon")`],
    ["Müller", `f("Mueller", muller)`, `f("Anon", anon)`],
    ["李明", `f("作者李明写的", "Li Ming")`, `f("作者anon写的", "Anon")`],
    ["s1", `f("Ida"); // Written by Ida Lime`, `f("Anon"); // …`],
    ["s1", String.raw`f("/home/q/x", "q@example.com", "C:\\q")`, `f("…", "…", "…")`],
    ["s1", String.raw`f("C:\\Users\\Jo Poe", "/home/jo van poe/x")`, `f("…", "…")`],
    ["s1", `f("github.com/jpoe/kata", "/tmp/x is gone")`, `f("…", "… is gone")`],
  ]) {
    it(`makes ${written} into ${expected}`, () =>
      expect(textOf("a.js", written, [owner]).replace(/(anon)\d/gi, "$1")).to.equal(expected));
  }

  it("has imports that agree with the files' names", () => {
    expect(
      textsOf({
        "a/game.ts": `import "../b/game.js"; import "./gone"; import "game";`,
        "b/game.ts": "",
        "main.py":
          "import os, rules\nfrom lib.frame import Frame\nfrom lib import frame\nrules.f(frame.g)",
        "rules.py": "",
        "lib/frame.py": "",
        "spec/x.rb": `require "card"\nrequire_relative "../lib/card"\nrequire "set"`,
        "lib/card.rb": "",
        "com/q/Game.java": "package $com.q;\nimport $com.q.b.Frame;\nclass Game {}",
        "com/q/b/Frame.java": "package $com.q.b;\nclass Frame {}",
      }),
    ).to.include({
      "file-1.ts": `import "./file-2.js"; import "./…"; import "game";`,
      "file_3.py":
        "import os, file_4\nfrom file_5 import Frame\nfrom . import file_5\nfile_4.f(file_5.g)",
      "file-6.rb": `require "file-7"\nrequire_relative "./file-7"\nrequire "set"`,
      "Game.java": "package app;\nimport app.Frame;\nclass Game {}",
    });
  });

  it("gives a file one name in every step", () => {
    const steps = [{ "old.js": "a", "b.js": "b" }, { "b.js": "b" }].map((files) => ({
      code: sourcesOf(files),
    }));
    const names = shown({ "b.js": "b" }, ["s1"], { steps }).steps.map(({ code }) =>
      code.map(({ file }) => file),
    );
    expect(names).to.eql([["file-2.js", "file-1.js"], ["file-1.js"]]);
  });

  it("cleans the lines and messages of a verdict, and moves an underline with its code", () => {
    const parts = ["SECRET */ zoeSum = ", "zoeSum + 1", "; // SECRET"];
    const text = parts.join("");
    const spot = { file: "a.js", line: 2, text, parts };
    const mends = [{ spot, before: [text], after: [text.replace("1", "2")] }];
    const printed = { lines: ["f() { // SECRET", "Jo Poe made this", "at a.js:2"] };
    const verdict = { stages: [{ failure: { place: spot, mends, printed } }] };
    const files = { "a.js": `/* Jo Poe made this\n${text}` };
    const { failure } = shown(files, ["zoe"], { verdict }).verdict.stages[0];
    expect(failure.place.parts).to.eql(["/* … */ anonSum = ", "anonSum + 1", "; // …"]);
    expect(failure.mends[0].after).to.eql(["/* … */ anonSum = anonSum + 2; // …"]);
    expect(failure.printed.lines).to.eql(["f() { // …", "…", "at file-1.js:2"]);
  });
});
