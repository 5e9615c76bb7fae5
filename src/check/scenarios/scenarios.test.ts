import { expect } from "chai";
import { folderWith } from "../../../test/scratch";
import { scoreOf } from "../../bowling/reference";
import { playFlaw } from "../../explain/play-flaw";
import { resultsOf } from "../../laws/result";
import { cucumber, runSpecScenarios } from "./scenarios";

const feature = (...steps: string[]) => ["Feature: Ours", "Scenario: One", ...steps].join("\n");

async function runOn(flaw, text: string | Buffer, name = "ours.feature") {
  const ask = async (question) => resultsOf([question], playFlaw(flaw, [question], "classic"))[0];
  const folder = folderWith({ [name]: text });
  const { scenarios, problems } = await cucumber().runFeatures(folder, [name], {
    spec: "classic",
    ask,
  });
  expect(problems).to.deep.equal([]);
  return scenarios[0];
}

describe("a scenario", () => {
  const WAYS_TO_ROLL = {
    numbers: ["When the bowler rolls 10, 6, 4, 2 and 0"],
    marks: ['When the bowler rolls "X 6/ 2-"'],
    "a column": ["When the bowler rolls:", "| 10 |", "| 6 |", "| 4 |", "| 2 |", "| 0 |"],
    "a row of marks": ["When the bowler rolls:", "| X | 6/ | 2- |"],
    "a table of frames": [
      "When the bowler rolls:",
      "| frame | first | second |",
      "| 1 | 10 | |",
      "| 2 | 6 | 4 |",
      "| 3 | 2 | 0 |",
    ],
  };
  for (const [way, steps] of Object.entries(WAYS_TO_ROLL)) {
    it(`takes its balls as ${way}`, async () => {
      const { status, results } = await runOn({}, feature(...steps, "* the score is 34"));
      expect([status, results[0].question.rolls]).to.deep.equal(["passed", [10, 6, 4, 2, 0]]);
    });
  }

  const SEVEN = feature("When the bowler rolls 3 and 4", "Then the score is 7");

  it("fails by its step's assertion", async () => {
    expect(await runOn({ total: () => 8 }, SEVEN)).to.include({
      status: "failed",
      message: "expected 8 to equal 7",
    });
  });

  it("is skipped, not passed, if the spec asks nothing of it", async () => {
    expect((await runOn({}, feature("Then a ball of 11 is refused"))).status).to.equal("skipped");
  });

  it("goes on past a step that the spec does not ask", async () => {
    const text = feature(
      "When the bowler rolls 3 and 4",
      "Then a ball of 11 is refused",
      "And the score is 7",
    );
    expect((await runOn({ total: () => 8 }, text)).status).to.equal("failed");
  });

  for (const [how, text, name] of [
    ["in UTF-16", Buffer.from(`\uFEFF${SEVEN}`, "utf16le")],
    ["with a BOM and CRLF", `\uFEFF${SEVEN.replaceAll("\n", "\r\n")}`],
    ["with CR line ends", SEVEN.replaceAll("\n", "\r")],
    ["from a word processor", SEVEN.replace("3 and 4", "“34”").replaceAll(" ", "\u00A0")],
    ["under a name like a glob", SEVEN, "ours [1].FEATURE"],
  ]) {
    it(`runs when saved ${how}`, async () => {
      expect(await runOn({}, text, name)).to.include({
        status: "passed",
        file: name ?? "ours.feature",
        line: 2,
      });
    });
  }
});

describe("the spec's scenarios, for one scorer after another", () => {
  function examine(flaw, stopsAfter = Infinity) {
    const asked = [];
    const wasStopped = () => asked.length >= stopsAfter;
    const askAll = async (questions) => {
      if (wasStopped()) return [];
      asked.push(...questions);
      return resultsOf(questions, playFlaw(flaw, questions, "classic"));
    };
    const examinee = {
      spec: "classic" as const,
      stages: [`up to ${stopsAfter}`],
      askAll,
      wasStopped,
    };
    return { examinee, asked };
  }
  const having = (status, scenarios) => scenarios.filter((it) => it.status === status).length;

  it("are put to each, and judged anew where one answer differs", async () => {
    const [first, second] = [examine({}), examine({})];
    await runSpecScenarios(first.examinee);
    expect(having("failed", await runSpecScenarios(second.examinee))).to.equal(0);
    expect(second.asked).to.include.deep.members(first.asked);
    const neverPerfect = { total: (rolls) => Math.min(299, scoreOf(rolls)) };
    expect(having("failed", await runSpecScenarios(examine(neverPerfect).examinee))).to.equal(1);
  });

  it("are not cut short because an earlier scorer was stopped", async () => {
    const stopped = examine({}, 3).examinee;
    expect(having("passed", await runSpecScenarios(stopped))).to.be.at.most(3);
    const next = { ...examine({}).examinee, stages: stopped.stages };
    expect(having("passed", await runSpecScenarios(next))).to.be.above(30);
  });
});
