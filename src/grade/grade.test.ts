import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { FIVE_CLASSIC, GAME, HEAD, grade } from "../../test/graded";
import { run } from "../../test/run";
import { folderWith, unwrapped } from "../../test/scratch";

const idsOf = ({ missed }) => missed.map(({ id }) => id);

describe("grading tests", () => {
  it("shows what the five classic tests let through", async () => {
    const result = await grade(FIVE_CLASSIC);
    expect(result.caught).to.include.members(["no-bonuses", "strike-earns-one-ball"]);
    expect(idsOf(result)).to.include.members([
      "spare-tested-before-strike",
      "gutter-spare-earns-two",
      "spare-across-frames",
      "score-adds-to-field",
    ]);
    expect(idsOf(result)).not.to.include("negative-accepted");
    expect(result.redundant).to.include("gutters").and.not.include("perfect");
  });

  it("names a test that expects a wrong score, and credits it with nothing", async () => {
    const result = await grade(
      `it("spare", () => expect(play(5, 5, 3, ...times(17, 0)).score()).to.equal(13));`,
    );
    expect(result.wrongTests.map(({ title, message }) => [title, message])).to.deep.equal([
      ["spare", "It expects 13. The rules give 16."],
    ]);
    expect(result.caught).to.deep.equal([]);
  });

  it("calls a test wrong if it wants a legal ball refused, or scores an illegal game", async () => {
    const tests = `it("a", () => expect(() => play(5, 5)).to.throw()); it("b", () => expect(play(7, 7).score()).to.equal(14));`;
    const { wrongTests } = await grade(tests, { spec: "strict" });
    expect(wrongTests.map(({ message }) => message)).to.deep.equal([
      "It expects a throw, but the rules allow what it does.",
      "The rules refuse its game: ball 2 can't be 7: only 3 pins are standing.",
    ]);
  });

  const setAside = {
    "never calls": [`expect(new Game()).to.be.instanceOf(Game)`, "classic"],
    "touches another member": [`expect(play(3, 4).rolls).to.deep.equal([3, 4])`, "classic"],
    "uses spies": [`const game = new Game(); jest.spyOn(game, "roll"); game.roll(1)`, "classic"],
    "before a frame and its bonus are complete": [`expect(play(3).score()).to.equal(3)`, "classic"],
    "rolls an illegal ball": [`expect(() => play(11)).to.throw()`, "classic"],
    "passes arguments to a new game": [`expect(new Game([3, 4]).score()).to.equal(7)`, "strict"],
    "passes an argument to score()": [`expect(play(3, 4, 1, 1).score(1)).to.equal(7)`, "strict"],
    "passes more than one ball": [
      `const game = new Game(); game.roll(1, 2, 3, 4); expect(game.score()).to.equal(10)`,
      "strict",
    ],
    "not over a score": [
      `expect(play(3, 4).score()).to.equal(7); expect(9).to.equal(10)`,
      "strict",
    ],
    "wording or class": [`expect(() => play(11)).to.throw("Too many pins")`, "strict"],
  };
  for (const spec of ["classic", "strict"]) {
    it(`sets aside, with the reason, what ${spec} can't judge`, async () => {
      const cases = Object.entries(setAside).filter(([, [, under]]) => under === spec);
      const tests = cases.map(([reason, [body]]) => `it("${reason}", () => { ${body}; });`);
      const result = await grade(tests.join("\n"), { spec });
      const explained = result.setAside.filter(({ title, reason }) => reason.includes(title));
      expect(explained.map(({ title }) => title)).to.deep.equal(cases.map(([reason]) => reason));
      expect([result.wrongTests, result.caught]).to.deep.equal([[], []]);
      expect(result.problem).to.match(/^No test/);
    });
  }

  it("blames a test for its own crash, and for a score that its balls have not earned", async () => {
    const { wrongTests } = await grade(`let game; it("slip", () => game.roll(1));
      it("too soon", () => expect(play(10, 10).score()).to.equal(60));`);
    expect(wrongTests.map(({ message, place }) => [place.line, message])).to.deep.equal([
      [
        3,
        "It breaks, even on a right scorer. TypeError: Cannot read properties of undefined (reading 'roll')",
      ],
      [4, "It expects 60, but its balls have earned only 30."],
    ]);
  });
});

describe("the grade command", () => {
  const five = () => folderWith({ "game.js": GAME, "game.test.js": HEAD + FIVE_CLASSIC });

  it("leads with three tests to write, and keeps the rest for --all and the games for --hint", async () => {
    const folder = five();
    const [plain, full] = [
      await run(["grade", folder]),
      await run(["grade", "--all", "--hint", folder]),
    ];
    expect(plain.status).to.equal(0);
    expect(plain.stdout)
      .to.match(/\d+ of \d+ faults caught/)
      .and.not.include("[");
    expect(plain.stdout.match(/^ {2}\d\. /gm)).to.have.length(3);
    expect(unwrapped(full.stdout))
      .to.include(`[0, 10, 3, 4${", 0".repeat(16)}] scores 20.`)
      .and.include("· a spare of 0 then 10 earns no bonus");
  });

  it("fails under --min, and with no tests", async () => {
    const { status, stdout } = await run(["grade", five(), "--min", "90", "--format", "json"]);
    expect([status, JSON.parse(stdout).format, JSON.parse(stdout).wrongTests]).to.deep.equal([
      1,
      1,
      [],
    ]);
    const none = await run(["grade", folderWith({ "game.js": GAME })]);
    expect([none.status, none.stdout.includes("There are no tests")]).to.deep.equal([1, true]);
  });

  it("takes the attempt last made by new, if given no path", async () => {
    const cwd = folderWith();
    await run(["new"], { cwd });
    expect((await run(["grade"], { cwd })).stdout).to.match(/attempt-1[^]*faults caught/);
  });

  it("adds the grade to a journal", async () => {
    const folder = folderWith({
      "game.js": GAME,
      "game.test.js": HEAD + FIVE_CLASSIC,
      "journal.jsonl": "",
    });
    const { caught } = JSON.parse((await run(["grade", folder, "--format", "json"])).stdout);
    expect(JSON.parse(readFileSync(join(folder, "journal.jsonl"), "utf8"))).to.include({
      kind: "grade",
      caught: caught.length,
    });
  });
});
