import { expect } from "chai";
import { inPool, lanesFor } from "./pool";

describe("the pool", () => {
  it("takes up the item of a thread that died", async () => {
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

  it("takes a lane for each core, within its memory, and none that would not pay", () => {
    const plain = [
      [2, 8],
      [100, 1],
      [100, 2],
      [1000, 64],
    ];
    expect(plain.map(([items, cores]) => lanesFor(items, false, cores))).to.eql([1, 1, 2, 3]);
    expect(lanesFor(1000, true, 64)).to.equal(2);
  });

  it("hands on an error of the task", async () => {
    const failing = { name: "failing", run: () => Promise.reject(new Error("A bad feature")) };
    const error = await inPool(failing, [1, 2], {}).catch((thrown) => thrown);
    expect(error.message).to.equal("A bad feature");
  });
});
