import { join } from "node:path";
import { expect } from "chai";
import { pythonClass } from "../../../../test/python";
import { usingBarePython, usingPytest } from "../../../../test/python-runners";
import { ROOT, folderWith } from "../../../../test/scratch";
import { gradeTests } from "../../../grade/grade";
import { withSandbox } from "../../sandbox";

const grade = (files, choices = {}) =>
  withSandbox((sandbox) =>
    gradeTests({ path: "attempt", absolute: folderWith(files) }, choices, sandbox),
  );

const GAMES: [number[], number][] = [
  [[6, 4, 3, 1], 17],
  [[10, 3, 4], 24],
  [[0, 10, 10, 10, 2, 3], 62],
  [Array(12).fill(10), 300],
];
const JAVASCRIPT = {
  "game.js": "export class Game { roll(pins) {} score() { return 0; } }",
  "game.test.js": `import { Game } from "./game.js";
function play(balls) { const g = new Game(); for (const p of balls) g.roll(p); return g.score(); }
${GAMES.map(([balls, score]) => `test("${score}", () => expect(play([${balls}])).toBe(${score}));`).join("\n")}
test("refuses", () => expect(() => play([7, 7])).toThrow());`,
};
const PLAY = `from game import BowlingGame
def play(balls):
    game = BowlingGame()
    for pins in balls: game.roll(pins=pins)
    return game.score()
`;
const gradePython = (tests: string, choices = {}) =>
  grade({ "game.py": pythonClass(), "test_game.py": PLAY + tests }, choices);

function catchesAsJavaScriptDoes(tests: string) {
  it("catches the same faults as the same tests in JavaScript", async () => {
    const python = await gradePython(tests, { spec: "strict" });
    const { caught } = await grade(JAVASCRIPT, { spec: "strict" });
    expect(python.counted).to.equal(5);
    expect(caught).to.include("no-bonuses");
    expect(python.caught).to.eql(caught);
  });
}

describe("grading tests in pytest", () => {
  usingPytest();

  it("gives the model answer full marks", async () => {
    const model = { path: "model", absolute: join(ROOT, "examples", "python") };
    const { own, missed, problem } = await withSandbox((sandbox) => gradeTests(model, {}, sandbox));
    expect([own.status, missed, problem]).to.eql(["green", [], undefined]);
  });

  catchesAsJavaScriptDoes(`import pytest
@pytest.mark.parametrize("balls, score", ${JSON.stringify(GAMES)})
def test_scores(balls, score): assert play(balls) == score
class TestRefusals:
    def test_refuses(self):
        assert not vars(self)
        self.has_run = True
        with pytest.raises(Exception): play([7, 7])
`);

  it("blames only a test that contradicts the rules", async () => {
    const tests = `import pytest
def test_right(): assert play([3, 4]) == 7
def test_wrong(): assert 8 == play([3, 4])
def test_allowed():
    with pytest.raises(Exception): play([3, 7])
def test_illegal(): play([7, 7])
def test_class():
    with pytest.raises(ValueError): play([7, 7])
def test_member(): assert BowlingGame().rolls == []
`;
    const { counted, wrongTests, setAside } = await gradePython(tests, { spec: "strict" });
    expect(counted).to.equal(1);
    expect(wrongTests.map(({ message }) => message.slice(0, 25))).to.eql([
      "It expects 8. The rules g",
      "It expects a throw, but t",
      "The rules refuse its game",
    ]);
    expect(setAside.map(({ title }) => title)).to.eql(["test_class", "test_member"]);
  });

  it("grades a property as if its examples were written out", async () => {
    const frames = "st.lists(st.integers(0, 4), min_size=20, max_size=20)";
    const property = await gradePython(`from hypothesis import given, strategies as st
@given(${frames})
def test_open(balls): assert play(balls) == sum(balls)
`);
    expect(property.counted).to.equal(1);
    expect(property.caught).to.include.members(["tenth-frame-left-out", "games-share-balls"]);
    expect(property.caught).not.to.include("no-bonuses");
  });
});

