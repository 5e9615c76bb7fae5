/**
 * A small project, as files. Each test's title ends with the result that it has in its own runner:
 * "(red)", "(skipped)" or, with neither, green. "(unsupported)" is one that the harness may not run.
 */
export type Project = Record<string, string>;

export const GAME = `class Game {
  rolls = [];
  roll(pins) { if (pins > 10) throw new RangeError("too many pins"); this.rolls.push(pins); }
  score() { return this.rolls.reduce((total, pins) => total + pins, 0); }
}
module.exports = { Game };`;

export const packageJson = (test: string, more: object = {}) =>
  JSON.stringify({ scripts: { test }, ...more });
