import { expect } from "chai";
import { LIST } from "../../../../test/natural-scorers";
import { checkFiles } from "../../../../test/scorers";

/** The scorer's file. `extra` is its line 6. */
const game = (extra = "") => `import type { Scorer } from "bowling-kata";
export class Game implements Scorer {
  roll(pins: number): void {}
  score(): number { return 0; }
}
${extra}`;
const config = (compilerOptions, rest = {}) => JSON.stringify({ compilerOptions, ...rest });
const WRONG = 'export const pins: number = "ten";';
const LOOSE = "export const twice = (pins) => pins * 2;";
const PAGE = "export const show = (it: HTMLElement) => it.id;";

const typesOf = async (files) =>
  (await checkFiles(files, { types: true, topics: ["state"] })).stages.at(-1);

/** For each attempt, the errors that tsc gives. */
const ATTEMPTS = {
  "sound source, whatever its tests and tsconfig lack": {
    "game.ts": game("console.log(process.pid);"),
    "game.test.ts": "describe(nonsense);",
    "tsconfig.json": '{ "extends": "absent" }',
  },
  "an error": { "game.ts": game(WRONG), errors: ["game.ts:6 TS2322"] },
  "no tsconfig, which is strict": { "game.ts": game(LOOSE), errors: ["game.ts:6 TS7006"] },
  "no tsconfig, and page code": { "game.ts": game(PAGE) },
  "a base that is not strict": {
    "game.ts": game(LOOSE),
    "tsconfig.json": '{ "extends": "./base" }',
    "base.json": config({ strict: false }),
  },
  "a lib with the DOM": { "game.ts": game(PAGE), "tsconfig.json": config({ lib: ["es6", "dom"] }) },
  "a target too old for at()": {
    "game.ts": game("[1].at(0);"),
    "tsconfig.json": config({ target: "es2017", types: [] }),
    errors: ["game.ts:6 TS2550"],
  },
  "options of an older TypeScript": {
    "game.ts": game('import { ALL } from "rules"; ALL.toFixed();'),
    "lib/rules.ts": "export const ALL = 10;",
    "tsconfig.json": config({
      target: "es5",
      module: "commonjs",
      moduleResolution: "node",
      baseUrl: "lib",
      importsNotUsedAsValues: "error",
    }),
  },
  "its own declarations": {
    "game.ts": game("export const all: Pins = 10;"),
    "types/pins.d.ts": "type Pins = number;",
    "tsconfig.json": config({ lib: ["es2022"] }),
  },
  "its own declarations, a build's, and no tsconfig": {
    "game.ts": game("export const all: Pins = 10;"),
    "types/pins.d.ts": "type Pins = number;",
    "dist/pins.d.ts": "type Pins = string;",
  },
  "a draft that is excluded, and a scorer that is too": {
    "game.ts": game(WRONG),
    "draft.ts": WRONG,
    "rules.ts": "export {};",
    "tsconfig.json": config({ lib: ["es2022"] }, { exclude: ["draft.ts", "game.ts"] }),
    errors: ["game.ts:6 TS2322"],
  },
  "a tsconfig that lacks a comma": {
    "game.ts": game(),
    "tsconfig.json": '{\n"compilerOptions": {}\n"include": ["."] }',
    errors: ["tsconfig.json:3 TS1005"],
  },
};

describe("a check of types", () => {
  for (const [attempt, { errors = [], ...files }] of Object.entries(ATTEMPTS)) {
    it(`${errors.length > 0 ? "fails" : "passes"} with ${attempt}`, async () => {
      const { status, failure } = await typesOf(files);
      const found = (failure?.findings ?? []).map(
        ({ place, text }) => `${place.file}:${place.line} ${/TS\d+/.exec(text)}`,
      );
      expect(found).to.deep.equal(errors);
      expect(status).to.equal(errors.length > 0 ? "failed" : "passed");
    });
  }

  it("does not call plain JavaScript checked", async () => {
    expect((await typesOf({ "game.js": LIST })).status).to.equal("not-run");
  });
});
