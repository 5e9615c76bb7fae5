import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { gameClass } from "./scorers";
import { ROOT, folderWith, runProcess, unwrapped } from "./scratch";

describe("a checkout, in a folder with brackets in its name", () => {
  const copy = join(folderWith(), "my katas [2024]");
  const added = join(copy, "features", "spec", "coach.feature");
  const check = (attempt) =>
    runProcess(["check", attempt, "--seed", "1"], { bin: join(copy, "bin", "bowling-kata.js") });
  const withScenario = (steps, attempt = "katas/attempt-1") => {
    writeFileSync(
      added,
      `Feature: Ours\n  Rule: A house rule\n    Scenario: Added\n      ${steps.join("\n      ")}\n`,
    );
    return check(attempt);
  };

  before(() => {
    for (const name of [
      "bin",
      "scripts",
      "src",
      "step_definitions",
      "features",
      "katas",
      "package.json",
      "package-lock.json",
      "tsconfig.json",
    ]) {
      cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    }
    symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  });
  afterEach(() => rmSync(added, { force: true }));

  it("builds itself, and again after an edit to the source or the steps", () => {
    expect(check("katas/attempt-1").stdout).to.include("open frames");
    const stages = join(copy, "src", "spec", "stages.ts");
    writeFileSync(stages, readFileSync(stages, "utf8").replace('"open frames"', '"OPEN FRAMES"'));
    expect(check("katas/attempt-1").stdout).to.include("OPEN FRAMES");
    appendFileSync(
      join(copy, "step_definitions", "spec", "game-steps.ts"),
      'Given("a fresh lane", () => {});',
    );
    expect(
      withScenario(["Given a fresh lane", "When the bowler rolls 1, 2", "Then the score is 3"])
        .status,
    ).to.equal(0);
  });

  it("counts a coach's scenario on the next check", () => {
    const attempt = folderWith({
      "game.js": gameClass({ score: 'if (this.rolls.join("").startsWith("1223344501")) return 0' }),
    });
    expect(check(attempt).status).to.equal(0);
    const { status, stdout } = withScenario(
      [
        "When the bowler rolls 1, 2, 2, 3, 3, 4, 4, 5, 0, 1",
        "And every other ball misses",
        "Then the score is 25",
      ],
      attempt,
    );
    expect([status, stdout.includes("A house rule")]).to.deep.equal([1, true]);
  });

  const MISTAKES = {
    "It expects 18, but the rules give 24": [
      "When the bowler rolls 7, 3, 6, 2",
      "Then the score is 18",
    ],
    "Its ball 2 can't be 7": ["When the bowler rolls 7, 7", "Then the score is 14"],
    "but the rules allow it": ["Then a ball of 10 is refused"],
    'No step matches "I win"': ["Then I win"],
    "It has no Then step": ["When the bowler rolls 1"],
    "is not valid Gherkin": ["Then the score is 0", "Whenever"],
  };
  for (const [said, steps] of Object.entries(MISTAKES)) {
    it(`blames the scenario, not the learner: ${said}`, () => {
      const { status, stdout, stderr } = withScenario(steps);
      expect(unwrapped(stderr)).to.include(said).and.include("coach.feature");
      expect([status, stdout]).to.deep.equal([2, ""]);
    });
  }

  it("gives no verdict when a stage's feature file is missing", () => {
    rmSync(join(copy, "features", "spec", "03-strike.feature"));
    const { status, stderr } = check("katas/attempt-1");
    expect([
      status,
      unwrapped(stderr).includes('No scenario ran for the stage "strike"'),
    ]).to.deep.equal([2, true]);
  });

  it("gives no verdict from an old build when the source is broken", () => {
    appendFileSync(join(copy, "src", "spec", "judge.ts"), "not code {");
    const { status, stdout } = check("katas/attempt-1");
    expect([status, stdout]).to.deep.equal([2, ""]);
  });
});
