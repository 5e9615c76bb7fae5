import { join } from "node:path";
import { expect } from "chai";
import { gameClass, sharedSandbox } from "../../../../test/scorers";
import { folderWith } from "../../../../test/scratch";
import { openRunner } from "../../open-runner";

const GAME = gameClass();
const OTHER = gameClass({ name: "Other", score: "return 0" });

/** What is picked in the folder "mine", or why nothing is. */
async function pickedAmong(files, choices = {}) {
  try {
    const runner = await openRunner(join(folderWith(files), "mine"), choices, sharedSandbox());
    runner.close();
    return `${runner.picked.name} in ${runner.picked.file}`;
  } catch (error) {
    return error.message;
  }
}

describe("a file that only passes a scorer on", () => {
  it("offers that one, under the name that it gives it", async () => {
    const picked = await pickedAmong({
      "mine/a.mjs": 'export { Game as BowlingGame } from "../shared.mjs";',
      "shared.mjs": `export ${OTHER} export ${GAME}`,
    });
    expect(picked).to.equal("BowlingGame in a.mjs");
  });

  it("may be the entry, and get it through another such file", async () => {
    const files = {
      "mine/index.js": 'module.exports = require("./core");',
      "mine/core/index.js": 'module.exports = require("./game");',
      "mine/core/game.js": `${GAME} module.exports = { Game };`,
    };
    expect(await pickedAmong(files, { entry: "index.js" })).to.equal("Game in index.js");
  });

  it("is no rival to a scorer that is written in the attempt", async () => {
    const picked = await pickedAmong({
      "mine/a.mjs": 'export { Other } from "../shared.mjs";',
      "mine/b.mjs": `export ${GAME}`,
      "shared.mjs": `export ${OTHER}`,
    });
    expect(picked).to.equal("Game in b.mjs");
  });

  it("does not offer a package's", async () => {
    const picked = await pickedAmong({
      "mine/a.mjs": 'export { Game } from "bowling";',
      "mine/node_modules/bowling/index.js": `${GAME} module.exports = { Game };`,
    });
    expect(picked).to.equal("There is no scorer in a.mjs.");
  });
});
