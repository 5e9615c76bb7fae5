import { expect } from "chai";
import { failing, green, minute, started } from "../../../test/journals";
import { allSlips } from "../../practice/drills/drills";
import { costBetween } from "../../practice/history/cost";
import { debriefOf } from "../../practice/history/debrief";
import { summaryOf } from "../../practice/history/summary";
import { clockAt } from "../../practice/journal/clock";
import { inkFor } from "../parts/ink";
import { watchScreen } from "../watch/watch-screen";
import { timelineText } from "./timeline-text";

const PAGE = {
  ink: inkFor(false),
  width: 80,
  command: (...words) => `npx bowling-kata ${words.join(" ")}`,
};
const VIEW = { seed: 1, flags: [], hint: 0, tdd: false, showsLadder: true };
const WINDOW = { rows: 24, scroll: 0, isWaiting: false };
const STAGES = ["open", "spare", "strike", "in-a-row", "tenth", "constraint"];

/** An attempt of which there is most to say: a pause, a hint, a rival, and weak tests. */
function screenAfter(start: object, more = {}): string {
  const attemptOf = (from: number, minutes: number) => [
    started(from, start),
    failing(from + 1, "open", { tests: "green" }),
    { ...started(from + 1), kind: "hint", stage: "open", level: 1 },
    green(from + minutes, { passed: STAGES }),
    { ...started(from + minutes), kind: "grade", caught: 20, total: 63, wrongTests: 2 },
  ];
  const [rival, entries] = [attemptOf(0, 5), attemptOf(10, 200)];
  const debrief = debriefOf(summaryOf("katas/b", entries, {}), [summaryOf("a", rival, {})], "/");
  const state = {
    path: "katas/b",
    entries,
    minutes: 30,
    isGreen: true,
    debrief: { ...debrief, lesson: 1, ...more },
    verdict: {
      outcome: "passed",
      spec: "classic",
      stages: [],
      games: 22500,
      notes: [],
      advice: [],
    },
    own: { status: "green", passed: 5, skipped: 0, failures: [] },
    regressed: [],
    typeErrors: [],
    notes: [],
  };
  const clock = clockAt(minute(210), entries, 30);
  return watchScreen(state, VIEW, clock, WINDOW, PAGE).lines.join("\n");
}

function expectWhole(screen: string) {
  expect(screen, screen).to.match(/Green in[^]*Next, [^]*npx bowling-kata new/);
  expect(screen, screen).not.to.include("arrows or space");
}

describe("the debrief fits a watch of 80 by 24", () => {
  for (const style of ["classic", "interview", "objects"])
    for (const constraint of [undefined, "short-functions"])
      it(`in the ${style} style, with ${constraint ?? "no constraint"}`, () =>
        expectWhole(screenAfter({ style, constraint })));

  it("of every drill, with its slip", () => {
    for (const slip of allSlips()) {
      const screen = screenAfter({ drill: 1 }, { slip });
      expectWhole(screen);
      expect(screen).to.include(`The slip was at line ${slip.line}`);
    }
  });

  const code = (name: string, lines: number) =>
    ["game.ts", "frame.ts", "game.test.ts"].map((file) => ({
      file,
      isTest: file.includes("test"),
      text: Array.from({ length: lines }, (_, line) => `${name}(${line});`).join("\n"),
    }));

  for (const style of ["classic", "interview"])
    it(`of a twist in the ${style} style, with its cost and the start of a long diff`, () => {
      const cost = costBetween(code("before", 100), code("after", 120));
      const screen = screenAfter({ style, twist: "candlepin" }, { cost });
      expectWhole(screen);
      expect(screen).to.match(
        /240 lines added[^]*- before\(0\)[^]*437 more lines: .* history katas.b/,
      );
    });

  it("and leaves the rest of that diff to history", () => {
    const entries = [started(0, { twist: "candlepin" }), green(1)];
    const summary = summaryOf("katas/b", entries, {});
    const cost = costBetween(code("before", 100), code("after", 120));
    const text = timelineText(summary, entries, { ...debriefOf(summary, [], "/"), cost }, PAGE);
    expect(text.match(/ [+-] (before|after)/g)).to.have.length(440);
  });
});
