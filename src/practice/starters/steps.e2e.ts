// Follows each brief as a learner would: a test for each step, and then the least code that passes it.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { made } from "../../../test/new-attempt";
import { Session } from "../watch/session";

/** What the step must say, the body of its test, and the files that make it pass. */
type Step = [says: string, test: string, files: Record<string, string>];

const SUM = "return rolls.reduce((total, pins) => total + pins, 0);";
const byFrame = (strike: string, at = "rolls[ball]") => `const at = (ball) => ${at};
  let total = 0;
  for (let frame = 0, ball = 0; frame < 10; frame++) {
    ${strike}
    total += at(ball) + at(ball + 1) + (at(ball) + at(ball + 1) === 10 ? at(ball + 2) : 0);
    ball += 2;
  }
  return total;`;
const STRIKE =
  "if (at(ball) === 10) { total += 10 + at(ball + 1) + at(ball + 2); ball++; continue; }";
const WHOLE = byFrame(STRIKE, "rolls[ball] ?? 0");

const misses = (count: number) => `...Array(${count}).fill(0)`;
const scores = (rolls: string, score: number) => `expect(scoreOf([${rolls}])).to.equal(${score})`;

function ballByBall(name: string, file: string): Step[] {
  const scoring = (body: string) => ({
    [file]: `export class ${name} { rolls = []; constructor(public name = "") {}
      roll(pins) { this.rolls.push(pins); } score() { const { rolls } = this; ${body} } }`,
  });
  return [
    ["twenty 1s score 20", scores("...Array(20).fill(1)", 20), scoring(SUM)],
    ["score 18", scores(`7, 3, 4, ${misses(17)}`, 18), scoring(byFrame(""))],
    ["score 24", scores(`10, 3, 4, ${misses(16)}`, 24), scoring(byFrame(STRIKE))],
    ["no more balls score 24", scores("7, 3, 6, 2", 24), scoring(WHOLE)],
  ];
}

const interview = (body: string, guard = "") => ({
  "bowling-score.ts": `export function bowlingScore(padded) { ${guard}
    const rolls = padded.filter((_, at) => at >= 18 || at % 2 === 0 || padded[at - 1] !== 10); ${body} }`,
});
const REFUSING = `const tenth = padded.slice(18);
  const isOver = (pins, at) => at % 2 === 0 && at < 18 && pins + padded[at + 1] > 10;
  if (padded.length < 20 || padded.length > 21 || padded.some((pins) => pins < 0 || pins > 10) ||
    padded.some(isOver) || (tenth[0] < 10 && tenth[0] + tenth[1] > 10) ||
    (tenth[0] === 10 && tenth[1] < 10 && tenth[1] + tenth[2] > 10)) throw new Error("No game");`;

const frame = (isComplete: string) => ({
  "frame.ts": `export class Frame { balls = []; roll(pins) { this.balls.push(pins); }
    get isComplete() { return ${isComplete}; } }`,
});
const GAME = `import { Player } from "./player";
export class Game {
  constructor(private names, private random = Math.random) {}
  play() { return this.names.map((name) => this.bowl(name)); }
  bowl(name) {
    const ball = (standing) => Math.floor(this.random() * (standing + 1));
    const frames = Array.from({ length: 12 }, () => { const first = ball(10); return first === 10 ? [10] : [first, ball(10 - first)]; });
    const frameScores = frames.slice(0, 10).map(([first, second = 0], at) =>
      frames.slice(at).flat().slice(0, first + second === 10 ? 3 : 2).reduce((a, b) => a + b));
    return { name, frameScores, total: frameScores.reduce((a, b) => a + b) };
  }
}`;

const playing = (name: string, file: string) => `import { ${name} } from "./${file}";
function scoreOf(rolls) { const it = new ${name}(); for (const pins of rolls) it.roll(pins); return it.score(); }`;

const STYLES: Record<string, { head: string; steps: Step[] }> = {
  classic: {
    head: playing("BowlingGame", "bowling-game"),
    steps: [
      [
        "gutter",
        "",
        { "bowling-game.ts": "export class BowlingGame { roll(pins) {} score() { return 0; } }" },
      ],
      ...ballByBall("BowlingGame", "bowling-game.ts"),
    ],
  },
  interview: {
    head: 'import { bowlingScore as scoreOf } from "./bowling-score";',
    steps: [
      ["gutter", "", interview("return 0;")],
      ["scores 20", scores("...Array(20).fill(1)", 20), interview(SUM)],
      ["scores 18", scores(`7, 3, 4, 0, ${misses(16)}`, 18), interview(byFrame(""))],
      ["scores 24", scores(`10, 0, 3, 4, ${misses(16)}`, 24), interview(byFrame(STRIKE))],
      ["invalid", "expect(() => scoreOf([])).to.throw()", interview(byFrame(STRIKE), REFUSING)],
    ],
  },
  objects: {
    head: `${playing("Player", "player")} import { Frame } from "./frame"; import { Game } from "./game";`,
    steps: [
      ["complete after two", "", frame("true")],
      [
        "not complete after one",
        "const frame = new Frame(); frame.roll(3); expect(frame.isComplete).to.equal(false)",
        frame("this.balls.length === 2 || this.balls[0] === 10"),
      ],
      ...ballByBall("Player", "player.ts"),
      [
        "always gives 0",
        'expect(new Game(["a"], () => 0).play()[0].frameScores).to.have.length(10)',
        { "game.ts": GAME },
      ],
    ],
  },
};

describe("a brief's steps, followed with the textbook scorer", () => {
  for (const [style, { head, steps }] of Object.entries(STYLES)) {
    it(`are each red first, reach green and count as test-first, in the ${style} style`, async () => {
      const { cwd, folder } = await made("--style", style);
      const inBrief = readFileSync(join(folder, "README.md"), "utf8").match(/^\d+\. .*/gm);
      expect(inBrief).to.have.length(steps.length);
      const options = {
        check: { seed: 1 },
        testsFirst: false,
        journal: true,
        typeNotes: false,
        cwd,
      };
      const session = new Session({ path: "a", absolute: folder }, options, () => undefined);
      const testsAfterSave = () => session.run(() => false).then(() => session.state.own.status);
      const tests = join(folder, "steps.test.ts");
      writeFileSync(tests, `import { expect } from "chai"; ${head}\n`);
      try {
        for (const [index, [says, test, files]] of steps.entries()) {
          expect(inBrief[index].toLowerCase()).to.include(says);
          if (test) appendFileSync(tests, `it("${says}", () => { ${test}; });\n`);
          expect(await testsAfterSave(), says).to.equal("red");
          for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
          expect(await testsAfterSave(), says).to.equal("green");
        }
        const { isGreen, debrief, verdict } = session.state;
        expect(isGreen, JSON.stringify(verdict.stages)).to.equal(true);
        expect(debrief.attempt.rhythm).to.deep.include({ isTestFirst: true, untested: [] });
      } finally {
        await session.close();
      }
    });
  }
});
