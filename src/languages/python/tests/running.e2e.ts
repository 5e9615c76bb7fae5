import { readdirSync } from "node:fs";
import { expect } from "chai";
import { pythonClass } from "../../../../test/python";
import { usingBarePython, usingPytest } from "../../../../test/python-runners";
import { folderWith } from "../../../../test/scratch";
import { runOwnTests } from "../../../grade/own-tests";
import { withSandbox } from "../../sandbox";

const GAME = { "game.py": pythonClass() };
const runIn = (absolute: string) =>
  withSandbox((sandbox) => runOwnTests({ path: "attempt", absolute }, {}, sandbox));
const runTests = (tests: string, others = {}) =>
  runIn(folderWith({ ...GAME, "test_game.py": tests, ...others }));

describe("a learner's tests in pytest", () => {
  usingPytest();

  it("runs them with the project's fixtures and config, and writes nothing", async () => {
    const files = {
      ...GAME,
      "pytest.ini": "[pytest]\npython_functions = test_* should_*\n",
      "conftest.py":
        "import pytest\nfrom game import *\n@pytest.fixture\ndef game(): return BowlingGame()\n",
      "test_gäme.py": `\uFEFFimport pytest
@pytest.mark.parametrize("pins", [1, 2])
def should_count(game, pins):
    game.roll(pins); print("rolled", pins); open("log.txt", "w")
    assert game.score() == 1
@pytest.mark.skip
def test_later(): pass
@pytest.mark.xfail
def test_known(): assert False
def test_exits(): raise SystemExit(2)
`.replaceAll("\n", "\r\n"),
    };
    const folder = folderWith(files);
    const { status, passed, skipped, failures, logs } = await runIn(folder);
    expect([status, passed, skipped]).to.eql(["red", 1, 2]);
    expect(failures.map(({ title, message, place }) => [title, message, place?.line])).to.eql([
      ["should_count[2]", "assert 2 == 1", 5],
      ["test_exits", "SystemExit: 2", 10],
    ]);
    expect(logs?.map(({ lines }) => lines)).to.eql([["rolled 1"], ["rolled 2"]]);
    expect(readdirSync(folder)).to.have.members(Object.keys(files));
  });

  it("gives a property's shrunk counterexample", async () => {
    const { failures } = await runTests(`from hypothesis import given, strategies as st
@given(st.lists(st.integers(0, 4), min_size=1))
def test_small(balls): assert max(balls) < 3
`);
    expect(failures.map(({ counterexample }) => counterexample)).to.eql(["[3]"]);
  });

  const TEST = "def test_it(): pass\n";
  const troubles: [string, string, RegExp, object?][] = [
    ["bad syntax", `${TEST}def (`, /At test_game\.py:2: SyntaxError/],
    ["a bad import", `from game import Gone\n${TEST}`, /At test_game\.py:1: ImportError/],
    ["an exit on import", `${TEST}exit(3)`, /At test_game\.py:2: SystemExit: 3/],
    ["a bad conftest", TEST, /At conftest\.py:1: ZeroDivisionError/, { "conftest.py": "1 / 0" }],
    ["a bad option", TEST, /unrecognized.*--odd/, { "pytest.ini": "[pytest]\naddopts = --odd" }],
    ["a loop", "def test_it():\n  while True: pass", /"test_it" never finished .*game\.py:2/],
    [
      "os._exit",
      "import os\ndef test_it(): os._exit(4)",
      /"test_it" ended Python with exit code 4/,
    ],
  ];
  for (const [what, tests, words, others] of troubles)
    it(`says that they did not run, after ${what}`, async () => {
      const { status, message } = await runTests(tests, others);
      expect(status).to.equal("did-not-run");
      expect(message).to.match(words);
    });
});

describe("a learner's tests where there is no pytest", () => {
  usingBarePython();

  it("runs them in unittest, with a class set up once", async () => {
    const { passed, skipped, failures } = await runTests(`import unittest
made = []
class Good(unittest.TestCase):
    @classmethod
    def setUpClass(cls): made.append(1)
    def test_a(self): self.assertEqual(len(made), 1)
    def test_b(self): self.assertEqual(len(made), 1)
    def test_c(self):
        with self.subTest(): self.assertEqual(3, 4)
    @unittest.skip("later")
    def test_d(self): pass
class Unready(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise ValueError("no lane")
    def test_a(self): pass
    def test_b(self): pass
`);
    expect([passed, skipped]).to.eql([2, 1]);
    expect(failures.map(({ title, message, place }) => [title, message, place?.line])).to.eql([
      ["Good test_c", "3 != 4", 9],
      ["Unready test_a", "ValueError: no lane", 14],
      ["Unready test_b", "ValueError: no lane", 14],
    ]);
  });

  for (const [first, library] of [
    ["import pytest", "pytest"],
    ["import hypothesis", "Hypothesis"],
    ["", "pytest"],
  ])
    it(`says what a file needs that starts with "${first}"`, async () => {
      const { status, message } = await runTests(`${first}\ndef test_it(): pass\n`);
      expect(status).to.equal("did-not-run");
      expect(message).to.include(`test_game.py needs ${library}, which is not installed`);
    });
});
