import { expect } from "chai";
import { FRAME, GAME, TYPED, WITH_FRAME, quickly, renamed } from "../../../test/attempt-parts";
import { SCORING, checkFiles, gameClass } from "../../../test/scorers";

const PROTOTYPE = `function Game() { this.rolls = []; }
Game.prototype.roll = function (pins) { this.rolls.push(pins); };
Game.prototype.score = function () { ${SCORING} };
`;
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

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
  "nested namespaces, exported": [
    "Game in a.ts",
    { "a.ts": `export namespace Kata.Bowling.Rules { export ${GAME} }` },
  ],
  "nested namespaces in a script": [
    "Game in a.ts",
    { "a.ts": `namespace Kata.Bowling.Rules { export ${GAME} }` },
  ],
  "a script that keeps another's class in a field": [
    "Game in game.js",
    {
      "frame.js": FRAME,
      "game.js": PROTOTYPE.replace(
        "this.rolls = [];",
        "this.Frame = Frame; this.rolls = new this.Frame().balls;",
      ),
    },
  ],
  "the script that its page loads, of two": [
    "Game in b.js",
    {
      "a.js": gameClass({ score: "return 0" }),
      "b.js": GAME,
      "SpecRunner.html": '<script src="b.js"></script>',
      "gameSpec.js": 'it("starts", () => new Game());',
    },
  ],
  "a game beside a page that lacks its package": [
    "Game in game.js",
    {
      "game.js": `export ${GAME}`,
      "page.js":
        'import React from "react"; import { Game } from "./game"; export class Page extends React.Component { roll(pins) {} score() { return new Game(); } }',
    },
  ],
  "the file that its tests import, beside a draft that does not compile": [
    "Game in game.js",
    {
      "game.js": `export ${GAME}`,
      "draft.js": `${GAME}(`,
      "game.test.js": 'import { Game } from "./game"; it("starts", () => new Game());',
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
  "a required file with no extension": [
    "Game in a.js",
    {
      "a.js": `const Base = require("./base"); module.exports = class Game extends Base {};`,
      base: `${GAME.replace("Game", "Base")} module.exports = Base;`,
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

describe("loading an attempt, in all its forms", () => {
  for (const [form, [expected, files]] of Object.entries(FORMS)) {
    it(`takes ${form}`, async () => {
      const { outcome, message, picked } = await checkFiles(files, quickly);
      expect(outcome, message).to.equal("passed");
      const { name, file, roll, score } = picked;
      expect(`${name} in ${file} ${roll} ${score}`.replace(" roll score", "")).to.equal(expected);
    });
  }
});
