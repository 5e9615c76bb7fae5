import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect } from "chai";
import { anonymise } from "../src/review/anonymous/anonymise";
import { ROOM } from "./review-room";
import { run } from "./run";
import { gameClass } from "./scorers";
import { folderWith, unwrapped } from "./scratch";

describe("review", () => {
  describe("--anonymous", () => {
    const room = folderWith(ROOM);
    const cwd = folderWith();
    const listing = () => readdirSync(room, { recursive: true }).sort();
    let files, result, page: string;
    before(async function () {
      this.timeout(180_000);
      files = listing();
      result = await run(["review", room, "--anonymous"], { cwd });
      page = readFileSync(join(cwd, "review.html"), "utf8");
    });

    it("exits with 0 though attempts fail, prints no verdict, and leaves the attempts alone", () => {
      expect(result.status).to.equal(0);
      expect(result.stdout).not.to.match(/passed|fail|mistake|✓|✗/i);
      expect(listing()).to.eql(files);
      expect(readFileSync(join(room, "quince/journal.jsonl"), "utf8")).to.equal(
        ROOM["quince/journal.jsonl"],
      );
    });

    it("keeps every name of a folder or file out of the page", () => {
      const names =
        "apricot banana cherry damson elderberry guava quince medlar persimmon loquat kumquat someone game.js";
      for (const name of [...names.split(" "), basename(room), basename(dirname(room))])
        expect(page.toLowerCase().includes(name.toLowerCase()), name).to.equal(false);
      // The places that held those names are all still there.
      for (const kept of [
        /Anon\d?Game/,
        /TS2307/,
        /is what Anon\d? thinks/,
        /in file-1.ts/,
        /.\/file-2/,
      ])
        expect(kept.test(page), String(kept)).to.equal(true);
    });

    it("prints a key that matches the page", () => {
      const key = [...result.stdout.matchAll(/^ {2}Attempt ([A-Z]) {2}(.*)$/gm)];
      expect(key.map(([, letter]) => letter).join("")).to.equal("ABCDEFG");
      const [, letter] = key.find(([, , path]) => path.endsWith("quince"));
      const article = page.split("<article").find((part) => part.includes("TS2307"));
      expect(article).to.include(`id="attempt/attempt-${letter.toLowerCase()}"`);
    });
  });

  it("shuffles anew each time, whatever the seed, and moves answers with their attempt", () => {
    const indexes = [...Array(30).keys()];
    const attempts = indexes.map((n) => ({ path: `n${n}`, absolute: `/n${n}` }));
    const review = {
      seed: 1,
      exhibits: indexes.map((games) => ({ files: [], verdict: { games, stages: [] } })),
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

  it("writes nothing when there is no attempt", async () => {
    const cwd = folderWith({ "room/notes.txt": "" });
    const { status, stderr } = await run(["review", "room"], { cwd });
    expect([status, readdirSync(cwd)]).to.eql([2, ["room"]]);
    expect(stderr).to.include("There is no attempt in room");
  });
});
