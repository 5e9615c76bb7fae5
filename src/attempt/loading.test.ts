import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { SCORING, checkFiles, checkPath, gameClass } from "../../test/scorers";
import { folderWith } from "../../test/scratch";

const GAME = gameClass();
const TYPED = `enum Pins { All = 10 }
export class Game {
  constructor(private readonly rolls: number[] = []) {}
  roll(pins: number): void { this.rolls.push(Math.min(pins, Pins.All)); }
  score(): number { ${SCORING} }
}`;
const PROTOTYPE = `function Game() { this.rolls = []; }
Game.prototype.roll = function (pins) { this.rolls.push(pins); };
Game.prototype.score = function () { ${SCORING} };
`;
/** It adds up open games, as the game does. */
const FRAME =
  "class Frame { constructor() { this.balls = []; } roll(pins) { this.balls.push(pins); } score() { return this.balls.reduce((a, b) => a + b, 0); } }\n";
const WITH_FRAME = gameClass({ made: "this.first = new Frame();" });
const renamed = (roll, score) => GAME.replace("roll(pins)", roll).replace("score()", score);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

const quickly = { topics: ["state", "unfinished"] };

/** What must be picked, and the files. */
const FORMS = {
  "a plain script": ["Game in game.js", { "game.js": GAME }],
  "a constructor function": ["Game in src/game.js", { "src/game.js": PROTOTYPE }],
  "module.exports, in an ESM package": [
    "Game in game.js",
    { "game.js": `${GAME}module.exports = Game;`, "package.json": '{"type":"module"}' },
  ],
  "ESM, in a CommonJS package": [
    "Bowling in lib/a.js",
    {
      "lib/a.js": `export ${gameClass({ name: "Bowling" })}`,
      "package.json": '{"type":"commonjs"}',
    },
  ],
  "a nameless default": [
    "default in a.mjs",
    { "a.mjs": `export default ${gameClass({ name: "" })}` },
  ],
  "a guarded export": [
    "Game in a.js",
    { "a.js": `${GAME}if (typeof module !== "undefined") module.exports = { Game };` },
  ],
  "a module that exports nothing": [
    "Game in a.ts",
    { "a.ts": `import assert from "node:assert"; assert(true);\n${GAME}` },
  ],
  "a factory": [
    "createGame in a.js",
    {
      "a.js": `export const createGame = () => ({ rolls: [], roll(pins) { this.rolls.push(pins); }, score() { ${SCORING} } });`,
    },
  ],
  "a class beside its factory and an instance": [
    "Game in a.js",
    {
      "a.js": `export ${GAME} export const newGame = () => new Game(); export default new Game();`,
    },
  ],
  "a single object": [
    "default in a.js",
    { "a.js": `${GAME.replace("class Game", "module.exports = new (class")})();` },
  ],
  "TypeScript that imports by .js, with a tsconfig that extends nothing there": [
    "Game in src/core/game.ts",
    {
      "src/index.ts": 'export * from "./core/game.js";',
      "src/core/game.ts": TYPED,
      "tsconfig.json": '{ "extends": "@tsconfig/absent", /* note */ }',
    },
  ],
  "a tsconfig's paths": [
    "Game in src/game.ts",
    {
      "src/game.ts": `import { none } from "@/none"; export ${gameClass({ made: "none();" })}`,
      "src/none.ts": "export const none = () => {};",
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["src/*"] } } }',
    },
  ],
  "a .ts beside its stale .js": [
    "Game in game.ts",
    { "game.ts": TYPED, "game.js": gameClass({ score: "return 0" }), "dist/game.js": GAME },
  ],
  "a BOM, CRLF and a shebang": [
    "Game in a.js",
    { "a.js": `\uFEFF#!/usr/bin/env node\n${GAME}`.replaceAll("\n", "\r\n") },
  ],
  "UTF-16, both ways": [
    "Game in a.ts",
    {
      "a.ts": utf16(`import "./b"; ${TYPED}`),
      "b.js": utf16("var b;").swap16(),
      "kata.json": utf16("{}"),
    },
  ],
  "odd letters in paths": [
    "Game in src/kätä [2024]/my game.js",
    { "src/kätä [2024]/my game.js": GAME },
  ],
  "a sloppy script": [
    "Game in a.js",
    { "a.js": PROTOTYPE.replace("let total = 0, i = 0;", "total = 0; i = 0;") },
  ],
  "scripts that share globals, in any order": [
    "Game in src/a.js",
    {
      "src/a.js": WITH_FRAME.replace("< 10", "< FRAMES"),
      "src/b.js": FRAME,
      "src/z.js": "const FRAMES = 10;",
    },
  ],
  "a script that adds to another's prototype": [
    "Game in b.js",
    { "b.js": PROTOTYPE.split("\n").slice(0, 2).join("\n"), "a.js": PROTOTYPE.split("\n")[2] },
  ],
  "scripts that publish through `this` and `window`": [
    "Game in game.js",
    {
      "game.js": `(function (exports) { ${WITH_FRAME} exports.Game = Game; })(this);`,
      "frame.js": `(() => { ${FRAME} window.Frame = Frame; })();`,
    },
  ],
  "a namespace spread over scripts": [
    "Game in b.js",
    {
      "a.js": "var Bowling = Bowling || {}; Bowling.FRAMES = 10;",
      "b.js": `var Bowling = Bowling || {}; Bowling.Game = ${GAME.replace("< 10", "< Bowling.FRAMES")}`,
    },
  ],
  "a Frame that comes first": ["Game in a.js", { "a.js": `export ${FRAME} export ${WITH_FRAME}` }],
  "a part that is not called Frame": [
    "Match in a.js",
    { "a.js": (FRAME + WITH_FRAME).replaceAll("Frame", "Turn").replace("Game", "Match") },
  ],
  "an import in the wrong case": [
    "Game in game.js",
    {
      "game.js": `const Frame = require("./Frame"); ${WITH_FRAME}`,
      "frame.js": `${FRAME} module.exports = Frame;`,
    },
  ],
  "an installed package": [
    "Game in a.js",
    {
      "a.js": `import ten from "ten"; export ${GAME.replace("< 10", "< ten")}`,
      "node_modules/ten/index.js": "module.exports = 10;",
    },
  ],
  "a prompt that never runs": [
    "Game in a.js",
    {
      "a.js": `const readline = require("readline"); ${GAME} if (require.main === module) readline.createInterface();`,
    },
  ],
  "page code below the game": [
    "Game in a.js",
    { "a.js": `${PROTOTYPE}$(document).ready(function () {});` },
  ],
  "tests below the game": ["Game in a.js", { "a.js": `${GAME}describe("game", () => {});` }],
  "all kinds of company": [
    "Game in jasmine/src/game.js",
    {
      "jasmine/src/game.js": PROTOTYPE,
      "jasmine/src/interface.js":
        "var game = new Game(); const total = 0; $(function () { game.roll(1); game.score(); });",
      "jasmine/src/cli.js": 'const prompt = require("prompt-sync")(); new Game().roll(prompt());',
      "jasmine/src/broken.js": "function (",
      "jasmine/spec/gameSpec.js": gameClass({ name: "Double" }),
      "jasmine/lib/jasmine-3.5.0/console.js": gameClass({ name: "Vendored" }),
      ".meta/proof.js": gameClass({ name: "Proof" }),
      "node_modules/other/index.js": gameClass({ name: "Other" }),
      "public/jquery-3.4.1.js": "x".repeat(2_000_000),
    },
  ],
  "an object that is not exported": [
    "game in a.js",
    {
      "a.js": `const game = { rolls: [], roll: function (pins) { this.rolls.push(pins); }, score() { ${SCORING} } };`,
    },
  ],
  "a main guard by import.meta, and a style sheet": [
    "Game in a.mjs",
    {
      "a.mjs": `import { fileURLToPath } from "node:url"; import "./a.css"; export ${GAME} if (process.argv[1] === fileURLToPath(import.meta.url)) throw 1;`,
      "a.css": "p {}",
    },
  ],
  "a getter for the score": ["Game in a.js", { "a.js": renamed("roll(pins)", "get score()") }],
  "other usual names": [
    "Game in a.js bowl totalScore",
    { "a.js": renamed("bowl(pins)", "totalScore()") },
  ],
  "a field for the score, and a method that returns it": [
    "Game in a.js addRoll getScore",
    {
      "a.js": `class Game { rolls = []; score = 0; getScore() { return this.score; } addRoll(pins) { this.rolls.push(pins); this.score = this.#sum(); } #sum() { ${SCORING} } }`,
    },
  ],
  "a constructor whose argument is optional in practice": [
    "Game in a.js",
    { "a.js": GAME.replace("constructor()", "constructor(name)") },
  ],
};

