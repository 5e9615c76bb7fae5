import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { entriesIn, journalOf, started } from "../../test/journals";
import { run } from "../../test/run";
import { gameClass } from "../../test/scorers";
import { folderWith, unwrapped } from "../../test/scratch";
import { watching } from "../../test/watching";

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
      "start run run hint run run".split(" "),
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
    expect(unwrapped(await watch.until(/endless loop/))).to.include("Your tests did not run");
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

  it("refuses what no save could mend", async () => {
    const cwd = folderWith({ "a/game.js": scorer(), "b/game.js": scorer() });
    for (const args of [["missing"], ["."], ["a", "--topic", "illegal"]])
      expect((await run(["watch", ...args], { cwd })).status, String(args)).to.equal(2);
  });
});
