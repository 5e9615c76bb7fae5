// Right scorers of four designs, each as its spec needs it. Every loop ends its first line with "{".

/** Code that only some specs need. */
const partsFor = (spec: string) => ({
  refusing: (code: string) => (spec === "classic" ? "" : code),
  whole: spec === "strict" ? "!Number.isInteger(pins) || " : "",
  waiting: (code: string) => (spec === "exercism" ? code : ""),
});

const listOfBalls = ({ refusing, whole, waiting }) => `class Game {
  rolls = [];
  roll(pins) {
    ${refusing(`if (${whole}pins < 0 || pins > this.standing()) throw new Error("illegal");`)}
    this.rolls.push(pins);
  }
  ${refusing(`standing() {
    const rolls = this.rolls;
    let ball = 0;
    for (let frame = 1; frame < 10; frame++) {
      if (ball === rolls.length) return 10;
      if (rolls[ball] === 10) ball += 1;
      else if (ball + 1 === rolls.length) return 10 - rolls[ball];
      else ball += 2;
    }
    const [first, second] = rolls.slice(ball);
    const rolled = rolls.length - ball;
    if (rolled === 0) return 10;
    if (rolled === 1) return first === 10 ? 10 : 10 - first;
    if (rolled === 3 || first + second < 10) return -1;
    return first === 10 && second < 10 ? 10 - second : 10;
  }`)}
  score() {
    ${waiting(`if (this.standing() >= 0) throw new Error("not over");`)}
    const pins = (index) => this.rolls[index] ?? 0;
    let total = 0;
    let ball = 0;
    for (let frame = 0; frame < 10; frame++) {
      if (pins(ball) === 10) {
        total += 10 + pins(ball + 1) + pins(ball + 2);
        ball += 1;
      } else if (pins(ball) + pins(ball + 1) === 10) {
        total += 10 + pins(ball + 2);
        ball += 2;
      } else {
        total += pins(ball) + pins(ball + 1);
        ball += 2;
      }
    }
    return total;
  }
}`;

const runningTotal = ({ refusing, whole, waiting }) => `class Game {
  total = 0;
  frame = 1;
  ball = 1;
  standing = 10;
  next = 0;
  afterNext = 0;
  filling = false;
  over = false;
  roll(pins) {
    ${refusing(`if (this.over || ${whole}pins < 0 || pins > this.standing) throw new Error("illegal");`)}
    this.total += pins * (1 + this.next);
    this.next = this.afterNext;
    this.afterNext = 0;
    this.standing -= pins;
    if (this.frame === 10) {
      if (this.standing === 0) {
        this.filling = true;
        this.standing = 10;
      }
      this.over = this.ball === (this.filling ? 3 : 2);
      this.ball++;
    } else if (this.standing === 0 || this.ball === 2) {
      if (this.standing === 0) this.next++;
      if (this.ball === 1) this.afterNext = 1;
      this.frame++;
      this.ball = 1;
      this.standing = 10;
    } else {
      this.ball++;
    }
  }
  score() {
    ${waiting(`if (!this.over) throw new Error("not over");`)}
    return this.total;
  }
}`;

const frameObjects = ({ refusing, whole, waiting }) => `class Frame {
  balls = [];
  pins = 0;
  constructor(isLast) {
    this.isLast = isLast;
  }
  isMark() {
    return this.balls[0] === 10 || this.balls[0] + this.balls[1] === 10;
  }
  isDone() {
    if (this.isLast) return this.balls.length === (this.isMark() ? 3 : 2);
    return this.pins === 10 || this.balls.length === 2;
  }
  add(pins) {
    ${refusing(`if (this.isDone() || ${whole}pins < 0 || pins > 10 - (this.pins % 10)) throw new Error("illegal");`)}
    this.balls.push(pins);
    this.pins += pins;
  }
}
class Game {
  frames = [new Frame(false)];
  roll(pins) {
    const frame = this.frames[this.frames.length - 1];
    frame.add(pins);
    if (frame.isDone() && !frame.isLast) this.frames.push(new Frame(this.frames.length === 9));
  }
  score() {
    ${waiting(`if (this.frames.length < 10 || !this.frames[9].isDone()) throw new Error("not over");`)}
    let total = 0;
    let next = 0;
    let afterNext = 0;
    for (let index = this.frames.length - 1; index >= 0; index--) {
      const frame = this.frames[index];
      total += frame.pins;
      if (frame.isMark()) total += frame.balls.length === 1 ? next + afterNext : next;
      afterNext = frame.balls.length > 1 ? frame.balls[1] : next;
      next = frame.balls[0] ?? 0;
    }
    return total;
  }
}`;

const rememberedScore = ({ refusing, whole, waiting }) => `function worth(rolls, at, framesLeft) {
  if (framesLeft === 0 || at >= rolls.length) return 0;
  const two = rolls[at] + (rolls[at + 1] ?? 0);
  const bonus = two >= 10 ? (rolls[at + 2] ?? 0) : 0;
  return two + bonus + worth(rolls, at + (rolls[at] === 10 ? 1 : 2), framesLeft - 1);
}
class Game {
  rolls = [];
  remembered = null;
  ${refusing("halves = 0;\n  extra = 0;\n  rack = 0;")}
  roll(pins) {
    ${refusing(`if (this.halves >= 20 + this.extra) throw new Error("over");
    if (${whole}pins < 0 || this.rack + pins > 10) throw new Error("illegal");
    const isCleared = this.rack + pins === 10;
    const inTenth = this.halves >= 18;
    if (inTenth && isCleared) this.extra = 1;
    this.halves += !inTenth && this.halves % 2 === 0 && isCleared ? 2 : 1;
    this.rack = isCleared || (!inTenth && this.halves % 2 === 0) ? 0 : this.rack + pins;`)}
    this.rolls.push(pins);
    this.remembered = null;
  }
  score() {
    ${waiting(`if (this.halves < 20 + this.extra) throw new Error("not over");`)}
    if (this.remembered === null) this.remembered = worth(this.rolls, 0, 10);
    return this.remembered;
  }
}`;

export const designsFor = (spec: string) => ({
  "a list of balls": listOfBalls(partsFor(spec)),
  "a running total": runningTotal(partsFor(spec)),
  "frame objects": frameObjects(partsFor(spec)),
  "recursion, with a remembered score": rememberedScore(partsFor(spec)),
});
