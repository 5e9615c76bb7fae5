import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { run } from "../../../test/run";
import { sharedSandbox } from "../../../test/scorers";
import { ROOT, folderWith, unwrapped } from "../../../test/scratch";
import { watching } from "../../../test/watching";
import { TOOLING } from "../starters/tooling";
import { judgeLesson } from "./judge-lesson";
import { lessonFiles, testFileName, testFileWith } from "./lesson-files";
import { lessonCount, lessonNumbered } from "./lessons";

const LESSONS = Array.from({ length: lessonCount() }, (_, index) => lessonNumbered(index + 1));

function judge(lesson, filling: string, more = {}) {
  const test = { [testFileName(lesson)]: testFileWith(lesson, filling) };
  const absolute = folderWith({ ...lessonFiles(lesson), ...test, ...more });
  return judgeLesson(lesson, { path: "lesson", absolute }, sharedSandbox());
}

const beside = (tests: string) => ({
  "more.test.ts":
    `import { finishedGames, referenceScore } from "bowling-kata"; import { expect } from "chai";
    import * as fc from "fast-check"; import { BowlingGame } from "./bowling-game";
    const play = (rolls) => { const game = new BowlingGame(); rolls.forEach((pins) => game.roll(pins)); return game.score(); };
    ${tests}`.replace(/finishedGames, referenceScore/, (names) =>
      names
        .split(", ")
        .filter((name) => tests.includes(name))
        .join(),
    ),
});

/** The model answer's own tests, which catch every fault. */
const EXAMPLES = {
  "more.test.ts": readFileSync(join(ROOT, "katas/attempt-1/bowling-game.test.ts"), "utf8"),
};
const REFERENCE = beside(
  `it("a", () => fc.assert(fc.property(finishedGames(), (rolls) => play(rolls) === referenceScore(rolls))));`,
);

describe("each lesson", () => {
  for (const lesson of LESSONS) {
    it(`${lesson.number} is met by its model answer, and not by its starter, examples or the reference`, async () => {
      const { isMet, scorers, objections, grade } = await judge(lesson, lesson.answer);
      expect(isMet, JSON.stringify([scorers, objections, grade.own])).to.equal(true);
      for (const cheat of [{}, EXAMPLES, REFERENCE])
        expect((await judge(lesson, lesson.gap, cheat)).isMet).to.equal(false);
    });
  }

  it("has sound types, as it starts and as it ends", () => {
    const files = LESSONS.flatMap((lesson) =>
      Object.entries({
        ...lessonFiles(lesson),
        [`answer-${testFileName(lesson)}`]: testFileWith(lesson, lesson.answer),
      }).map(([name, text]) => [`${lesson.number}/${name}`, text]),
    );
    const tsconfig = JSON.parse(TOOLING["tsconfig.json"]);
    tsconfig.compilerOptions.paths = { "bowling-kata": [join(ROOT, "dist/types/src/index.d.ts")] };
    const cwd = folderWith({
      ...Object.fromEntries(files),
      "tsconfig.json": JSON.stringify(tsconfig),
    });
    symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
    const { stdout, status } = spawnSync(
      process.execPath,
      [require.resolve("typescript/bin/tsc")],
      { cwd, encoding: "utf8" },
    );
    expect([stdout, status]).to.eql(["", 0]);
  });
});

describe("a lesson objects to", () => {
  const MODEL =
    "const score = (r, n = 10) => n && r[0] + r[1] + (r[0] === 10 || r[0] + r[1] === 10 ? r[2] : 0) + score(r.slice(r[0] === 10 ? 1 : 2), n - 1);";
  const CHEATS: [objection: string, lesson: number, filling: string, more?: object][] = [
    [
      "no row of an outline",
      2,
      LESSONS[1].gap,
      {
        "more.feature":
          "Feature: a\nScenario: b\nWhen the bowler rolls 10, 3, 4\nAnd every other ball misses\nThen the score is 24",
      },
    ],
    ["too few different games", 3, "expect(scoreOf(Array(20).fill(1))).to.equal(20);"],
    ["written out", 3, "scoreOf(rolls); expect(scoreOf(Array(20).fill(1))).to.equal(20);"],
    [
      "It filters",
      4,
      "const openFrame = fc.tuple(fc.nat(9), fc.nat(9)).filter(([a, b]) => a + b < 10);",
    ],
    ["says more than a bound", 6, `${MODEL} expect(scoreOf(rolls)).to.equal(score(rolls));`],
    [
      "does not compare two games",
      7,
      LESSONS[6].gap,
      beside(
        `${MODEL} it("a", () => fc.assert(fc.property(finishedGames(), (rolls) => play(rolls) === score(rolls))));`,
      ),
    ],
    ["hardly shrunk", 9, LESSONS[8].gap],
  ];
  for (const [objection, number, filling, more] of CHEATS) {
    it(`a test of which it says: ${objection}`, async () => {
      const { isMet, objections } = await judge(LESSONS[number - 1], filling, more);
      expect(objections.join()).to.include(objection);
      expect(isMet).to.equal(false);
    });
  }
});

describe("the course", () => {
  it("goes from a lesson that is met in watch to the next, and history shows it", async () => {
    const cwd = folderWith();
    await run(["new", "--lesson"], { cwd });
    expect((await run(["new", "--lesson"], { cwd })).stderr).to.include("Go on with it");
    const graded = await run(["grade", "--format", "json"], { cwd });
    expect([graded.status, JSON.parse(graded.stdout).lesson]).to.eql([
      1,
      { number: 1, met: false },
    ]);

    const watch = watching(cwd, "katas/lesson-1");
    await watch.until(/4 still at large/);
    writeFileSync(
      join(cwd, "katas/lesson-1/lesson.feature"),
      testFileWith(LESSONS[0], LESSONS[0].answer),
    );
    await watch.until(/A model answer[^]*Next, lesson 2/);

    expect((await run(["new", "--lesson"], { cwd })).stdout).to.include("Lesson 2 of 10");
    expect((await run(["history"], { cwd })).stdout).to.include("1 of 10 lessons met");
    const { attempts, lessons } = JSON.parse(
      (await run(["history", "--format", "json"], { cwd })).stdout,
    );
    expect([attempts, lessons]).to.eql([[], { total: 10, met: [1], next: 2 }]);
  });

  it("refuses a lesson that it lacks, and flags that a lesson has no use for", async () => {
    const stderrOf = async (...flags) =>
      (await run(["new", "--lesson", ...flags], { cwd: folderWith() })).stderr;
    expect(await stderrOf("11")).to.include("They go from 1 to 10");
    expect(unwrapped(await stderrOf("--drill"))).to.include("leave out --drill");
  });

  it("is suggested by the debrief of an attempt whose tests have no property", async () => {
    const cwd = folderWith();
    await run(["new"], { cwd });
    const scorer = "bowling-game.ts";
    writeFileSync(join(cwd, "katas/attempt-1", scorer), lessonFiles(LESSONS[0])[scorer]);
    for (const command of ["check", "grade"]) await run([command], { cwd });
    const { stdout } = await run(["history", "katas/attempt-1"], { cwd });
    expect(stdout).to.match(/Your tests have no property[^]*--lesson/);
  });
});