describe("loading an attempt", () => {
  for (const [form, [expected, files]] of Object.entries(FORMS)) {
    it(`takes ${form}`, async () => {
      const { outcome, message, picked } = await checkFiles(files, quickly);
      expect(outcome, message).to.equal("passed");
      const { name, file, roll, score } = picked;
      expect(`${name} in ${file} ${roll} ${score}`.replace(" roll score", "")).to.equal(expected);
    });
  }

  it("takes one file, with the scripts beside it that it needs and no others", async () => {
    const folder = folderWith({
      "game.js": WITH_FRAME,
      "frame.js": FRAME,
      "other.js": `${gameClass({ name: "Other" })} for (;;);`,
    });
    expect((await checkPath(join(folder, "game.js"), quickly)).outcome).to.equal("passed");
  });

  it("keeps a strict script strict", async () => {
    const { message } = await checkFiles(
      { "a.js": `"use strict";\n${gameClass({ score: "undeclared = 1" })}` },
      quickly,
    );
    expect(message).to.include("undeclared is not defined at a.js:5");
  });

  it("judges a stub, rather than calling it no scorer", async () => {
    expect(
      (await checkFiles({ "a.ts": "export class Game { roll() {} score() {} }" })).outcome,
    ).to.equal("failed");
  });

  it("follows a loop of links only once, and writes nothing", async () => {
    const folder = folderWith({ "src/game.js": GAME });
    symlinkSync(folder, join(folder, "src", "loop"), "junction");
    expect((await checkPath(folder, quickly)).outcome).to.equal("passed");
    expect(readdirSync(folder)).to.deep.equal(["src"]);
  });
});

