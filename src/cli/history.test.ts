import { expect } from "chai";
import { FORMAT_1, failing, green, journalOf, started } from "../../test/journals";
import { run } from "../../test/run";
import { folderWith, unwrapped } from "../../test/scratch";

const DAY = 24 * 60;

const withJournals = (journals: Record<string, string>) =>
  folderWith(
    Object.fromEntries(
      Object.entries(journals).map(([name, text]) => [`katas/${name}/journal.jsonl`, text]),
    ),
  );
const history = (cwd: string, ...args: string[]) =>
  run(["history", ...args], { cwd, env: { TZ: "UTC" } });

describe("history", () => {
  it("gives the figures of a format 1 journal", async () => {
    const { stdout } = await history(withJournals({ a: FORMAT_1 }), "--format", "json");
    expect(JSON.parse(stdout.replace("\\\\", "/"))).to.eql({
      format: 1,
      attempts: [
        {
          ...{ path: "katas/a", started: "2025-03-03T08:00:00.000Z", style: "interview" },
          // Nine minutes, a pause that counts as ten, and two more.
          ...{ spec: "classic", runs: 7, hints: 1, secondsToGreen: 21 * 60 },
          grade: { caught: 41, total: 62 },
        },
      ],
    });
  });

  it("shows one attempt's timeline", async () => {
    const text = unwrapped((await history(withJournals({ a: FORMAT_1 }), "katas/a")).stdout);
    for (const line of [
      "3:00 ! did not load",
      "next: strike (a strike earns only one bonus ball); your tests are red",
      "9:00 hint shown for strike (3:41:00 away, not counted) 19:00 ▼ 3 of 10 stages; broke spare",
      "21:00 ✓ green 24:00 graded: 41 of 62 faults caught",
      "Green in 21:00 (4:02:00 with time away), after 7 runs and 1 hint.",
      "Most time went on: strike 15:00, spare 4:00, own tests 1:00.",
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

    it("keeps a best for each style and spec, but not from a time that is mostly pause", () => {
      expect(unwrapped(text)).to.include(
        "classic style, classic spec: 6:00 (quick) trend 12:00 █▅▆ 9:00 " +
          "classic style, strict spec: 2:00 (strict) objects style, classic spec: none yet",
      );
    });

    it("names what keeps coming back, but not a rule that was yet to be written", () => {
      expect(text).to.include("tenth frame: 21:00 over 3 of 6 attempts");
      expect(text.match(/of 6 attempts: .*/g)).to.eql(["of 6 attempts: fill balls add nothing"]);
    });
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
