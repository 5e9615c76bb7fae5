import { expect } from "chai";
import { playOnce } from "../../../test/playing";
import { needsPython, pythonClass } from "../../../test/python";
import { folderWith } from "../../../test/scratch";
import { findAttempt } from "../find-attempts";
import { chosenIn } from "../../../test/choosing";
import { checkFiles } from "../../../test/scorers";

const GAME = pythonClass();
const WRONG = pythonClass({ score: "return sum(self.rolls)" });
const renamed = (roll: string, score: string) =>
  GAME.replace("def roll(", `def ${roll}(`).replace("def score(", `def ${score}(`);
const wanting = (parameters: string, made = "pass") =>
  pythonClass({ made }).replace("__init__(self", `__init__(self, ${parameters}`);
const FRAME = `class Frame:
    def __init__(self): self.pins = 0
    def roll(self, pins): self.pins += pins
    def score(self): return self.pins
`;

type Files = string | Record<string, string | Buffer>;
function play(files: Files, choices = {}) {
  const folder = folderWith(typeof files === "string" ? { "game.py": files } : files);
  return playOnce(findAttempt(".", folder).absolute, choices);
}
function eachScores(cases: Record<string, Files>) {
  for (const [name, files] of Object.entries(cases))
    it(name, async () => expect(await play(files)).to.include({ reply: 40 }));
}

