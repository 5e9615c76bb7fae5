// The rule for choosing, a case for each of its parts. test/twins shows that the language makes no difference.
import { expect } from "chai";
import { choicesOffered, chosenIn } from "../../test/choosing";
import { attemptOf } from "../../test/shaped-scorers";

const ROLL = "all = []; roll(pins) { this.all.push(pins); }";
const PINS = "this.all.reduce((a, b) => a + b, 0)";

function choose(source: string, test?: string, choices = {}) {
  const names = [...source.matchAll(/export (?:const|class) (\w+)/g)].map(([, name]) => name);
  const own = `import { ${names} } from "./game.js";\ntest("a game", () => { ${test} });`;
  return chosenIn(attemptOf(source, test ? { "game.test.js": own } : {}), choices);
}
const game = (members: string, test?: string, choices = {}) =>
  choose(`export class Game { ${members} }`, test, choices);

describe("the scorer", () => {
  const RIGHT = `class Scorer { ${ROLL} score() { return total(this.all); } }`;

  it("is an exported factory, and not the class that it wraps", async () => {
    const factory =
      "export const createGame = (own = new Scorer()) => ({ roll: (pins) => own.roll(pins % 10), score: () => own.score() });";
    expect(await choose(RIGHT + factory)).to.include({ name: "createGame", isRight: false });
  });

  it("is a game, and not the right scorer that it passes its balls to", async () => {
    const facade =
      "export class Game { own = new Scorer(); bowl(pins) { this.own.roll(pins % 10); } getScore() { return this.own.score(); } }";
    expect(await choose(RIGHT + facade)).to.include({ name: "Game", isRight: false });
  });

  it("is left open between a broken function and a right one", async () => {
    const source =
      "export const score = (rolls) => total(rolls) - 1; export const scoreOld = (rolls) => total(rolls);";
    expect((await choose(source)).message).to.include("more than one scorer");
  });

  it("is run without a package that it does not use", async () => {
    const chosen = await choose(
      `import { red } from "colours"; export const show = () => red(); ${RIGHT}`,
    );
    expect([chosen.isRight, chosen.notes.join()]).to.match(
      /^true,.*"colours", which is not installed/,
    );
  });
});

describe("the member that takes the balls", () => {
  it("is one that takes pins, by any name, before a constructor that takes them all", async () => {
    const members =
      "constructor(all = []) { this.all = all; } knock(pins) { this.all.push(pins % 10); } score() { return total(this.all); }";
    expect(await game(members)).to.include({ roll: "knock", isRight: false });
  });

  it("is checked however little of it works", async () => {
    const chosen = await game("bowl(pins) {} total() { return 0; }");
    expect(chosen).to.include({ roll: "bowl", score: "total", isRight: false });
  });

  it("is the one that the tests use, by any name", async () => {
    const members = `${ROLL} knock(pins) { this.all.push(pins % 10); } score() { return total(this.all); }`;
    expect(await game(members, "new Game().knock(3)")).to.include({
      roll: "knock",
      isRight: false,
    });
  });

  it("is not the helper of a tested member that is broken", async () => {
    const members = `${ROLL} knock(pins) { this.roll(pins + 1); } score() { return total(this.all); }`;
    expect(await game(members, "new Game().knock(3)")).to.include({
      roll: "knock",
      isRight: false,
    });
  });

  it("is the caller of a tested helper that plays no game alone", async () => {
    const members = `all = []; add(pins) { this.last = pins; } score() { return total(this.all); }
      enterRoll(pins) { this.add(pins); this.all.push(this.last); }`;
    expect(await game(members, "new Game().add(3)")).to.include({
      roll: "enterroll",
      isRight: true,
    });
  });

  it("takes a frame if it has a second parameter, and a player if that is what it understands", async () => {
    const score = "score() { return total(unpad(this.all)); }";
    const frame = `all = []; roll(a, b = 0, ...fills) { this.all.push(a, b, ...fills); } ${score}`;
    expect(await game(frame)).to.include({ takes: "frame", isRight: true });
    const named =
      "all = []; roll(name, pins) { this.all.push(name.length && pins); } score() { return total(this.all); }";
    expect((await game(named)).how).to.include('roll("Ann", pins)');
  });

  it("gives the fill balls to a method that is for them", async () => {
    const members = `all = []; addFrame(a, b) { this.all.push(a, b); } addLastFrame(a, b, c) { this.all.push(a, b, c); }
      score() { return total(unpad(this.all)); }`;
    expect(await game(members)).to.include({ roll: "addframe", isRight: true });
    const singly = `all = []; addFrame(a, b) { this.all.push(a, ...(a < 10 ? [b] : [])); }
      addBonusRoll(pins) { this.all.push(pins); } score() { return total(this.all); }`;
    expect(await game(singly)).to.include({ roll: "addframe", isRight: true });
  });
});

