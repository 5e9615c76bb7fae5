import { join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import {
  IMPATIENT,
  SCORING,
  checkFiles,
  checkPath,
  gameClass,
  sharedSandbox,
  stagesWith,
} from "../../../test/scorers";
import { ROOT, folderWith } from "../../../test/scratch";
import { framesOf } from "../../bowling/frames";
import { finishedGames } from "../../laws/arbitraries";
import { openRunner } from "../../languages/open-runner";
import { impossibleFrame } from "./frame-scores";
import { STYLE_STAGES, checkStyle } from "./style-stage";

const filesFor = (style: string, source: string) => ({
  "kata.json": JSON.stringify({ style, export: "Player" }),
  "player.js": `export ${gameClass({ name: "Player" })}`,
  "point.js": source,
});

const checkWith = (style: string, source: string, options = {}) =>
  checkFiles(filesFor(style, source), options);

/** The style's stage alone: the spec's own stages have tests of their own. */
async function findingsOf(style: string, source: string) {
  const runner = await openRunner(
    folderWith(filesFor(style, source)),
    { export: "Player" },
    sharedSandbox(),
  );
  const { failure } = await checkStyle(STYLE_STAGES[style], runner, 1, true).finally(runner.close);
  return failure?.findings.map(({ text }) => text) ?? [];
}

describe("a style's stage", () => {
  it("is passed by the model attempts", async () => {
    for (const [name, id] of [
      ["attempt-2", "refusals"],
      ["attempt-3", "match"],
    ]) {
      const { stages } = await checkPath(join(ROOT, "katas", name));
      expect(stages.at(-1)).to.include({ id, topic: "style", status: "passed" });
    }
  });

  it("is failed by a right scorer alone, unless a topic is asked for", async () => {
    expect(stagesWith(await checkWith("interview", ""), "failed")).to.eql(["refusals"]);
    expect((await checkWith("objects", "", { topics: ["state"] })).outcome).to.equal("passed");
  });

  it("says where a file is broken", async () => {
    expect((await findingsOf("objects", "export class Game {"))[0]).to.include("point.js:1");
  });

  it("is not run to its end if it never finishes", async () => {
    const verdict = await checkWith(
      "objects",
      "export class Game { play() { for (;;); } }",
      IMPATIENT,
    );
    expect([verdict.outcome, stagesWith(verdict, "not-run")]).to.eql(["stopped", ["match"]]);
    expect(verdict.message).to.include("point.js never finished");
  });
});

describe("the interview stage", () => {
  const pairs = (test: string) =>
    `r.some((a, i) => { const b = r[i + 1]; return i % 2 === 0 && ${test} })`;
  const GUARDS = {
    "fewer than 20 numbers": "r.length < 20",
    "more than 21 numbers": "r.length > 21",
    "a negative": "r.some((pins) => pins < 0)",
    "a frame over 10": pairs("a !== 10 && a + b > 10"),
    "anything but 0 after a strike": pairs("i < 18 && a === 10 && b !== 0"),
  };
  const answer = (guards: string[], refusal = 'throw new TypeError("no")', scoring = SCORING) =>
    findingsOf(
      "interview",
      `export function bowlingScore(r) {
        if (${guards.join(" || ")}) ${refusal};
        const rolls = r.filter((_, i) => !(i % 2 && i < 18 && r[i - 1] === 10));
        ${scoring.replace("this.", "")}
      }`,
    );
  const ALL = Object.values(GUARDS);

  it("is passed with all five refusals", async () => {
    expect(await answer(ALL)).to.eql([]);
  });

  for (const [what, guard] of Object.entries(GUARDS)) {
    it(`names ${what}, and nothing else, when that is let through`, async () => {
      const findings = await answer(ALL.filter((other) => other !== guard));
      expect(findings).to.have.length(1);
      expect(findings[0]).to.include(what);
    });
  }

  it("takes no accident for a refusal", async () => {
    expect((await answer(ALL, "r.no.such"))[0]).to.include("accident");
  });

  it("is failed by refusing a legal game, or by not scoring one", async () => {
    expect((await answer([...ALL, pairs("a + b > 10")]))[0]).to.include("is a legal game");
    expect((await answer(ALL, undefined, "return 0"))[0]).to.include("The rules give 10");
  });
});

describe("the objects stage", () => {
  const match = (frameScores: string, result = "{ name, frameScores, total }") =>
    findingsOf(
      "objects",
      `export class Game {
        constructor(names, random) { Object.assign(this, { names, random }); }
        play() {
          const ten = (points, random = this.random) => Array.from({ length: 10 }, (_, i) => points(i, random));
          return this.names.map((name) => {
            const frameScores = ${frameScores}, total = frameScores.reduce((a, b) => a + b);
            return ${result};
          });
        }
      }`,
    );
  const OPEN = "ten((i, random) => Math.floor(random() * 10))";

  for (const [what, frameScores, result, complaint] of [
    ["fixed scores", "ten(() => 30)", undefined, "the same whatever"],
    ["its own chance", "ten(() => Math.floor(Math.random() * 10))", undefined, "differently"],
    ["no bonuses", OPEN, undefined, "more than 10"],
    ["made-up scores", "ten((i, random) => Math.floor(random() * 31))", undefined, "legal game"],
    ["running totals", "ten((i) => 9 * (i + 1))", undefined, "running total"],
    ["nine frames", `${OPEN}.slice(1)`, undefined, "are not ten"],
    ["a wrong total", OPEN, "{ name, frameScores, total: total + 1 }", "add up to"],
    ["no names", OPEN, "{ frameScores, total }", "name in Ann's place"],
  ]) {
    it(`is failed by ${what}`, async () => {
      expect((await match(frameScores, result))[0]).to.include(complaint);
    });
  }

  /** A real match, in which `rack` says how many pins stand for a ball of the tenth after a mark. */
  const bowling = (rack: string, fell = "Math.floor(random() * (up + 1))") =>
    match(`(() => {
      const random = this.random, rolls = [], fell = (up) => rolls[rolls.push(${fell}) - 1];
      const starts = ten((frame) => {
        const start = rolls.length, a = fell(10);
        if (frame < 9) return a < 10 && fell(10 - a), start;
        const b = fell(a < 10 ? 10 - a : ${rack}("strike"));
        if (a + b >= 10) fell(a < 10 ? ${rack}("spare") : b < 10 ? ${rack}("strike") - b : ${rack}("double"));
        return start;
      });
      return starts.map((i) => rolls[i] + rolls[i + 1] + (rolls[i] + rolls[i + 1] >= 10 ? rolls[i + 2] : 0));
    })()`);

  it("is passed by a match that sets the tenth's pins up again, whichever way its luck runs", async () => {
    for (const fell of [undefined, "up - Math.floor(random() * (up + 1))"])
      expect(await bowling("(() => 10)", fell)).to.eql([]);
  });

  for (const mark of ["strike", "spare", "double"]) {
    it(`is failed by a tenth that has no fresh pins after a ${mark}`, async () => {
      const [finding] = await bowling(`((after) => after === "${mark}" ? 0 : 10)`);
      expect(finding).to.include("set up again");
    });
  }

  it("takes the frame scores of any legal game", () => {
    const isTaken = (rolls) => !impossibleFrame(framesOf(rolls).map(({ points }) => points));
    fc.assert(fc.property(finishedGames(), isTaken), { seed: 1, numRuns: 500 });
    expect(impossibleFrame([0, 0, 30, 9, 0, 0, 0, 0, 0, 0])).to.equal(3);
  });
});
