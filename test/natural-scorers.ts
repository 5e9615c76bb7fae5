// Right scorers of three designs, as people write them. A test puts a slip into one by replacing text.

export const LIST = `class Game {
  constructor() { this.rolls = []; }
  roll(pins) { this.rolls.push(pins); }
  score() {
    const r = this.rolls;
    let total = 0;
    let i = 0;
    for (let frame = 0; frame < 10; frame++) {
      if (r[i] === 10) { total += 10 + r[i + 1] + r[i + 2]; i += 1; }
      else if (r[i] + r[i + 1] === 10) { total += 10 + r[i + 2]; i += 2; }
      else { total += r[i] + r[i + 1]; i += 2; }
    }
    return total;
  }
}`;

export const FRAMES = `function Game() { this.frames = [[]]; }
Game.prototype.roll = function (pins) {
  var frame = this.frames[this.frames.length - 1];
  frame.push(pins);
  if (this.frames.length < 10 && (frame[0] === 10 || frame.length === 2)) this.frames.push([]);
};
Game.prototype.score = function () {
  var frames = this.frames;
  var sum = function (balls) { return balls.reduce(function (a, b) { return a + b; }, 0); };
  return sum(frames.map(function (frame, n) {
    if (n === 9) return sum(frame);
    var next = (frames[n + 1] || []).concat(frames[n + 2] || []);
    if (frame[0] === 10) return 10 + sum(next.slice(0, 2));
    if (sum(frame) === 10) return 10 + sum(next.slice(0, 1));
    return sum(frame);
  }));
};`;

export const RUNNING_TOTAL = `export class Game {
  total = 0; frame = 1; first = null; owed = [];
  roll(pins) {
    this.total += pins * (1 + this.owed.length);
    this.owed = this.owed.map((balls) => balls - 1).filter((balls) => balls > 0);
    if (this.frame === 10) return;
    if (this.first === null && pins === 10) { this.owed.push(2); this.frame++; }
    else if (this.first === null) this.first = pins;
    else { if (this.first + pins === 10) this.owed.push(1); this.first = null; this.frame++; }
  }
  score() { return this.total; }
}`;

export function withSlip(source: string, ...slips: [right: string, wrong: string][]) {
  return slips.reduce((code, [right, wrong]) => {
    if (!code.includes(right)) throw new Error(`No "${right}" to replace`);
    return code.replace(right, wrong);
  }, source);
}