const REFUSALS = {
  "There is more than one scorer here: A in a.js (--export A), B in b.js (--export B).": {
    "a.js": gameClass({ name: "A" }),
    "b.js": gameClass({ name: "B", score: "return 0" }),
  },
  "Game in draft.js (--entry draft.js)": { "draft.js": GAME, "game.js": GAME },
  "adds up a game with --roll knock --score tally.": { "a.js": renamed("knock(pins)", "tally()") },
  "--roll bowl --score total, or --roll bowl --score getScore": {
    "a.js": renamed(
      "total() { return this.rolls.reduce((a, b) => a + b); } bowl(pins)",
      "getScore()",
    ),
  },
  "--roll bowl --score total does not add up": {
    "a.js": "class Game { bowl(pins) {} total() { return 0; } }",
  },
  'has no score(). Did you mean "scroe"?': { "a.js": "class Game { roll(pins) {} scroe() {} }" },
  "takes a frame at a time": {
    "a.js":
      "class Game { total = 0; addScore(pins) { this.total += pins; } shots(a, b) { this.addScore(a + b); } }",
  },
  "has no roll() and no score()": {
    "a.js":
      "class Game { total = 0; firstRoll(pins) { this.total += pins; } secondRoll(pins) { this.total += pins; } }",
  },
  "a game must be started": {
    "a.js": gameClass({ made: "this.rolls = undefined;" }).replace(
      "constructor()",
      "constructor(player)",
    ),
  },
  "picks its pins at random": {
    "a.js": "class Game { roll() { this.pins = Math.random(); } score() { return this.pins; } }",
  },
  'a.js:1 imports the package "left-out", which is not installed.': {
    "a.js": `require("left-out"); ${GAME}`,
  },
  'imports "./frmae", but there is no such source file. Did you mean "frame"?': {
    "a.js": `import "./frmae"; ${GAME}`,
    "frame.js": FRAME,
  },
  "Syntax error at game.ts:3": {
    "game.ts": TYPED.replace("private readonly", "private,").replace("= []", "= ["),
    "frame.ts": `export ${FRAME}`,
  },
  "Syntax error at frame.js:1": { "game.js": WITH_FRAME, "frame.js": "class Frame { ) }" },
  "Loading it threw at a.js:6: Error: boom": { "a.js": `${GAME}throw new Error("boom");` },
  "a.ts is empty": { "a.ts": "" },
  "There is no scorer in frame.js": { "frame.js": FRAME },
  'Nothing here is called "Gaem". Did you mean "Game"?': {
    "a.js": GAME,
    "kata.json": '{ "export": "Gaem" }',
  },
  'The entry "gme.js" is not a file of this attempt. Did you mean "game.js"?': {
    "game.js": GAME,
    "kata.json": '{ "entry": "gme.js" }',
  },
  'unknown key, "sepc". Did you mean "spec"?': {
    "a.js": GAME,
    "kata.json": '{ "sepc": "strict" }',
  },
  'not "strcit". Did you mean "strict"?': { "a.js": GAME, "kata.json": '{ "spec": "strcit" }' },
  "kata.json:2 is not valid JSON": { "a.js": GAME, "kata.json": "{\nspec: strict }" },
  "kata.json must hold one object": { "a.js": GAME, "kata.json": "null" },
  "a.js is larger than the limit of 1 MB": { "a.js": GAME + " ".repeat(2 ** 20) },
  "more than 500 source files": Object.fromEntries(
    Array.from({ length: 501 }, (_, index) => [`f${index}.js`, ""]),
  ),
};

