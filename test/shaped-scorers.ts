// Right scorers that take a game in some other way than roll(pins) and score().
import { SCORING } from "./scorers";

export const TOTAL = `function total(rolls) { ${SCORING.replaceAll("this.", "")} }\n`;
const IMPORTS = `import { total, read, unpad } from "./lib/parts.js";\n`;

const PARTS = `export ${TOTAL}
export const read = (marks) => [...marks].reduce((rolls, mark) =>
  [...rolls, mark === "X" ? 10 : mark === "/" ? 10 - rolls.at(-1) : mark === "-" ? 0 : +mark], []);
export const unpad = (list) => list.filter((pins, at) => pins !== 0 || at > 17 || at % 2 === 0 || list[at - 1] < 10);
`;

/** An attempt of this source, which may use total(rolls), read(marks) and unpad(list). */
export const attemptOf = (source: string, more = {}) => ({
  "game.js": IMPORTS + source,
  "lib/parts.js": PARTS,
  ...more,
});

/** The same attempt, but a spare earns nothing. */
export const withoutSpares = (files) => ({
  ...files,
  "lib/parts.js": PARTS.replace(" || at(0) + at(1) === 10", ""),
});

export const SHAPED = {
  balls: "export const bowl = (balls) => total(balls);",
  arguments: "export const bowl = (...balls) => total(balls);",
  padded: "export const bowl = (list) => total(unpad(list));",
  frames: "export const bowl = (frames) => total(frames.flat());",
  objects:
    "export const bowl = (all) => total(all.flatMap((it) => [it.roll1, it.roll2, it.roll3]).filter((n) => n >= 0));",
  marks: 'export const bowl = (line) => total(read(line.replaceAll(" ", "")));',
  bars: 'export const bowl = (line) => { const [game, fill] = line.split("||"); return total(read(game.split("|").map((box) => box.slice(0, 2)).join("") + fill.trim())); };',
  constructor:
    "export class Sheet { constructor(balls) { this.balls = [...balls]; } get score() { return total(this.balls); } }",
  method: "export class Scorer { scoreGame(balls) { return total(balls); } }",
  static: "export class Scorer { static scoreGame(balls) { return total(balls); } }",
  perFrame:
    "export class Game { all = []; addFrame(a, b, c) { this.all.push(a, b + 0, ...(c === undefined ? [] : [c])); } score() { return total(unpad(this.all)); } }",
  nextGame:
    "export class Game { constructor(all = []) { this.all = all; } roll(pins) { return new Game([...this.all, pins]); } score() { return total(this.all); } }",
  state:
    "export const start = () => ({ all: [] }); export const roll = ({ all }, pins) => ({ all: [...all, pins] }); export const score = ({ all }) => total(all);",
  totalInState:
    "export const start = () => ({ all: [] }); export const roll = ({ all }, pins) => ({ all: [...all, pins], score: total([...all, pins]) });",
  named:
    "export class Game { all = []; constructor(name) { this.name = name.trim(); } roll(pins) { this.all.push(pins); } score() { return total(this.all); } }",
  helper: `export class Game { all = []; roll(pins) { this.all.push(pins); }
    score() { return this.all.reduce((a, b) => a + b, 0); }
    finalScore() { return this.score() + total(this.all) - this.all.reduce((a, b) => a + b, 0); } }`,
  stale:
    "export class Game { all = []; sum = 0; roll(pins) { this.all.push(pins); } score() { return this.sum; } calculateScore() { this.sum = total(this.all); } }",
  foreign:
    "export class Partida { t = []; lanzar(bolos) { this.t.push(bolos); } puntos() { return total(this.t); } }",
};
