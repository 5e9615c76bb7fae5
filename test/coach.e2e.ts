import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { copyProjectTo } from "./copy-of-project";
import { gameClass } from "./scorers";
import { folderWith, runProcess, unwrapped } from "./scratch";

const OWN_STEPS = `
import { appendFileSync } from "node:fs";
import { After, Before, BeforeAll, Given, Then, world } from "@cucumber/cucumber";
import { expect } from "chai";

const log = (word) => process.env.HOOKS && appendFileSync(process.env.HOOKS, word + " ");
BeforeAll(() => void log("all"));
Before({ tags: "@warm" }, function () { log("before"); this.roll([1, 2]); });
After({ tags: "@warm" }, function ({ pickle }) { this.attach("done"); log(pickle.name); });
Before({ tags: "@broken" }, () => { throw new Error("The lane is shut."); });
Given("these frames:", (table) => world.roll(table.hashes().flatMap((row) => [+row.a, +row.b])));
Then("the bowler has at least {int}", async function (least) {
  expect(await this.score()).to.be.at.least(least);
});`;

describe("a coach's own checkout, in a folder with brackets in its name", () => {
  const copy = join(folderWith(), "my katas [2024]");
  const added = join(copy, "features", "spec", "coach.feature");
  const bin = join(copy, "bin", "bowling-kata.js");
  const check = (attempt, env = {}) => runProcess(["check", attempt, "--seed", "1"], { bin, env });
  const featureOf = (steps, tag = "") =>
    `Feature: Ours\n  Rule: A house rule\n    ${tag}\n    Scenario: Added\n      ${steps.join("\n      ")}\n`;
  const withScenario = (steps, attempt = "katas/attempt-1") => {
    writeFileSync(added, featureOf(steps));
    return check(attempt);
  };
  const plain = (tool, args, env) =>
    spawnSync(process.execPath, [join(copy, "node_modules", ...tool), ...args], {
      cwd: copy,
      encoding: "utf8",
      env: { ...process.env, ...env },
    });
  const plainCucumber = (env) => plain(["@cucumber", "cucumber", "bin", "cucumber.js"], [], env);

  /** Wrong on one game, which no layer of the spec plays. */
  const ODD_GAME = [
    "When the bowler rolls 1, 2, 2, 3, 3, 4, 4, 5, 0, 1",
    "And every other ball misses",
  ];
  const oddOneOut = () =>
    folderWith({
      "game.js": gameClass({ score: 'if (this.rolls.join("").startsWith("1223344501")) return 0' }),
    });

  before(() => {
    copyProjectTo(copy);
    writeFileSync(join(copy, "step_definitions", "club-steps.ts"), OWN_STEPS);
  });
  afterEach(() => rmSync(added, { force: true }));

  it("counts a coach's scenario on the next check", () => {
    const attempt = oddOneOut();
    expect(check(attempt).status).to.equal(0);
    const { status, stdout } = withScenario([...ODD_GAME, "Then the score is 25"], attempt);
    expect([status, stdout.includes("A house rule")]).to.deep.equal([1, true]);
  });

  it("runs hooks, tables, * steps and own steps as cucumber-js does", () => {
    const steps = ["* these frames:", "| a | b |", "| 3 | 4 |", "* the score is 10"];
    writeFileSync(added, featureOf(steps, "@warm"));
    const [ours, theirs] = [join(folderWith(), "hooks"), join(folderWith(), "hooks")];
    expect(check("katas/attempt-1", { HOOKS: ours }).status).to.equal(0);
    expect(plainCucumber({ HOOKS: theirs, ATTEMPT: "katas/attempt-1" }).status).to.equal(0);
    for (const log of [ours, theirs])
      expect(readFileSync(log, "utf8")).to.equal("all before Added ");
  });

  it("lets a step's own assertion decide its scenario, as cucumber-js does", () => {
    const attempt = oddOneOut();
    for (const [least, status] of [
      [25, 1],
      [0, 0],
    ]) {
      const steps = [...ODD_GAME, `Then the bowler has at least ${least}`];
      expect(withScenario(steps, attempt).status).to.equal(status);
      expect(plainCucumber({ ATTEMPT: attempt }).status).to.equal(status);
    }
  });

  it("does not blame the attempt for a hook that throws", () => {
    writeFileSync(added, featureOf(["Then the score is 0"], "@broken"));
    const { status, stderr } = check("katas/attempt-1");
    expect([status, unwrapped(stderr).includes("The lane is shut.")]).to.deep.equal([2, true]);
  });

  it("runs the laws under plain mocha, against any attempt", () => {
    const laws = (ATTEMPT) =>
      plain(["mocha", "bin", "mocha.js"], ["features/laws.test.ts"], { ATTEMPT });
    expect(laws("katas/attempt-1").status).to.equal(0);
    const { status, stdout } = laws(
      folderWith({ "game.js": gameClass().replace("|| at(0) + at(1) === 10", "") }),
    );
    expect(status).to.be.above(0);
    expect(stdout).to.match(/\d\) A spare earns the next ball[^]*Counterexample/);
  });

  const MISTAKES = {
    "It expects 18, but the rules give 24": [
      "When the bowler rolls 7, 3, 6, 2",
      "Then the score is 18",
    ],
    "Its ball 2 can't be 7": ["When the bowler rolls 7, 7", "Then the score is 14"],
    "but the rules allow it": ["Then a ball of 10 is refused"],
    'No step matches "I win"': ["Then I win"],
    'The nearest is "the score is {int}"': ["Then the total is 3"],
    "can't be read as one legal game": ['When the bowler rolls "X 7Q"', "Then the score is 3"],
    "It has no Then step": ["When the bowler rolls 1"],
    "expected 3 to be at least 4": ["When the bowler rolls 1, 2", "Then the bowler has at least 4"],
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
});
