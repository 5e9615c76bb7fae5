import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { convert } from "xmlbuilder2";
import { inPool } from "../src/check/pool";
import { MARK } from "../src/practice/marking";
import { GAME, HEAD } from "./graded";
import { run } from "./run";
import { folderWith, unwrapped } from "./scratch";

const ONES = `${HEAD}it("ones", () => expect(play(...times(20, 1)).score()).to.equal(20));`;
const WRONG = `${ONES}it("<&amp;>", () => expect(play(...times(20, 2)).score()).to.equal(41));`;
const JOURNAL = '{"kind":"start","at":1,"style":"classic","spec":"classic"}\n';

const classroom = () =>
  folderWith({
    "007/game.js": GAME,
    "007/game.test.js": ONES,
    "007/journal.jsonl": JOURNAL,
    "=bo/game.js": GAME,
    "=bo/game.test.js": WRONG,
    "cy/game.js": GAME,
  });
const grade = (cwd, ...args) => run(["grade", ...args], { cwd });

describe("grading many attempts", () => {
  it("gives each a row, with why it does not pass, and writes to no journal", async () => {
    const cwd = classroom();
    const { status, stdout } = await grade(cwd, ".", "--spec", "classic");
    expect(status).to.equal(1);
    expect(unwrapped(stdout))
      .to.match(
        /^✓ 007 \S+ \d+ of \d+ \d+% 1 test ✗ =bo .* 1 test is wrong\. The tests are red .* ✗ cy no grade There/,
      )
      .and.include("3 attempts: 1 passed, 1 failed, 1 with no grade.")
      .and.include("grade 007 --spec classic");
    expect(readFileSync(join(cwd, "007/journal.jsonl"), "utf8")).to.equal(JOURNAL);
  });

  it("has in JSON all that an attempt has alone", async () => {
    const cwd = classroom();
    const json = async (...args) => JSON.parse((await grade(cwd, ...args, "--format=json")).stdout);
    const [{ attempts }, alone] = [await json("007", "cy"), await json("007")];
    expect({ format: 1, ...attempts[0] }).to.eql({
      path: "007",
      spec: "classic",
      outcome: "passed",
      ...alone,
    });
    expect(attempts[1].outcome).to.equal("ungraded");
    expect(alone).not.to.have.property("path");
  });

  it("writes a sheet in which names stay text, and holds each to --min", async () => {
    const { stdout } = await grade(classroom(), ".", "--each", "--format=csv", "--min=90");
    const [header, ann, bo, cy] = stdout.split("\n");
    expect(header).to.match(/^path,caught,total,/);
    expect(ann).to.match(/^\.\/007,\d+,\d+,\d+,failed,1,0,green,.*under the 90%/);
    expect(bo).to.match(/^'=bo,/);
    expect(cy).to.match(/^cy,,,,ungraded,/);
  });

  it("writes JUnit that is red for each attempt that does not pass", async () => {
    const { stdout } = await grade(classroom(), ".", "--format=junit");
    const { testsuites } = convert(stdout, { format: "object" });
    const counts = testsuites.testsuite.map((suite) => [suite["@failures"], suite["@errors"]]);
    expect(counts.map(String)).to.eql(["0,0", "1,0", "0,1"]);
    expect(testsuites).to.have.keys(
      "@name",
      "@tests",
      "@failures",
      "@errors",
      "@time",
      "testsuite",
    );
    expect(Number(testsuites["@time"])).to.be.above(0);
    expect(stdout).to.include("&lt;&amp;amp;&gt;");
  });

  it("takes a Canvas download, and a room of one", async () => {
    const cwd = folderWith({ "ida_1_901_game.js": GAME, "ida_1_902_game.test-1.js": ONES });
    const { status, stdout } = await grade(cwd, ".", "--each", "--format=json");
    expect(status).to.equal(0);
    expect(JSON.parse(stdout).attempts.map(({ path }) => path)).to.eql(["ida"]);
  });

  it("loses no row to a harness failure, or to a lesson that there is not", async () => {
    const cwd = folderWith({ "a/kata.json": '{ "lesson": 99 }', "a/game.js": GAME });
    const sound = join(classroom(), "007");
    const attempts = [join(cwd, "a"), sound, sound].map((absolute) => ({ path: "x", absolute }));
    const failingOnce = {
      ...MARK,
      run(attempt, flags, sandbox) {
        sandbox.begin =
          attempt === attempts[1]
            ? () => expect.fail("out of order")
            : Object.getPrototypeOf(sandbox).begin;
        return MARK.run(attempt, flags, sandbox);
      },
    };
    const [lesson, failed, graded] = await inPool(failingOnce, attempts, {});
    expect([lesson.grade.problem, lesson.harnessFailure]).to.satisfy(
      ([problem, failure]) => /lesson/.test(problem) && !failure,
    );
    expect(failed.harnessFailure).to.include("out of order");
    expect(graded.grade.counted).to.equal(1);
  });
});
