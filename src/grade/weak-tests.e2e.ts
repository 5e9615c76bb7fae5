import { expect } from "chai";
import { GAME, HEAD, grade } from "../../test/graded";
import { sharedSandbox } from "../../test/scorers";
import { folderWith } from "../../test/scratch";
import { scoreOf } from "../bowling/reference";
import { nextTests } from "./next-tests";
import { gradableFaults } from "./gradable-faults";
import { runOwnTests } from "./own-tests";

const PROPERTIES = `import * as fc from "fast-check"; import { finishedGames } from "bowling-kata";
const sum = (rolls) => rolls.reduce((a, b) => a + b);
const small = fc.array(fc.nat(4), { minLength: 20, maxLength: 20 });
const holds = (title, games, test) => it(\`\${title}\`, () => fc.assert(fc.property(games, test)));`;

const titlesOf = (tests) => tests.map(({ title }) => title);

const inWatch = (tests: string, game = GAME) => {
  const absolute = folderWith({ "game.js": game, "game.test.js": HEAD + PROPERTIES + tests });
  return runOwnTests({ path: "a", absolute }, {}, sharedSandbox());
};

describe("why a property is weak", () => {
  it("is its games, where they lack what would show a fault", async () => {
    const { missed, lacking, generated } = await grade(
      `${PROPERTIES} holds("a", small, (rolls) => play(...rolls).score() === sum(rolls));`,
    );
    expect(missed.filter(({ wasPlayed }) => wasPlayed)).to.eql([]);
    expect(lacking).to.include.members(["a spare", "a strike"]);
    expect(generated[0]).to.deep.nested.include({ games: 100, "shares.strike": 0 });
  });

  it("is not said to be a lack of marks that its fill balls have", async () => {
    const { lacking } = await grade(
      `it("a", () => expect(play(...times(18, 0), 10, 0, 10).score()).to.equal(20));`,
    );
    expect(lacking).to.eql(["a score asked before the end"]);
  });

  it("is its assertion, where that lets a wrong score through", async () => {
    const bound = `holds("a", finishedGames(), (rolls) => play(...rolls).score() >= sum(rolls));`;
    const { missed, generated, redundant } = await grade(PROPERTIES + bound + bound);
    const wasPlayed = (id) => missed.find((miss) => miss.id === id).wasPlayed;
    expect([wasPlayed("spare-earns-nothing"), wasPlayed("nan-mid-game")]).to.eql([true, false]);
    expect(generated[0].shares.strike).to.be.within(0.8, 1);
    expect(redundant).to.eql([]);
  });
});

describe("a test that proves less than it seems to", () => {
  const WEAK = `it("never asserted", () => { fc.property(small, (rolls) => play(...rolls).score() === 1); });
    holds("hollow", small, (rolls) => { play(...rolls).score() === 1; });
    holds("a true bound", small, (rolls) => play(...rolls).score() <= 300);
    it("flaky", () => { const rolls = times(20, 0).map(() => Math.floor(Math.random() * 6));
      expect(play(...rolls).score()).to.equal(sum(rolls)); });
    it("lucky but sound", () => { const pins = Math.floor(Math.random() * 5);
      expect(play(...times(20, pins)).score()).to.equal(20 * pins); });`;

  it("is named by a grade, which is the same each time", async () => {
    const [first, second] = [await grade(PROPERTIES + WEAK), await grade(PROPERTIES + WEAK)];
    expect([titlesOf(first.hollow), titlesOf(first.flaky)]).to.eql([
      ["never asserted", "hollow"],
      ["flaky"],
    ]);
    expect(titlesOf(first.catchers)).to.eql(["hollow", "a true bound", "lucky but sound"]);
    expect([first.caught, first.flaky, first.wrongTests]).to.eql([second.caught, second.flaky, []]);
  });

  for (const draw of [
    "require('node:crypto').randomInt(10)",
    "require('crypto').randomInt(5, 15) - 5",
    "require('crypto').randomBytes(1)[0] % 10",
    "crypto.getRandomValues(new Uint32Array(1))[0] % 10",
  ])
    it(`fails by chance just as often each time, where it draws ${draw}`, async () => {
      const test = `it("a", () => expect(play(...times(20, 0)).score() + (${draw})).to.be.above(2));`;
      const [first, second] = [await grade(test), await grade(test)];
      expect([titlesOf(first.flaky), first.flaky]).to.eql([["a"], second.flaky]);
    });

  it("is named in watch", async () => {
    expect(titlesOf((await inWatch(WEAK)).weakTests)).to.eql(["flaky", "never asserted", "hollow"]);
  });
});