describe("the member that gives the total", () => {
  it("is score(), with a note on a sibling that does better", async () => {
    const { score, notes } = await game(
      `${ROLL} score() { return ${PINS}; } getTotal() { return total(this.all); }`,
    );
    expect([score, notes.join()]).to.eql([
      "score",
      "getTotal gets more games right than score. If that is the total, add --score getTotal.",
    ]);
  });

  it("is not the helper of one that gives something other than a number", async () => {
    const members = (gives) =>
      `${ROLL} sum() { return total(this.all); } getScore() { return ${gives}; }`;
    expect(await game(members("this.sum"))).to.include({ score: "getscore", isRight: false });
    expect((await game(members("`${this.sum()} points`"))).message).to.include('gave "70 points"');
  });

  it("is the one that the tests read", async () => {
    const members = `${ROLL} score() { return total(this.all); } getTotal() { return ${PINS}; }`;
    expect(await game(members, "new Game().getTotal()")).to.include({
      score: "gettotal",
      isRight: false,
    });
  });

  it("is left open if the tests read two, and only the unusual one adds up", async () => {
    const members = `${ROLL} getScore() { return this.all.at(-1); } overall() { return total(this.all); }`;
    const { message } = await game(members, "const g = new Game(); g.getScore(); g.overall();");
    expect(message).to.include("--score getScore, or --roll roll --score overall");
  });

  it("is a method before a field, a game's before the current one, and public before private", async () => {
    const right = "getTotal() { return total(this.all); }";
    for (const rival of ["score = 0;", "currentScore() { return 0; }", "_score() { return 0; }"])
      expect(await game(`${ROLL} ${rival} ${right}`), rival).to.include({ score: "gettotal" });
  });

  it("is a field where there is nothing else, however wrong", async () => {
    expect(await game("score = 0; roll(pins) { this.score = pins; }")).to.include({
      score: "score",
      isRight: false,
    });
  });

  it("is brought up to date only by a method that the tests would call", async () => {
    const members = `${ROLL} sum = 0; calculate() { this.sum = total(this.all); } score() { return this.sum; }`;
    expect(await game(members)).to.include({ isRight: true });
    expect(await game(members, "new Game().score()")).to.include({ isRight: false });
  });

  it("may be the last frame's, the last of a list, or a member of a result", async () => {
    const hows = [
      await game(`${ROLL} score(frame) { return frame === 10 ? total(this.all) : 0; }`),
      await choose("export const scores = (balls) => [0, total(balls)];"),
      await choose("export const bowl = (balls) => ({ total: total(balls) });"),
    ].map(({ how }) => how.split(", with")[0]);
    expect(hows).to.eql([
      "as roll(pins), then score(10)",
      "as scores(balls).at(-1)",
      "as bowl(balls).total",
    ]);
  });
});