describe("grading tests in unittest", () => {
  usingBarePython();

  catchesAsJavaScriptDoes(`import unittest
class Scores(unittest.TestCase):
${GAMES.map(([balls, score]) => `    def test_${score}(self): self.assertEqual(${score}, play([${balls}]))`).join("\n")}
    def test_refuses(self): self.assertRaises(Exception, play, [7, 7])
`);

  const testCase = (...bodies: string[]) =>
    `import unittest\nclass T(unittest.TestCase):\n${bodies.map((body, at) => `    def test_${at}(self): ${body}\n`).join("")}`;

  it("grades the scorer that the tests import, beside a draft that does not compile", async () => {
    const { counted } = await grade({
      "game.py": pythonClass(),
      "draft.py": "class Game:\ndef roll(self, pins):",
      "test_game.py": PLAY + testCase("assert play([3, 4]) == 7"),
    });
    expect(counted).to.equal(1);
  });

  it("takes a bare roll() for its default", async () => {
    const { counted } = await grade({
      "game.py": pythonClass().replace("pins)", "pins=0)"),
      "test_game.py":
        PLAY + testCase("g = BowlingGame(); g.roll(); g.roll(4); assert g.score() == 4"),
    });
    expect(counted).to.equal(1);
  });

  it("gives each fault its own game, where one is played on import", async () => {
    const played = "GAME = BowlingGame()\nfor pins in [10, 3, 4]: GAME.roll(pins)\n";
    const { caught } = await gradePython(played + testCase("assert GAME.score() == 24"));
    expect(caught).to.include("no-bonuses").and.not.to.include("spare-earns-nothing");
  });

  const TOTAL = `def _total(balls):
    balls, total = list(balls) + [0] * 21, 0
    for _ in range(10):
        total += sum(balls[: 3 if 10 in (balls[0], sum(balls[:2])) else 2])
        balls = balls[1 if balls[0] == 10 else 2 :]
    return total
`;
  /** The scorer, and how a test would score its `frames` or `balls`. */
  const SHAPES = {
    "a function": ["def score(balls): return _total(balls)", "return own.score(balls)"],
    tuples: [
      "def score(frames): return _total(sum(frames, ()))",
      "return own.score([tuple(it) for it in frames])",
    ],
    "a static method": [
      "class Scorer:\n  @staticmethod\n  def score(balls): return _total(balls)",
      "return own.Scorer.score(balls)",
    ],
    "a constructor": [
      "class Game:\n  def __init__(self, balls): self.score = _total(balls)",
      "return own.Game(balls).score",
    ],
    "a frozen game": [
      `from dataclasses import dataclass
@dataclass(frozen=True)
class Game:
  balls: tuple = ()
  def roll(self, pins): return Game(self.balls + (pins,))
  @property
  def score(self): return _total(self.balls)`,
      "return reduce(own.Game.roll, balls, own.Game()).score",
    ],
    "a state": [
      "def new_game(): return ()\ndef roll(game, pins): return game + (pins,)\ndef score(game): return _total(game)",
      "return own.score(reduce(own.roll, balls, own.new_game()))",
    ],
  };
  for (const [shape, [scorer, play]] of Object.entries(SHAPES))
    it(`credits the right tests and names the wrong one: ${shape}`, async () => {
      const { problem, counted, caught, wrongTests } = await grade({
        "src/lane/__init__.py": "",
        "src/lane/game.py": TOTAL + scorer,
        "tests/test_game.py": `import unittest
from functools import reduce
import lane.game as own
def play(*first):
    frames = list(first) + [[0, 0]] * (10 - len(first)); balls = sum(frames, [])
    ${play}
class T(unittest.TestCase):
    def test_spare(self): self.assertEqual(play([6, 4], [3, 1]), 17)
    def test_strike(self): self.assertEqual(play([10], [3, 4]), 24)
    def test_mistaken(self): self.assertEqual(play([10], [10]), 20)
`,
      });
      expect([problem, counted]).to.eql([undefined, 2]);
      expect(wrongTests.map(({ message }) => message)).to.eql([
        "It expects 20. The rules give 30.",
      ]);
      expect(caught).to.include.members(["no-bonuses", "strike-earns-one-ball"]);
    });
});
