import { mock } from "node:test";
import { expect } from "chai";
import { setDeadline } from "./deadline";

describe("a deadline", () => {
  let passed: number;
  const runFor = (ms: number) => {
    for (let step = 0; step < ms; step += 50) mock.timers.tick(50);
  };
  beforeEach(() => {
    passed = 0;
    mock.timers.enable({ apis: ["setTimeout"] });
  });
  afterEach(() => mock.timers.reset());

  it("passes once, when its time is up", () => {
    setDeadline(1.25, () => passed++);
    runFor(1200);
    expect(passed).to.equal(0);
    runFor(50);
    expect(passed).to.equal(1);
    runFor(2000);
    expect(passed).to.equal(1);
  });

  it("leaves out an hour in which the process did not run", () => {
    setDeadline(1, () => passed++);
    mock.timers.tick(3_600_000);
    runFor(800);
    expect(passed).to.equal(0);
    runFor(100);
    expect(passed).to.equal(1);
  });

  it("can be lifted part of the way through", () => {
    const lift = setDeadline(1, () => passed++);
    runFor(500);
    lift();
    runFor(2000);
    expect(passed).to.equal(0);
  });
});
