import { expect } from "chai";
import { inPool } from "./pool";

describe("a thread of the pool that dies", () => {
  it("costs no item its result", async () => {
    const started = [];
    const threadEnded = new Promise((resolve) =>
      process.once("worker", (thread) => thread.once("exit", resolve)),
    );
    // No thread knows this task, so the third lane takes an item and dies of it.
    const task = {
      name: "unknown",
      async run(item) {
        started.push(item);
        await threadEnded;
        return item * 10;
      },
    };
    expect(await inPool(task, [0, 1, 2, 3], {}, undefined, 3)).to.deep.equal([0, 10, 20, 30]);
    expect(started).to.deep.equal([0, 1, 3, 2]);
  });
});
