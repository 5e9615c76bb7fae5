import { expect } from "chai";
import { checkSource, gameClass } from "../../../../test/scorers";

describe("a game that is itself the list of its balls", () => {
  const subclass = gameClass()
    .replace("Game {", "Game extends Array {")
    .replace("this.rolls = [];", "super(); this.rolls = this;");
  const factory = `module.exports = function createGame() {
    const { roll, score } = (${gameClass()}).prototype;
    const game = Object.assign([], { roll, score });
    return (game.rolls = game);
  };`;

  for (const [how, source] of Object.entries({ subclass, factory })) {
    it(`is found, as a ${how}`, async () => {
      expect((await checkSource(source, { topics: ["state"] })).outcome).to.equal("passed");
    });
  }
});