const OTHER_INTERFACES = {
  "returns a new game": `export class Game { constructor(rolls = []) { this.rolls = rolls; } roll(pins) { return new Game([...this.rolls, pins]); } score() { ${SCORING} } }`,
  "needs arguments": `export class Bowling { constructor(rolls) { this.rolls = [...rolls]; } score() { ${SCORING} } }`,
  "scores a whole game": `module.exports = function scoreGame(rolls) { ${SCORING.replaceAll("this.", "")} };`,
  "takes a frame at a time": `class Game { rolls = []; count = 0; roll(a, b, c) { this.rolls.push(...(++this.count < 10 && a === 10 ? [a] : [a, b ?? NaN, c].filter((n) => n !== undefined))); } score() { ${SCORING} } }`,
};

describe("an attempt that can't be loaded", () => {
  for (const [said, files] of Object.entries(REFUSALS)) {
    it(`says: ${said}`, async () => {
      const { outcome, message, stages } = await checkFiles(files);
      expect(message).to.include(said);
      expect([outcome, ...new Set(stages.map(({ status }) => status))]).to.deep.equal([
        "unloadable",
        "not-run",
      ]);
    });
  }

  it("is settled by the flags that it offers", async () => {
    for (const files of Object.values(REFUSALS).slice(0, 3)) {
      const { flags } = (await checkFiles(files)).advice.find(({ kind }) => kind === "flags");
      const choices = Object.fromEntries(
        flags.flatMap((word, index) => (index % 2 ? [] : [[word.slice(2), flags[index + 1]]])),
      );
      expect((await checkFiles(files, { ...quickly, ...choices })).outcome).to.equal("passed");
    }
  });

  for (const [said, source] of Object.entries(OTHER_INTERFACES)) {
    it(`is given an adapter that works, if it ${said}`, async () => {
      const { message, advice } = await checkFiles({ "a.js": source });
      expect(message).to.include(said);
      const { code } = advice.find(({ kind }) => kind === "code");
      const adapted = await checkFiles(
        { "a.js": source, "adapter.js": code },
        { entry: "adapter.js" },
      );
      expect(adapted.outcome, adapted.message).to.equal("passed");
    });
  }
});
