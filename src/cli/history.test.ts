import { join } from "node:path";
import { expect } from "chai";
import { FORMAT_1, failing, green, journalOf, started, testDriven } from "../../test/journals";
import { folderWith, unwrapped } from "../../test/scratch";
import { DAY, history, withJournals } from "../../test/history-command";

describe("history", () => {
  it("gives the figures of a format 1 journal", async () => {
    const { stdout } = await history(withJournals({ a: FORMAT_1 }), "--format", "json");
    expect(JSON.parse(stdout.replace("\\\\", "/"))).to.eql({
      format: 1,
      attempts: [
        {
          path: "katas/a",
          started: "2025-03-03T08:00:00.000Z",
          style: "interview",
          // Nine minutes, a pause that counts as ten, and two more.
          spec: "classic",
          runs: 7,
          hints: 1,
          secondsToGreen: 21 * 60,
          grade: { caught: 41, total: 62 },
          rhythm: {
            cycles: 1,
            longestRedSeconds: 16 * 60,
            isTestFirst: false,
            untested: "open spare in-a-row tenth zeros any unfinished refusals".split(" "),
          },
        },
      ],
    });
  });

  it("shows one attempt's timeline", async () => {
    const text = unwrapped((await history(withJournals({ a: FORMAT_1 }), "katas/a")).stdout);
    for (const line of [
      "3:00 ! did not load",
      "next: strike (a strike earns only one bonus ball); your tests are red",
      "9:00 hint shown for strike (3:41:00 away, not counted) run 4 19:00 ▼ 3 of 10 stages; broke spare",
      "21:00 ✓ green 24:00 graded: 41 of 62 faults caught",
      "Green in 21:00 (4:02:00 with time away), after 7 runs and 1 hint.",
      "Most time went on: strike 15:00, spare 4:00, own tests 1:00.",
      "1 red-to-green cycle; the longest time in red was 16:00.",
      "Not test-first: no red test was seen before open frames",
      "your tests caught 41 of 62",
      join("katas", "attempt-2"),
      "An interviewer might now ask:",
    ])
      expect(text).to.include(line);
  });

  describe("of several days", () => {
    const day = (number: number, minutes: number, cause: string) =>
      journalOf(
        started(number * DAY),
        failing(number * DAY + 1, "spare", { cause: "no-bonuses" }),
        failing(number * DAY + 2, "tenth", { cause }),
        green(number * DAY + minutes),
      );
    const cwd = withJournals({
      zeta: day(0, 12, "fill-balls-ignored"),
      quick: day(1, 6, "fill-balls-ignored"),
      later: day(2, 9, "ninth-earns-nothing"),
      strict: journalOf(
        started(3 * DAY, { spec: "strict" }),
        green(3 * DAY + 2, { spec: "strict" }),
      ),
      unseen: journalOf(started(4 * DAY, { style: "objects" }), green(5 * DAY)),
      red: journalOf(started(6 * DAY), green(6 * DAY + 1, { tests: "red" })),
    });
    let text: string;
    before(async () => (text = (await history(cwd)).stdout));

    it("has a row for each, oldest first, within 80 columns", () => {
      const rows = text.split("\n").slice(1, 7).map(unwrapped);
      expect(rows[0]).to.equal("zeta 2025-03-03 classic 12:00 3 0 ▁▁✓");
      expect(rows[4]).to.equal("unseen 2025-03-07 objects 10:00* 1 0 ✓");
      expect(rows[5]).to.equal("red 2025-03-09 classic - 1 0 █");
      expect(text).not.to.match(/.{81}/);
    });

    it("keeps a best for each style and spec, but not after one try", () => {
      expect(unwrapped(text)).to.include(
        "classic style, classic spec: 6:00 (quick), tests not watched trend 12:00 █▅▆ 9:00 How you",
      );
    });

    it("names what keeps coming back, but not a rule that was yet to be written", () => {
      expect(text).to.include("tenth frame: 21:00 over 3 of 6 attempts");
      expect(text.match(/of 6 attempts: .*/g)).to.eql(["of 6 attempts: fill balls add nothing"]);
    });
  });

  it("opens the first release's kata.json beside its journal", async () => {
    const cwd = folderWith({
      "katas/a/journal.jsonl": FORMAT_1,
      "katas/a/kata.json": '{"style":"interview","spec":"classic","minutes":45}\n',
    });
    const { stdout, stderr } = await history(cwd);
    expect(stderr).to.equal("");
    expect(unwrapped(stdout)).to.include("interview 21:00* 7 1 41/62");
  });

  it("keeps apart the records of drills, constraints and test-first work", async () => {
    const cwd = withJournals({
      pasted: journalOf(started(0), green(1)),
      driven: journalOf(started(10), ...testDriven(10)),
      drill: journalOf(started(20, { drill: 1 }), failing(21, "open", { tests: "red" }), green(23)),
      drill2: journalOf(started(24, { drill: 2 }), green(29)),
      dojo: journalOf(started(30, { constraint: "no-ifs" }), green(34, { passed: ["constraint"] })),
      dojo2: journalOf(
        started(40, { constraint: "no-ifs" }),
        green(45, { passed: ["constraint"] }),
      ),
    });
    expect(unwrapped((await history(cwd)).stdout))
      .to.include("classic spec: 1:00 (pasted), not test-first 6:00 (driven), test-first")
      .and.include("drill: 3:00 (drill), test-first")
      .and.include("no-ifs: 4:00 (dojo), not test-first");
    expect(unwrapped((await history(cwd, "katas/driven")).stdout)).to.include(
      "Your only test-first time. Your fastest is 1:00, not test-first.",
    );
  });

  it("has no footnote that nothing refers to, and ends with a command", async () => {
    const cwd = withJournals({ a: journalOf(started(0), failing(1, "open"), green(2)) });
    for (const args of [[], ["katas/a"]])
      expect((await history(cwd, ...args)).stdout)
        .to.match(/\nNext, .*:\n {2}npx bowling-kata new --spec strict\n$/)
        .and.not.match(/pause|broke|no verdict|cycle/);
  });

  it("does not count the stage at which everyone starts as holding anyone up", async () => {
    const slow = (day: number) =>
      journalOf(started(day), failing(day, "open"), failing(day + 9, "strike"), green(day + 11));
    const { stdout } = await history(withJournals({ a: slow(0), b: slow(DAY) }));
    expect(stdout).to.include("holding you up\n  strike: 4:00").and.not.include("open frames");
  });

  it("tells of a newer journal and a torn line, and shows the rest", async () => {
    const cwd = withJournals({ a: `${FORMAT_1}{"format":1,"ki`, b: '{"format":2}\n' });
    const { status, stdout, stderr } = await history(cwd, "--format", "json");
    expect([status, JSON.parse(stdout).attempts.length]).to.eql([0, 1]);
    expect(unwrapped(stderr)).to.include("line 11").and.include("newer");
  });

  it("suggests new where there is nothing to show", async () => {
    const cwd = folderWith({ "theirs/game.js": "" });
    expect((await history(cwd)).stderr).to.include("bowling-kata new");
    expect(await history(cwd, "theirs")).to.include({ status: 2, stdout: "" });
    expect((await history(cwd, "thiers")).stderr).to.include("Did you mean theirs?");
  });
});
