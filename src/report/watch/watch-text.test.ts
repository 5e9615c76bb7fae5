import { expect } from "chai";
import { inkFor } from "../parts/ink";
import { alarmOf, clockText, typeLines } from "./watch-text";

const PAGE = { ink: inkFor(false), width: 80 };

describe("the words of watch", () => {
  it("have no note on the types of a folder that is gone", () => {
    const state = { typeErrors: [{ text: "no such file" }] };
    expect(typeLines({ ...state, trouble: "It is gone." }, {}, PAGE)).to.eql([]);
    expect(typeLines(state, {}, PAGE)).to.eql(["Type note: no such file"]);
  });

  it("count down, warn, and then count the time that is over", () => {
    const at = (secondsLeft) => [clockText({}, { secondsLeft }), alarmOf({}, { secondsLeft })];
    expect(at(3601)).to.eql(["1:00:01 left", undefined]);
    expect(at(0.5)).to.eql(["0:01 left", "Under five minutes left."]);
    expect(at(-65)).to.eql(["1:05 over", "Time is up. You can still finish."]);
  });
});
