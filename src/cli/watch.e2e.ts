import {
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect } from "chai";
import { entriesIn, journalOf, started } from "../../test/journals";
import { run } from "../../test/run";
import { gameClass } from "../../test/scorers";
import { folderWith, unwrapped } from "../../test/scratch";
import { watching } from "../../test/watching";
import { DESIGNS, allSlips } from "../practice/drills/drills";

const END_OF_RUN = /^── .*\n/m;
const scorer = (score = "") => `export ${gameClass({ name: "BowlingGame", score })}`;
const NO_BONUSES = scorer("return this.rolls.reduce((a, b) => a + b, 0)");

async function attempt(...args: string[]) {
  const cwd = folderWith();
  await run(["new", ...args], { cwd });
  const folder = join(cwd, "katas", "attempt-1");
  const save = (text: string, name = "bowling-game.ts") => writeFileSync(join(folder, name), text);
  return { cwd, folder, save };
}

describe("watch", () => {
  it("leads from the stub to green and on through a refactoring, and journals it", async () => {
    const { cwd, folder, save } = await attempt();
    const watch = watching(cwd);
    expect(await watch.until(END_OF_RUN))
      .to.include("✗ open frames")
      .and.include("tests are red");

    save(NO_BONUSES);
    expect(await watch.until(END_OF_RUN))
      .to.include("✓ open frames")
      .and.not.include("Hint:");
    watch.press("h");
    await watch.until(/Hint: .*spare/);
    watch.press("a");
    await watch.until(/A strike earns/);

    save(scorer());
    expect(await watch.until(END_OF_RUN)).to.match(/Green in [\d:]+, after 3 runs and 1 hint/);
    save(NO_BONUSES);
    expect(await watch.until(END_OF_RUN))
      .to.include("Was green, now red: spare, strike")
      .and.not.include("Hint:");

    watch.press("q");
    expect(await watch.exitCode()).to.equal(0);
    expect(entriesIn(folder).map(({ kind }) => kind)).to.eql(
      "start run run hint run grade run".split(" "),
    );
  });

  for (const flags of [[], ["--poll"]]) {
    it(`sees renames and new and deleted files, with one seed ${flags}`, async () => {
      const cwd = folderWith({ "a/game.js": NO_BONUSES });
      const watch = watching(cwd, "a", "--format", "json", ...flags);
      const seeds = new Set();
      const until = async (outcome: string) => {
        const text = await watch.until(new RegExp(`"outcome":"${outcome}".*\n`));
        for (const line of text.trim().split("\n")) seeds.add(JSON.parse(line).seed);
      };
      await until("failed");
      for (const [text, outcome] of [
        [scorer(), "passed"],
        [NO_BONUSES, "failed"],
      ]) {
        writeFileSync(join(cwd, "a", ".game.js.swp"), text);
        renameSync(join(cwd, "a", ".game.js.swp"), join(cwd, "a", "game.js"));
        await until(outcome);
      }
      rmSync(join(cwd, "a", "game.js"));
      await until("unloadable");
      mkdirSync(join(cwd, "a", "src"));
      writeFileSync(join(cwd, "a", "src", "other.js"), scorer());
      await until("passed");
      expect([seeds.size, readdirSync(join(cwd, "a"))]).to.eql([1, ["src"]]);
    });

    it(`outlives its folder being taken away and put back ${flags}`, async () => {
      const cwd = folderWith({ "a/game.js": NO_BONUSES, "b/game.js": scorer() });
      const watch = watching(cwd, "a", ...flags);
      await watch.until(END_OF_RUN);
      rmSync(join(cwd, "a"), { recursive: true });
      await watch.until(/a is gone|did not run/);
      cpSync(join(cwd, "b"), join(cwd, "a"), { recursive: true });
      await watch.until(/spec passes/);
    });
  }

  it("stops an endless loop, and drops one that a later save has mended", async () => {
    const { cwd, save } = await attempt();
    save(scorer("for (;;);"));
    const watch = watching(cwd, "--tdd", "--timeout", "86400");
    expect(unwrapped(await watch.until(/endless\s+loop/))).to.include("Your tests did not run");
    // With that timeout, the spec's run would now wait for over an hour.
    save(scorer());
    await watch.until(/Green in/);
  });

  it("gives the last of many saves its verdict", async () => {
    const { cwd, save } = await attempt();
    const watch = watching(cwd, "--format", "json");
    await watch.until(/\n.*\n/);
    for (let answer = 1; answer <= 30; answer++) {
      save(scorer(`return ${answer}`));
      await new Promise((resolve) => setTimeout(resolve, answer));
    }
    await watch.until(/"actual":30,/);
  });

  it("keeps the ladder behind a key with --tdd", async () => {
    const { cwd, save } = await attempt();
    save(NO_BONUSES);
    const watch = watching(cwd, "--tdd");
    expect(await watch.until(END_OF_RUN))
      .to.include("Your tests are green")
      .and.not.include("spare");
    watch.press("l");
    await watch.until(/✗ spare/);
  });

  it("is not green with an .only left, and notes type errors after the verdict", async () => {
    const { cwd, save } = await attempt();
    save(scorer());
    save('it.only("passes", () => {});', "more.test.ts");
    const watch = watching(cwd);
    expect(await watch.until(END_OF_RUN))
      .to.include("Take the .only out")
      .and.not.match(/Green in|Type note/);
    await watch.until(/Type note: bowling-game.ts:2: Property 'rolls'/);
  });

  it("warns when under five minutes are left, by the wall clock", async () => {
    const { cwd, save } = await attempt("--minutes", "45");
    save(journalOf(started(0, { at: new Date(Date.now() - 41 * 60_000) })), "journal.jsonl");
    const text = await watching(cwd).until(END_OF_RUN);
    expect(text)
      .to.include("Under five minutes left")
      .and.match(/[0-4]:\d\d left/);
  });

  it("runs again on r, and goes on when its input ends", async () => {
    const { cwd, folder, save } = await attempt();
    const watch = watching(cwd, "--no-journal");
    await watch.until(/run 1 /);
    watch.child.stdin.end("r");
    await watch.until(/run 2 /);
    save(scorer());
    await watch.until(/Green in/);
    expect(entriesIn(folder)).to.have.length(1);
  });

  it("quits in the middle of an endless loop", async () => {
    const { cwd, save } = await attempt();
    save(scorer("for (;;);"));
    const watch = watching(cwd, "--timeout", "86400");
    watch.press("q");
    expect(await watch.exitCode()).to.equal(0);
  });

  it("ends when nobody reads it any more", async () => {
    const { cwd } = await attempt();
    const watch = watching(cwd);
    watch.child.stdout.destroy();
    expect(await watch.exitCode()).to.equal(0);
  });

  it("hides a drill's failure until a test is red, and then tells the slip", async () => {
    const slip = allSlips().find(({ stage }) => stage === "in-a-row");
    const seed = 1 + allSlips().findIndex((each) => isDeepStrictEqual(each, slip));
    const { cwd, folder, save } = await attempt("--drill", "--seed", String(seed));
    const watch = watching(cwd);
    expect(await watch.until(END_OF_RUN))
      .to.include("has a slip")
      .and.not.match(/in a row|stages/);
    expect(entriesIn(folder).at(-1)).to.deep.include({ passed: [], failed: [] });

    save(
      `Feature: Mine
      Scenario: A turkey
        When the bowler rolls "X X X 34"
        And every other ball misses
        Then the score is 77`,
      "mine.feature",
    );
    expect(await watch.until(END_OF_RUN))
      .to.include("tests are red")
      .and.include("✗ marks in a row");

    save(readFileSync(join(DESIGNS, slip.design), "utf8"));
    expect(unwrapped(await watch.until(END_OF_RUN)))
      .to.include("and no hints. You worked test-first.")
      .and.include(`The slip was at line ${slip.line}`)
      .and.match(/your tests caught \d+ of/);
  });

  it("shows a drill's failure on h, and counts that as a hint", async () => {
    const { cwd, folder } = await attempt("--drill");
    const watch = watching(cwd);
    await watch.until(END_OF_RUN);
    watch.press("h");
    expect(await watch.until(/The rules give/)).not.to.include("Hint:");
    expect(entriesIn(folder).at(-1)).to.include({ kind: "hint", level: 0 });
  });

  it("follows a folder that is swapped for another, even from inside it", async () => {
    const cwd = folderWith({ "a/game.js": scorer("return 1"), "b/game.js": scorer("return 2") });
    const watch = watching(join(cwd, "a"), ".");
    await watch.until(/gave 1/);
    renameSync(join(cwd, "a"), join(cwd, "old"));
    renameSync(join(cwd, "b"), join(cwd, "a"));
    rmSync(join(cwd, "old"), { recursive: true });
    await watch.until(/gave 2/);
    writeFileSync(join(cwd, "a", "game.js"), scorer("return 3"));
    await watch.until(/gave 3/);
  });
});