describe("Finding a Python scorer", () => {
  needsPython({ isVital: true });

  describe("in any layout", () =>
    eachScores({
      "a package with relative imports": {
        "bowling/__init__.py": "from .game import BowlingGame",
        "bowling/game.py": `from .frame import Frame\n${pythonClass({ made: "Frame()" })}`,
        "bowling/frame.py": FRAME,
      },
      "a package under src, beside setup.py and tests": {
        "setup.py": "raise Exception('setup.py was run')",
        "src/kata/game.py": `from kata.rules import PINS\n${GAME}`,
        "src/kata/rules.py": "PINS = 10",
        "tests/test_game.py": `import pytest\n${WRONG}`,
      },
      "imports that start with src": {
        "src/game.py": `from src.rules import PINS\n${GAME}`,
        "src/rules.py": "PINS = 10",
      },
      "files named as our own are": {
        "scorer.py": `from loading import PINS\n${GAME}`,
        "loading.py": "PINS = 10",
      },
      "beside a virtual environment": { "game.py": GAME, "e/pyvenv.cfg": "", "e/lib.py": WRONG },
      "beside a window and a broken script": {
        "game.py": GAME,
        "window.py": "import tkinter\nclass ScoreBoard(tkinter.Tk):\n    def score(self): pass",
        "notes.py": "print 'hello'",
      },
      "the file that the tests import, of two": {
        "draft.py": WRONG,
        "game.py": GAME,
        "test_game.py": "from game import BowlingGame",
      },
      "a BOM and CRLF": `\uFEFF${GAME.replaceAll("\n", "\r\n")}`,
      "a declared encoding": {
        "game.py": Buffer.from(`# coding: latin-1\n# é\n${GAME}`, "latin1"),
      },
    }));

  describe("in a file that is also a script", () => {
    eachScores({
      "which asks again after any error": `${GAME}while True:\n    try: int(input())\n    except: pass`,
      "which reads its arguments": `import sys\n${GAME}line = sys.argv[1]\nprint(line)`,
      "which runs its tests": `import unittest\n${GAME}unittest.main()`,
      "which pauses": `from time import sleep\n${pythonClass({ roll: "sleep(60)" })}`,
    });

    eachScores({
      "which fills a table below its prompt": `input()\nTEN = []\nfor n in [10]: TEN.append(n)\n${GAME.replace("10 in", "TEN[0] in")}`,
      "which waits below its prompt": `done = False\ndone = input()\nwhile not done: pass\n${GAME}`,
      "which allows for having no input": `try: N = int(input())\nexcept EOFError: N = 10\n${GAME.replace("range(10)", "range(N)")}`,
      "which starts a thread that ticks": `import threading, time
def tick():
    while True: time.sleep(1)
threading.Thread(target=tick, daemon=True).start()\n${GAME}`,
    });

    it("is not blamed if the scorer needs what was passed over, in any file", async () => {
      const files = {
        "config.py": "N = 0\nN = int(input())",
        "game.py": `import config\n${GAME.replace("range(10)", "range(config.N)")}`,
      };
      const { outcome, message } = await checkFiles(files, { topics: ["unfinished"] });
      expect([outcome, message]).to.match(/^stopped,The code at config.py:2 was passed over/);
    });

    it("is blamed if it does not", async () => {
      const files = { "game.py": `${pythonClass({ score: "return 1" })}name = input()` };
      expect((await checkFiles(files, { topics: ["unfinished"] })).outcome).to.equal("failed");
    });

    it("says what was passed over", async () => {
      const { reply, notes } = await play(`name = input()\n${GAME}`);
      expect(reply).to.equal(40);
      expect(notes[0]).to.match(/game\.py:1 .* passed over/);
    });
  });

  describe("by any members", () => {
    const total = renamed("roll", "_add_up");
    eachScores({
      "a property": GAME.replace("    def score", "    @property\n    def score"),
      "an attribute": total.replace("append(pins)", "append(pins); self.score = self._add_up()"),
      "an attribute that is stale until a call": `${total.replace("[]; pass", "[]; self.score = 0")}    def calculate(self): self.score = self._add_up()`,
      "names in another language": renamed("lanzar", "puntos"),
      "a roll that gives the next game": GAME.replace(
        "self.rolls.append(pins)",
        "game = BowlingGame(); game.rolls = self.rolls + [pins]; return game",
      ),
      "a module's own functions": `${GAME.replace("class BowlingGame", "class _Game").replace("__init__(self", "__init__(self, a, b, c, d, e")}game = _Game(*[0] * 5)\ndef roll(pins): game.roll(pins)\ndef score(): return game.score()`,
      "a constructor that wants a list": wanting("rolls", "self.rolls = rolls"),
      "a constructor that wants the number of pins": wanting("pins", "self.all = pins").replace(
        "is_mark = 10",
        "is_mark = self.all",
      ),
    });

    it("says how it was called", async () => {
      const { picked } = await play(wanting("name").replace("def roll(", "def throw("));
      expect(picked.how).to.equal('as BowlingGame("Ann"), then throw(pins), then score()');
    });

    it("gives tuples where the tests do", async () => {
      const files = {
        "game.py": `${GAME.replace("class BowlingGame", "class _Game")}def score(frames):\n    game = _Game(); game.rolls = list(sum(frames, ())); return game.score()`,
        "test_game.py":
          "from game import score\ndef test_misses(): assert score([(0, 0)] * 10) == 0",
      };
      expect(await chosenIn(files)).to.include({ notation: "list-of-frames", isRight: true });
    });

    it("takes the user's word for the class and the members", async () => {
      const two = WRONG + renamed("bowl", "total").replace("BowlingGame", "Second");
      const choices = { export: "Second", roll: "bowl", score: "total" };
      expect(await play(two, choices)).to.include({ reply: 40 });
    });
  });

  describe("that is wrong", () => {
    it("judges score(), and not a count of the pins beside it", async () => {
      const parts = { made: "self.total = 0", roll: "self.total += pins", score: "return 7" };
      expect(await play(pythonClass(parts))).to.include({ reply: 7 });
    });

    it("judges usual names that miscount even an open game", async () => {
      const source = pythonClass({ score: "return sum(self.rolls[1:])" });
      expect(await play(source.replace("def score", "def get_score"))).to.include({ reply: 16 });
    });
  });

  describe("gives no verdict, and says why, for", () => {
    const cases: [string, Files, string][] = [
      ["two scorers", { "a.py": GAME, "b.py": WRONG }, "more than one scorer"],
      ["a frame alone", FRAME, "There is no scorer in game.py"],
      [
        "a roll that wants the whole game",
        GAME.replace("append(pins)", "extend(pins)"),
        "is right on every sample game in another",
      ],
      [
        "an argument that can't be guessed",
        wanting("n", "self.n = n").replace("3 if is_mark", "self.n if is_mark"),
        "were only guessed",
      ],
      ["a syntax error", pythonClass({ roll: "if pins" }), "game.py:5 does not compile"],
      ["a broken scorer beside a draft", { "a.py": WRONG, "b.py": `${GAME}(` }, "b.py:15"],
      ["a missing package", `import not_installed\n${GAME}`, "No module named 'not_installed'"],
      ["UTF-16", { "game.py": Buffer.from(`\uFEFF${GAME}`, "utf16le") }, "save it as UTF-8"],
    ];
    for (const [what, files, why] of cases)
      it(what, async () => expect((await play(files)).message).to.include(why));
  });
});
