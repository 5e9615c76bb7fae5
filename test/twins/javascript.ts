import { LINE_WITH_SPARE, PACKED_LINE, PADDED_GAME, type Twins } from "./twins";

const TOTAL = `function total(rolls) {
  const at = (index) => rolls[index] ?? 0;
  let sum = 0;
  for (let frame = 0, ball = 0; frame < 10; frame++) {
    const isMark = at(ball) === 10 || at(ball) + at(ball + 1) === 10;
    sum += at(ball) + at(ball + 1) + (isMark ? at(ball + 2) : 0);
    ball += at(ball) === 10 ? 1 : 2;
  }
  return sum;
}
`;
const UNPAD = `function unpad(list) {
  return list.filter((pins, at) => at > 17 || at % 2 === 0 || list[at - 1] < 10);
}
`;
const read = (
  miss: string,
  spare = 'mark === "/" ? 10 - rolls.at(-1) : ',
) => `function read(marks) {
  const rolls = [];
  for (const mark of marks.replaceAll(" ", ""))
    rolls.push(mark === "X" ? 10 : ${spare}mark === "${miss}" ? 0 : Number(mark));
  return rolls;
}
`;
const ROLL = "rolls = [];\n  roll(pins) { this.rolls.push(pins); }";
const SCORE = "score() { return total(this.rolls); }";

const file = (source: string) => ({ "game.js": `${TOTAL}${source}\n` });
const game = (...members: string[]) => file(`export class Game {\n  ${members.join("\n  ")}\n}`);
const testOf = (name: string, body: string, from = "./game.js") => ({
  "game.test.js": `import { ${name} } from "${from}";\ntest("a game", () => { ${body} });`,
});
const PADDED = file(`${UNPAD}export function scoreGame(rolls) { return total(unpad(rolls)); }`);

export const JAVASCRIPT: Twins = {
  "a ball at a time": game(ROLL, SCORE),
  "names in another language": file(
    "export class Partida { tiros = []; lanzar(bolos) { this.tiros.push(bolos); } puntos() { return total(this.tiros); } }",
  ),
  "a total that calls a helper": game(
    ROLL,
    "score() { return this.rolls.reduce((a, b) => a + b, 0); }",
    "finalScore() { return this.score() + (total(this.rolls) - this.score()); }",
  ),
  "a total that is stale until a call": game(
    ROLL,
    "total = 0;",
    "calculate() { this.total = total(this.rolls); }",
  ),
  "a game that must be started": game(
    "start() { this.rolls = []; }",
    "roll(pins) { this.rolls.push(pins); }",
    SCORE,
  ),
  "a game that wants a player": game("constructor(name) { this.name = name.trim(); }", ROLL, SCORE),
  "the next game": game(
    "rolls = [];",
    "roll(pins) { const next = new Game(); next.rolls = [...this.rolls, pins]; return next; }",
    SCORE,
  ),
  "a frame at a time": game(
    "rolls = []; frames = 0;",
    "addFrame(first, second, third = 0) { this.frames += 1; this.rolls.push(first);",
    "  if (first < 10 || this.frames === 10) this.rolls.push(second);",
    "  if (this.frames === 10) this.rolls.push(third); }",
    SCORE,
  ),
  "a list of balls": file("export function scoreGame(rolls) { return total(rolls); }"),
  "balls to the constructor": game("constructor(rolls) { this.rolls = [...rolls]; }", SCORE),
  "a list of frames": file("export function scoreGame(frames) { return total(frames.flat()); }"),
  "a line of marks": file(
    `${read("-")}export function scoreLine(line) { return total(read(line)); }`,
  ),
  "a padded list, as its test shows": {
    ...PADDED,
    ...testOf("scoreGame", `expect(scoreGame([${PADDED_GAME}])).toBe(24);`),
  },
  "a packed line with zeros, as its test shows": {
    ...file(`${read("0")}export function scoreLine(line) { return total(read(line)); }`),
    ...testOf("scoreLine", `expect(scoreLine("${PACKED_LINE}")).toBe(48);`),
  },

  "a wrong total over a right helper": game(
    ROLL,
    "framesTotal() { return total(this.rolls); }",
    "score() { return this.framesTotal() + 1; }",
  ),
  "a wrong subclass of a right base": file(
    `export class BaseGame { ${ROLL} ${SCORE} }
export class TenPin extends BaseGame { roll(pins) { if (pins > 0) super.roll(pins); } }`,
  ),
  "a wrong roll beside a right setter": game(
    "rolls = [];",
    "addRoll(pins) { this.rolls.push(pins % 10); }",
    "setRolls(rolls) { this.rolls = rolls; }",
    "getScore() { return total(this.rolls); }",
  ),
  "a tested scorer beside a right draft": {
    ...game(ROLL, SCORE),
    "final.js": `export class Final { ${ROLL} score() { return 0; } }`,
    ...testOf("Final", "const game = new Final(); game.roll(0); game.score();", "./final.js"),
  },
  "a parser that can't read the spare of its test": {
    ...file(`${read("-", "")}export function scoreLine(line) { return total(read(line)); }`),
    ...testOf("scoreLine", `expect(scoreLine("${LINE_WITH_SPARE}")).toBe(28);`),
  },

  "a padded list, with no test": PADDED,
  "two totals that differ": game(
    ROLL,
    "getScore() { return total(this.rolls); }",
    "getTotal() { return this.rolls.reduce((a, b) => a + b, 0); }",
  ),
  "a constructor that throws": game(
    'constructor(rolls) { throw new Error("no frames yet"); }',
    SCORE,
  ),
};