describe("a counterexample's scorecard", () => {
  it("is left out where every example is rolled into one game, which is named", async () => {
    const { failures } = await inWatch(`let game; beforeEach(() => { game = new Game(); });
      holds("a", fc.constant([1, 1]), (rolls) => { rolls.forEach((pins) => game.roll(pins)); return game.score() === 2; });`);
    expect([failures[0].game, failures[0].sharesGame]).to.eql([undefined, true]);
  });

  it("is the game that was played, however many values built it", async () => {
    const noBonus =
      "export class Game { n = 0; roll(pins) { this.n += pins; } score() { return this.n; } }";
    const { failures } = await inWatch(
      `it("a", () => fc.assert(fc.property(fc.nat(9), fc.nat(9), (first, next) =>
        play(first, 10 - first, next, ...times(17, 0)).score() === 10 + 2 * next)));`,
      noBonus,
    );
    expect(failures[0].game).to.eql([0, 10, 1, ...Array(17).fill(0)]);
  });

  it("is left out where no game was played, and names a ball that is illegal", async () => {
    const { failures } = await inWatch(`holds("a", fc.constant([3, 4]), () => false);
      holds("b", fc.constant([7]), (rolls) => play(...rolls, 7).score() === 0);`);
    expect(failures[0].game).to.equal(undefined);
    expect(failures[1].illegal).to.equal("ball 2 can't be 7: only 3 pins are standing");
  });
});

describe("a suggestion, written as its example says", () => {
  const LIST = /\[[\d, ]*\]/g;

  function testOf(example: string): string {
    const [rolls = "[]", other] = example.match(LIST) ?? [];
    const is = (game: string, balls: string) =>
      `expect(${game}.score()).to.equal(${scoreOf(JSON.parse(balls))});`;
    const [, ball, total] = /roll\((.*?)\) throws(?:.* makes (\d+))?/.exec(example) ?? [];
    if (ball) {
      const [before, after] = example.startsWith("After") ? [rolls, other] : ["[]", rolls];
      return `const game = play(...${before}); expect(() => game.roll(${ball})).to.throw();
        ${total ? `${after}.forEach((pins) => game.roll(pins)); expect(game.score()).to.equal(${total});` : ""}`;
    }
    if (example.includes("score() throws"))
      return `const game = play(...${rolls}); expect(() => game.score()).to.throw();`;
    if (example.includes("each time"))
      return `const game = play(...${rolls}); ${is("game", rolls).repeat(2)}`;
    if (example.includes("every ball"))
      return `const game = play(); for (const pins of ${rolls}) { game.roll(pins); try { game.score(); } catch {} } ${is("game", rolls)}`;
    if (example.includes("after the game"))
      return `play(...${other}).score(); ${is(`play(...${rolls})`, rolls)}`;
    if (example.includes("beside"))
      return `const [a, b] = [play(), play()]; ${rolls}.forEach((pins, at) => { a.roll(pins); b.roll(${other}[at]); }); ${is("a", rolls)}`;
    return is(`play(...${rolls})`, rolls);
  }

  for (const spec of ["classic", "strict", "exercism"] as const) {
    it(`catches the faults that are listed under it, under ${spec}`, async () => {
      const faults = gradableFaults(spec);
      const offered = faults.flatMap((fault) => nextTests([fault], spec));
      const examples = [
        ...new Set([...offered, ...nextTests(faults, spec)].map(({ example }) => example)),
      ];
      const tests = examples.map(
        (example) => `it(${JSON.stringify(example)}, () => { ${testOf(example)} });`,
      );
      const { catchers } = await grade(tests.join("\n"), { spec });
      const unshown = [...offered, ...nextTests(faults, spec)].flatMap(({ example, catches }) =>
        catches
          .filter((id) => !catchers.find(({ title }) => title === example)?.catches.includes(id))
          .map((id) => `${id}: ${example}`),
      );
      expect(unshown).to.eql([]);
    });
  }
});
