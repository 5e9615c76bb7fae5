import { gameClass } from "./scorers";
import { folderWith } from "./scratch";

/** Markup that would show, run or fetch if it were ever taken for more than text. */
export const MARKUP = `</script></style></template><img src=x onerror=alert(1)><!--`;

export const NO_BONUS = gameClass({ score: "return this.rolls.reduce((a, b) => a + b, 0)" });

export const room = (attempts: Record<string, string>) =>
  folderWith(
    Object.fromEntries(Object.entries(attempts).map(([name, code]) => [`${name}/game.js`, code])),
  );

const run = (passed: string[], failed: string[]) =>
  JSON.stringify({
    format: 1,
    kind: "run",
    at: "2024-05-01T10:00:00.000Z",
    spec: "classic",
    outcome: "failed",
    passed,
    failed,
  });

/** A room with one of everything. Its folders are named after fruit, which the page has no other use for. */
export const ROOM = {
  "apricot/game.js": gameClass(),
  "banana/game.js": NO_BONUS,
  "cherry/game.js": NO_BONUS,
  "damson & 'fig'/game.js": `/* ${MARKUP}\n${MARKUP} */\n${gameClass({
    roll: `if (pins === 10) { console.log("${MARKUP}"); throw new Error("${MARKUP}"); }`,
  })}`,
  "elderberry/game.js": gameClass({ roll: "if (pins === 10) process.exit(1)" }),
  "guava/game.js": "class Game { roll( score() {} }",
  "quince/lib/medlar.ts": `// By Quince, with Banana: /home/someone/bowling/notes.txt
import { bonus } from "./persimmon/loquat";
export class QuinceGame {
  rolls: number[] = [];
  roll(pins: number) { this.rolls.push(pins); console.log("in medlar.ts", new Error().stack); }
  score(): number { const all: string = bonus; return this.rolls.reduce((a, b) => a + b, +all); }
}`,
  "quince/lib/persimmon/loquat.ts": `import type { Gone } from "../kumquat";\nexport const bonus = 0;`,
  "quince/lib/medlar.test.ts": `import { expect } from "chai";
import { QuinceGame } from "./medlar";
const ones = () => { const game = new QuinceGame(); for (let i = 0; i < 20; i++) game.roll(1); return game.score(); };
it("scores ones", () => expect(ones()).to.equal(20));
it("is what Quince thinks", () => expect(ones()).to.equal(21));`,
  "quince/journal.jsonl": [run([], ["open"]), run(["open"], ["spare"]), run([], ["open"])].join(
    "\n",
  ),
};