describe("the notation", () => {
  const NEEDS_ELEVEN = `export const bowl = (frames) =>
    frames[9].length > 2 ? NaN : total(frames.flat());`;

  it("is the standard, and a scorer that is right only in another is not checked", async () => {
    const { message, advice } = await choose(NEEDS_ELEVEN);
    expect(message).to.include("No test shows which is meant.");
    const settled = [];
    for (const choices of choicesOffered(advice))
      settled.push((await choose(NEEDS_ELEVEN, undefined, choices)).isRight);
    expect(settled).to.eql([true, false]);
  });

  it("is the one in which the tests are seen to call it", async () => {
    const within = await choose(NEEDS_ELEVEN, "bowl([...Array(9).fill([10]), [10, 10, 10]])");
    expect(within).to.include({ notation: "list-of-frames", isRight: false });
    const fills = "export const bowl = (frames, fills) => total([...frames.flat(), ...fills]);";
    expect(await choose(fills, "bowl(Array(10).fill([10]), [10, 10])")).to.include({
      isRight: true,
    });
  });

  it("is read from tests that can't be run", async () => {
    const source = "export const bowl = (rolls) => total(unpad(rolls));";
    const test = `missing(); bowl([10, 0, 3, 4${", 0".repeat(16)}])`;
    expect(await choose(source, test)).to.include({ notation: "list,zero-after-strike" });
  });

  it("is never one that avoids a mark which the code looks for", async () => {
    const source = `export const bowl = (line) => total([...line.replaceAll(" ", "")].map((mark) =>
      mark === "X" || mark === "/" ? 10 : mark === "-" ? 0 : +mark));`;
    expect(await choose(source)).to.include({ notation: "spaced-line", isRight: false });
  });

  it("goes by the parameter's name, where the code understands another", async () => {
    expect((await choose("export const bowl = (frames) => total(frames);")).message).to.include(
      "could not be given a game",
    );
  });

  it("has a third number in the tenth only for code that insists on it", async () => {
    const source = "export const bowl = (frames) => total(frames.flat()) + 0 * frames[9][2];";
    expect(await choose(source)).to.include({
      notation: "list-of-frames,third-zero",
      isRight: true,
    });
  });

  it("is padded a ball at a time, if the tests roll a 0 after each strike", async () => {
    const members = `${ROLL} score() { return total(unpad(this.all)); }`;
    const test =
      "const g = new Game(); for (let i = 0; i < 21; i++) g.roll(i > 17 || i % 2 === 0 ? 10 : 0); g.score();";
    expect(await game(members, test)).to.include({
      notation: "number-calls,zero-after-strike",
      isRight: true,
    });
  });
});

describe("a scorer is never blamed", () => {
  const reasonOf = async (choosing) => (await choosing).message;

  it("where a test's own calls get another answer", async () => {
    const members = `all = []; held = []; roll(pins) { this.held.push(pins); }
      nextFrame() { this.all.push(...this.held.splice(0)); } score() { return total(this.all); }`;
    const test = "const g = new Game(); g.roll(3); g.roll(4); g.nextFrame(); g.score();";
    expect(await reasonOf(game(members, test))).to.include("answers one game in two ways");
  });

  it("where its tests write games in a notation of their own", async () => {
    const source =
      'export const bowl = (line) => total(unpad(line.split(/[ :]/).map(Number)).map((n) => n % 11)) + (line.includes("10 10") ? 1 : 0);';
    expect(await reasonOf(choose(source, 'bowl("1:1 ".repeat(10).trim())'))).to.include(
      "its tests write a game in no way",
    );
  });

  it("for arguments that were guessed", async () => {
    const members = `constructor(bonus) { this.bonus = bonus.length; } ${ROLL} score() { return this.all.includes(10) ? this.bonus : total(this.all); }`;
    expect(await reasonOf(game(members))).to.include("were only guessed");
  });

  it("where marks go in by methods of their own", async () => {
    const members = `all = []; addFrame(a, b) { this.all.push(a, b); } strike() { this.all.push(10); } score() { return ${PINS}; }`;
    expect(await reasonOf(game(members))).to.include("it has strike() for a mark");
  });
});
