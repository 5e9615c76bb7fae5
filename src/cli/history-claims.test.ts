import { expect } from "chai";
import { failing, green, journalOf, started, testDriven } from "../../test/journals";
import { run } from "../../test/run";
import { gameClass } from "../../test/scorers";
import { folderWith, unwrapped } from "../../test/scratch";
import { DAY, history, withJournals } from "../../test/history-command";

describe("history", () => {
  describe("calls a time a personal best only if it has beaten another", () => {
    const timed = (from: number, minutes: number) =>
      journalOf(started(from), green(from + minutes));

    for (const [title, journals] of Object.entries({
      "one try": { a: timed(0, 5) },
      "a copy of one try": { a: timed(0, 5), copy: timed(0, 5) },
      "a second try that was mostly pause": { a: timed(0, 5), b: timed(DAY, 60) },
      "a second try that is not green": { a: timed(0, 5), b: journalOf(started(DAY)) },
    }))
      it(`not after ${title}`, async () => {
        const cwd = withJournals(journals);
        for (const args of [[], ...Object.keys(journals).map((name) => [`katas/${name}`])]) {
          const text = unwrapped((await history(cwd, ...args)).stdout);
          expect(text.replace("sets no personal best", ""))
            .to.include("Next")
            .and.not.match(/best/i);
        }
      });

    it("after a faster one, but not an equal one", async () => {
      const debrief = async (minutes: number) =>
        (await history(withJournals({ a: timed(0, 5), b: timed(DAY, minutes) }), "katas/b")).stdout;
      expect(await debrief(4)).to.include("A personal best, not test-first. The next best is 5:00");
      expect(await debrief(5)).to.include("Your best at this exercise is 5:00");
    });

    it("test-first, after a slower test-first one", async () => {
      const cwd = withJournals({
        pasted: timed(0, 1),
        slow: journalOf(started(10), ...testDriven(12)),
        quick: journalOf(started(30), ...testDriven(30)),
      });
      expect((await history(cwd, "katas/quick")).stdout).to.include("A personal best, test-first.");
    });
  });

  describe("of several people", () => {
    const slowTenth = (day: number, minutes: number) =>
      journalOf(
        started(day * DAY),
        failing(day * DAY, "tenth", { cause: "fill-balls-ignored" }),
        green(day * DAY + minutes),
      );
    const lesson = (folder: string, number: number) => ({
      [`${folder}/kata.json`]: `{"lesson":${number}}`,
      [`${folder}/journal.jsonl`]: journalOf(started(0), {
        ...started(1),
        kind: "grade",
        caught: 1,
        total: 1,
        wrongTests: 0,
        met: true,
      }),
    });
    const cwd = folderWith({
      "room/ann/journal.jsonl": slowTenth(0, 9),
      "room/bob/journal.jsonl": slowTenth(1, 4),
      "team/ann/katas/a/journal.jsonl": slowTenth(0, 9),
      "team/ann/katas/b/journal.jsonl": slowTenth(1, 8),
      "team/bob/katas/a/journal.jsonl": slowTenth(2, 4),
      ...lesson("course/ann", 1),
      ...lesson("course/bob", 2),
    });

    for (const args of [["room"], ["room/ann", "room/bob"]])
      it(`compares nothing in ${args.join(" ")}`, async () => {
        expect((await history(cwd, ...args)).stdout)
          .to.match(/^ann .* 9:00 .*\nbob .* 4:00 /m)
          .and.include("different people's")
          .and.not.match(/best|trend|keep|Next/);
      });

    for (const args of [["team"], ["team/ann/katas", "team/bob/katas"]])
      it(`keeps a record for each katas folder in ${args.join(" ")}`, async () => {
        const text = unwrapped((await history(cwd, ...args)).stdout).replaceAll("\\", "/");
        expect(text)
          .to.include("team/bob/katas/a")
          .and.include("Personal best (team/ann/katas) classic style, classic spec: 8:00 (b)")
          .and.include("17:00 over 2 of 2 attempts")
          .and.not.match(/\(team\/bob|Next/);
      });

    it("gives a debrief that knows nothing of the neighbour", async () => {
      expect((await history(cwd, "room/bob")).stdout)
        .to.include("Green in 4:00")
        .and.not.match(/best|9:00|--drill/);
    });

    it("does not add up their lessons", async () => {
      expect((await history(cwd, "course")).stdout.match(/\d+(?= of \d+ lessons)/g)).to.eql([
        "1",
        "1",
      ]);
    });
  });

  describe("counts stages as watch does", () => {
    it("with those that did not run", async () => {
      const cwd = folderWith({
        "katas/a/journal.jsonl": journalOf(started(0)),
        "katas/a/game.js": gameClass({ score: "throw new Error()" }),
      });
      const { stdout } = await run(["check", "--format", "json"], { cwd });
      const [{ stages }] = JSON.parse(stdout).attempts;
      expect(stages.map(({ status }) => status))
        .to.have.length(9)
        .and.include("not-run");
      expect((await history(cwd, "katas/a")).stdout).to.include("0 of 9 stages;");
    });

    it("or says that an older journal knows only of those that ran", async () => {
      const cwd = withJournals({ a: journalOf(failing(1, "spare", { passed: ["open"] })) });
      expect((await history(cwd, "katas/a")).stdout).to.include("1 of 2 stages that ran;");
    });
  });
});
