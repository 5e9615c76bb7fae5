import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { playedOut } from "../src/bowling/possible-frames";
import { scoreOf } from "../src/bowling/reference";
import { hasTypes, typeErrorsIn } from "../src/languages/node/types/type-check";
import { firstFailedStage } from "../src/check/verdict";
import { locate } from "../src/languages/locate";
import { withSandbox } from "../src/languages/sandbox";
import { openRunner } from "../src/languages/open-runner";
import { batchOf } from "../src/languages/write-script";
import { tellingStage } from "../src/review/groups";
import { run } from "./run";
import { checkFiles, checkPath } from "./scorers";
import { ROOT } from "./scratch";

const EXAMPLES = join(ROOT, "examples", "workshop");
const KEY = readFileSync(join(ROOT, "docs", "workshop-answers.md"), "utf8");

const ROWS = [...KEY.matchAll(/^\| (\w+) +\|(.*)\|$/gm)]
  .slice(1)
  .map(([, name, cells]) => [name, ...cells.split("|").map((cell) => cell.trim())]);

const CLASSIC_TESTS = [[], Array(20).fill(1), [5, 5, 3], [10, 3, 4], Array(12).fill(10)];

/** A scorer's first and second answer to each game. */
const answersOf = (name: string, games) =>
  withSandbox(async (sandbox) => {
    const runner = await openRunner(join(EXAMPLES, name), {}, sandbox);
    return runner.play(batchOf(games.map((rolls) => ({ kind: "twice", rolls }))), "apart");
  });

/** A scorer's files, with the diff of its section of the key applied. */
function mended(name: string) {
  const section = KEY.split("\n## ").find((text) => text.startsWith(name));
  const changes = [...section.matchAll(/^- (.*)\n\+ (.*)$/gm)];
  const mend = (file: string) =>
    changes.reduce(
      (text, [, before, after]) => text.replaceAll(before, after),
      readFileSync(join(EXAMPLES, name, file), "utf8"),
    );
  return Object.fromEntries(readdirSync(join(EXAMPLES, name)).map((file) => [file, mend(file)]));
}

describe("the workshop's answer key", () => {
  it("lists all six scorers, of which one is right", () => {
    expect(ROWS.map(([name]) => name))
      .to.eql(readdirSync(EXAMPLES).sort())
      .and.have.length(6);
    expect(ROWS.filter(([, stage]) => stage === "none")).to.have.length(1);
  });

  for (const [name, stage, game, right, given] of ROWS) {
    describe(name, () => {
      it("passes the five classic tests, and has no type error to give it away", async () => {
        const answers = await answersOf(
          name,
          CLASSIC_TESTS.map((start) => playedOut(start)),
        );
        expect(answers.map(([first]) => first)).to.eql([0, 20, 16, 24, 300]);
        const layout = locate(join(EXAMPLES, name), {}).layout;
        if (hasTypes(layout)) expect(await typeErrorsIn(layout)).to.eql([]);
      });

      it(`first fails: ${stage}`, async () => {
        const verdict = await checkPath(join(EXAMPLES, name));
        expect(verdict.outcome).to.equal(stage === "none" ? "passed" : "failed");
        expect(firstFailedStage(verdict)?.title ?? "none").to.equal(stage);
      });

      if (stage === "none") return;

      it(`gives ${given} for ${game}, which is the game that is shown`, async () => {
        const { rolls } = JSON.parse(
          (await run(["score", "--format", "json"], { input: game.slice(1, -1) })).stdout,
        );
        const [answers] = await answersOf(name, [rolls]);
        expect([String(scoreOf(rolls)), [...new Set(answers)].join(", then ")]).to.eql([
          right,
          given,
        ]);
        for (const seed of [1, 2, 3]) {
          const verdict = await checkPath(join(EXAMPLES, name), { seed });
          expect(tellingStage(verdict).failure.question.rolls).to.eql(rolls);
        }
      });

      it("has just that one mistake: mended, it passes", async () => {
        const { outcome, message } = await checkFiles(mended(name));
        expect(outcome, message).to.equal("passed");
      });
    });
  }
});
