import { expect } from "chai";
import { gameClass, sharedSandbox } from "../../test/scorers";
import { folderWith } from "../../test/scratch";
import { gradeTests } from "./grade";
import { runOwnTests } from "./own-tests";

const scenario = (title: string, rolls: string, score: number) =>
  `Scenario: ${title}\nWhen the bowler rolls ${rolls}\nAnd every other ball misses\nThen the score is ${score}`;
const attemptWith = (scenarios: string[], files = {}) => ({
  path: "attempt",
  absolute: folderWith({
    "game.js": gameClass(),
    "mine.feature": ["Feature: Mine", ...scenarios].join("\n"),
    ...files,
  }),
});
const SPARE = scenario("A spare", '"7/ 42"', 20);

describe("a learner's own features", () => {
  it("are red at the step that their code fails, with its game", async () => {
    const attempt = attemptWith([SPARE], { "game.js": gameClass({ score: "return 16" }) });
    const { status, failures } = await runOwnTests(attempt, {}, sharedSandbox());
    expect(status).to.equal("red");
    expect(failures[0]).to.deep.nested.include({
      message: "expected 16 to equal 20",
      "place.line": 5,
    });
    expect(failures[0].game.slice(0, 5)).to.deep.equal([7, 3, 4, 2, 0]);
  });

  it("are graded, and one that the rules contradict is a wrong test", async () => {
    const unknown = "Scenario: Other words\nWhen the bowler throws 3 and 4";
    const attempt = attemptWith([SPARE, scenario("A strike", "10, 3 and 4", 21), unknown]);
    const { counted, caught, wrongTests, setAside } = await gradeTests(
      attempt,
      {},
      sharedSandbox(),
    );
    expect(counted).to.equal(1);
    expect(caught).to.include("spare-earns-nothing").and.not.include("strike-earns-nothing");
    expect(wrongTests[0].message).to.equal("It expects 21, but the rules give 24.");
    expect([wrongTests.length, setAside[0].title]).to.eql([1, "Other words"]);
    expect(setAside[0].reason).to.include('The nearest is "the bowler rolls {balls}"');
  });

  it("get the nearest step for the words that people use", async () => {
    const nearest = {
      "When I roll 3 and 4": "the bowler rolls {balls}",
      "When I knock down 5 pins": "the bowler rolls {balls}",
      'When I bowl "X 7/"': "the bowler rolls {string}",
      "When I roll 1, 20 times": "the bowler rolls {balls}, {int} times over",
      "Then my total score should be 300": "the score is {int}",
      "Given a new bowling game": "a new game",
      "When I have a score of 4": "the bowler rolls {balls}",
      "When all other balls miss": "every other ball misses",
    };
    const attempt = attemptWith(Object.keys(nearest).map((step) => `Scenario: a\n${step}`));
    const { setAside } = await gradeTests(attempt, {}, sharedSandbox());
    const offered = setAside.map(({ reason }) => /nearest is "(.*?)"/.exec(reason)[1]);
    expect(offered).to.deep.equal(Object.values(nearest));
  });

  it("did not run if they are not Gherkin", async () => {
    const attempt = attemptWith([], { "mine.feature": "When I bowl" });
    const { status, message } = await runOwnTests(attempt, {}, sharedSandbox());
    expect([status, message.startsWith("mine.feature is not valid Gherkin")]).to.deep.equal([
      "did-not-run",
      true,
    ]);
  });

  it("are left to Cucumber if they have steps of their own", async () => {
    const attempt = attemptWith([SPARE], { "steps.js": `require("@cucumber/cucumber");` });
    const { status, notes } = await runOwnTests(attempt, {}, sharedSandbox());
    expect(status).to.equal("none");
    expect(notes[0]).to.match(/: npx @cucumber\/cucumber "mine.feature" --import "steps.js"$/);
  });
});
