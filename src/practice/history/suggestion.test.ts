import { expect } from "chai";
import { failing, green, started, testDriven } from "../../../test/journals";
import { suggestionLines } from "../../report/history/exercise-words";
import { inkFor } from "../../report/parts/ink";
import { suggestionAfter } from "./suggestion";
import { summaryOf } from "./summary";

const page = { ink: inkFor(false), width: 80, command: (...words) => words.join(" ") };
const attempt = (...entries) => summaryOf("katas/a", entries, {});
const next = (...all) =>
  suggestionLines(suggestionAfter(all.at(-1), all.slice(0, -1)), page)
    .at(-1)
    .trim();
const driven = { ...attempt(started(0), ...testDriven(0)), spent: [] };

describe("what to do next", () => {
  it("is to finish an attempt that is not green", () => {
    expect(next(driven, attempt(started(0), failing(1, "open")))).to.equal("watch katas/a");
  });

  it("is the same again after a pasted solution, but not twice in a row", () => {
    const pasted = attempt(started(0, { style: "objects" }), green(1));
    expect(next(pasted)).to.equal("new --style objects");
    expect(next(pasted, pasted)).to.equal("new --from katas/a --twist five-frames");
  });

  it("is a drill once a stage has held up two attempts", () => {
    const slow = attempt(started(0), failing(1, "tenth"), green(9));
    expect([next(slow), next(slow, slow)]).to.eql(["new --spec strict", "new --drill"]);
  });

  it("is something new for as long as there is something, and then a race", () => {
    const [done, commands] = [[driven], []];
    while (!commands.at(-1)?.includes("--minutes") && commands.length < 20) {
      commands.push(next(...done));
      const { exercise, twist } = suggestionAfter(done.at(-1), done.slice(0, -1));
      done.push({ ...driven, ...exercise, twist });
    }
    expect(commands.map((command) => command.replace("new ", ""))).to.eql([
      "--spec strict",
      "--from katas/a --twist five-frames",
      "--drill",
      "--style interview",
      "--style objects",
      "--from katas/a --twist no-tap",
      "--constraint no-loops",
      "--constraint no-ifs",
      "--from katas/a --twist candlepin",
      "--constraint immutable",
      "--constraint short-functions",
      "--minutes 6",
    ]);
  });

  it("keeps to Python for a learner who writes it", () => {
    const python = attempt(started(0, { language: "python" }), green(5, { tests: "elsewhere" }));
    expect(next(python)).to.equal("new --language python --spec strict");
  });
});
