import { stripVTControlCharacters } from "node:util";
import { expect } from "chai";
import { failing, minute, started } from "../../../test/journals";
import { checkSource, gameClass } from "../../../test/scorers";
import { clockAt } from "../../practice/journal/clock";
import { inkFor } from "../../report/parts/ink";
import { watchScreen } from "../../report/watch/watch-screen";
import { Screen } from "./screen";

const view = { seed: 1, flags: [], hint: 0, tdd: false, showsLadder: true };

describe("the screen of watch", () => {
  let state;
  before(async () => {
    const title = "a title that tries to \x1b[2J clear the screen";
    state = {
      path: "katas/a-name-that-goes-on-for-longer-than-a-narrow-window-has-room-for",
      entries: [started(0), ...Array(200).fill(failing(1, "open"))],
      verdict: await checkSource(gameClass({ score: "return 1" })),
      own: { status: "red", passed: 1, skipped: 0, failures: [{ title, message: "no\nno" }] },
      regressed: ["open"],
      typeErrors: [],
      notes: [],
    };
  });

  const draw = (rows: number, width: number, scroll: number, more = {}) =>
    watchScreen(
      state,
      { ...view, ...more },
      clockAt(minute(2), state.entries, 30),
      { rows, scroll, isWaiting: false },
      { ink: inkFor(false), width, command: () => "" },
    ).lines;

  it("fills the window exactly, with the clock, the hint and the keys in view", () => {
    for (const [rows, width] of [
      [24, 80],
      [12, 70],
      [60, 80],
    ]) {
      const lines = draw(rows, width, 0, { hint: 1 });
      expect(lines).to.have.length(rows);
      expect(lines[0]).to.match(/… +28:00 left$/);
      expect(lines.join("\n"))
        .to.include("Hint:")
        .and.match(/q quit$/)
        .and.not.include("\x1b");
      expect(lines.filter((line) => line.length > width)).to.eql([]);
    }
  });

  it("says that its count is of the stages that passed", () => {
    expect(draw(24, 80, 0).join("\n")).to.match(/spec fails +1 of 9 stages passed/);
  });

  it("scrolls through all failures, and no further", () => {
    expect(draw(24, 80, 0, { all: true }).join("\n")).to.match(/↓ \d+ more lines/);
    expect(draw(24, 80, 9999, { all: true }).join("\n")).to.match(/unfinished[^]*more above/);
  });

  it("draws only what has changed, and gives the terminal back", () => {
    const written = [];
    const stdout = { isTTY: true, rows: 24, columns: 80, write: (text) => written.push(text) };
    const screen = new Screen({ stdout, env: {} });
    for (const occasion of ["verdict", "tick", "tick"]) screen.show(occasion, state, view);
    screen.close(state, view);

    const [enter, drawn, leave] = written;
    const modes = (text) => text.match(/\?\d+[hl]/g);
    const undone = (mode) => mode.replace(/[hl]/, (letter) => (letter === "h" ? "l" : "h"));
    expect(modes(leave)).to.have.members(modes(enter).map(undone));
    expect(stripVTControlCharacters(drawn)).to.include("Your tests are red");
  });
});
