// A second opinion on a scorer. It shares nothing with the harness: no rules, games, scripts or judge.

export const INDEPENDENT_GAMES = 400_000;

/** A call is three numbers: which game, the pins or one of these, and what must come of it. */
const [ASK, NEW_GAME] = [1000, 1001];
const [ANYTHING, THROWS] = [-1, -2];

function randomNumbers() {
  let state = 20_240_229;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Keeps the score as a bowler would: a ball counts once for its frame, and once for each mark that waits. */
class Sheet {
  frame = 1;
  balls = [];
  waiting = [];
  score = 0;
  isOver = false;

  get standing() {
    return 10 - (this.balls.reduce((a, b) => a + b, 0) % 10);
  }

  roll(pins) {
    this.score += pins * (1 + this.waiting.length);
    this.waiting = this.waiting.map((balls) => balls - 1).filter(Boolean);
    const [first, second = 0] = (this.balls = [...this.balls, pins]);
    const isMark = first + second >= 10;
    if (this.frame === 10) this.isOver = this.balls.length === (isMark ? 3 : 2);
    else if (isMark || this.balls.length === 2) {
      if (isMark) this.waiting.push(3 - this.balls.length);
      [this.frame, this.balls] = [this.frame + 1, []];
    }
  }

  answer(spec) {
    if (this.isOver || spec === "strict") return this.score;
    if (spec === "exercism") return THROWS;
    const isSettled = this.frame > 1 && this.balls.length + this.waiting.length === 0;
    return isSettled ? this.score : ANYTHING;
  }
}

/** Bowlers of every standard, two lanes at a time. Some are asked all the time, or slip in illegal balls. */
export function independentCalls(spec: string): Float32Array {
  const random = randomNumbers();
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const calls = [];
  const start = (lane) => {
    calls.push(lane, NEW_GAME, ANYTHING);
    const [clears, misses] = [pick([0, 0.2, 0.5, 0.8, 0.95]), pick([0, 0, 0.3, 0.9])];
    const slips = spec === "classic" ? 0 : pick([0, 0, 0, 0, 0, 0, 0, 0.05]);
    return { sheet: new Sheet(), clears, misses, slips, asks: pick([0, 0, 0, 0, 0, 0.02, 0.4]) };
  };
  const lanes = [start(0), start(1)];
  for (let games = 0; games < INDEPENDENT_GAMES;) {
    const lane = pick([0, 1]);
    const { sheet, clears, misses, slips, asks } = lanes[lane];
    let isDone = false;
    if (random() < slips * (sheet.isOver ? 10 : 1)) {
      const lowest = sheet.isOver ? 0 : sheet.standing + 1;
      const tooMany = lowest + Math.floor(random() * (13 - lowest));
      const odd = spec === "strict" ? [0.5, 2.5, -0.5, NaN] : [];
      calls.push(lane, pick([lowest, lowest, tooMany, tooMany, -1, -2, ...odd]), THROWS);
      isDone = spec === "exercism";
    } else if (sheet.isOver || random() < asks) {
      calls.push(lane, ASK, sheet.answer(spec));
      isDone = sheet.isOver && random() >= asks;
    } else {
      const { standing } = sheet;
      const some = random() < misses ? 0 : Math.floor(random() * (standing + 1));
      const pins = random() < clears ? standing : some;
      sheet.roll(pins);
      calls.push(lane, pins, ANYTHING);
    }
    if (isDone) [lanes[lane], games] = [start(lane), games + 1];
  }
  return Float32Array.from(calls);
}

/** A refusal is a plain Error. Anything else that is thrown is an accident. */
export function isShownWrong(Game, calls: Float32Array): boolean {
  const games = [];
  for (let at = 0; at < calls.length; at += 3) {
    const [lane, what, due] = [calls[at], calls[at + 1], calls[at + 2]];
    try {
      if (what === NEW_GAME) games[lane] = new Game();
      else {
        const answer = what === ASK ? games[lane].score() : games[lane].roll(what);
        if (due === THROWS || (due !== ANYTHING && answer !== due)) return true;
      }
    } catch (error) {
      const isFree = what === ASK && due === ANYTHING;
      if (!isFree && (due !== THROWS || error.name !== "Error")) return true;
    }
  }
  return false;
}
