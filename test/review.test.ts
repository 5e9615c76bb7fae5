import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { anonymise } from "../src/review/anonymous/anonymise";
import { CROSS_PLAY } from "../src/review/cross-play";
import { INSPECT } from "../src/review/inspect-task";
import { run } from "./run";
import { gameClass } from "./scorers";
import { folderWith, unwrapped } from "./scratch";

describe("review", () => {
  it("shuffles anew each time, whatever the seed, and moves answers with their attempt", () => {
    const indexes = [...Array(30).keys()];
    const attempts = indexes.map((n) => ({ path: `n${n}`, absolute: `/n${n}` }));
    const review = {
      seed: 1,
      exhibits: indexes.map((games) => ({
        files: [],
        tests: [],
        steps: [],
        gaps: [],
        verdict: { games, stages: [] },
      })),
      crossPlay: { questions: [], played: indexes, answers: indexes.map((n) => [n]) },
    };
    const [one, other] = [1, 2].map(() => anonymise(review, attempts, Array(30).fill(undefined)));
    expect(one.key).not.to.eql(other.key);
    expect(one.key.at(-1).label).to.equal("Attempt AD");
    const order = one.key.map(({ path }) => Number(path.slice(1)));
    expect(order).to.have.members(indexes);
    expect(one.review.exhibits.map(({ verdict }) => verdict.games)).to.eql(order);
    expect(one.review.crossPlay.answers.flat()).to.eql(order);
  });

  describe("--out", () => {
    const cwd = folderWith({ "room/a/game.js": gameClass(), "notes.html": "<p>Mine</p>" });

    for (const [out, why] of [
      ["notes.html", "that file is not a review page"],
      ["room/a/game.js", "that is inside the attempt"],
      ["room/a/review.html", "that is inside the attempt"],
      ["room", "that is a folder"],
      ["nowhere/page.html", "there is no folder nowhere"],
    ]) {
      it(`refuses ${out}: ${why}`, async () => {
        const { status, stdout, stderr } = await run(["review", "room", "--out", out], { cwd });
        expect([status, stdout]).to.eql([2, ""]);
        expect(unwrapped(stderr)).to.include(why).and.include("--out");
        expect(readFileSync(join(cwd, "notes.html"), "utf8")).to.equal("<p>Mine</p>");
      });
    }

    it("replaces its own earlier page", async () => {
      writeFileSync(join(cwd, "page.html"), "");
      for (const seed of ["11", "22"]) {
        await run(["review", "room", "--out", "page.html", "--seed", seed], { cwd });
        expect(readFileSync(join(cwd, "page.html"), "utf8")).to.include(`1 attempt, seed ${seed}`);
      }
    });
  });

  it("says how to hand one person only their own page, and that page holds no one else", async () => {
    const cwd = folderWith({
      "room/eva/kata.zip": "",
      "room/ida.js": `// one\nrequire("./jo");`,
      "room/jo.js": "// two\nclass Game {}",
    });
    const { stdout, stderr } = await run(["review", "room", "--each"], { cwd });
    expect(stderr).to.include("ida.js imports jo.js, which is an attempt too");
    const [, command] = /bowling-kata (review .*)/.exec(stdout);
    await run(command.replaceAll('"', "").split(" "), { cwd });
    expect(readFileSync(join(cwd, "one.html"), "utf8"))
      .to.include("// one")
      .and.not.include("// two");
  });

  it("keeps an attempt's source when the harness fails on its check, its grade and its games", async () => {
    const absolute = folderWith({ "game.js": gameClass(), "game.test.js": 'it("a", () => {});' });
    const broken = { begin: () => expect.fail("out of order"), discard() {}, rest() {} };
    const { verdict, files, gaps } = await INSPECT.run(
      { path: "a", absolute },
      { seed: 1 },
      broken,
    );
    expect(verdict.message).to.include("The harness itself failed");
    expect(gaps.join()).to.include("The harness itself failed to grade its tests");
    expect(files).to.have.length(1);
    expect(await CROSS_PLAY.run({ absolute, choices: {} }, { questions: [] }, broken)).to.eql([]);
  });

  it("writes nothing when there is no attempt", async () => {
    const cwd = folderWith({ "room/notes.txt": "" });
    const { status, stderr } = await run(["review", "room"], { cwd });
    expect([status, readdirSync(cwd)]).to.eql([2, ["room"]]);
    expect(stderr).to.include("There is no attempt in room");
  });
});
