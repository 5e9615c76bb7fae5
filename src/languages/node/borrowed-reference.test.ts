import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { FIVE_CLASSIC, HEAD, gradeAt } from "../../../test/graded";
import { checkPath, gameClass } from "../../../test/scorers";
import { ROOT, folderWith } from "../../../test/scratch";

const copied = (file) => readFileSync(join(ROOT, file));
/** As little of a clone, and of an installed package, as a scorer needs. */
const CLONE = {
  "bin/bowling-kata.js": "",
  "src/bowling/reference.ts": copied("src/bowling/reference.ts"),
  "src/bowling/rules.ts": copied("src/bowling/rules.ts"),
  "src/index.ts": 'export { referenceScore } from "./bowling/reference";',
};
const INSTALLED = {
  "node_modules/bowling-kata/index.js": `${gameClass()}
    exports.referenceScore = (rolls) => Object.assign(new Game(), { rolls }).score();`,
};
const FROM_PACKAGE = 'import { referenceScore } from "bowling-kata";';
const RIGHT = `export ${gameClass()}`;

const calling = (head, name = "referenceScore") =>
  `${head}\nexport ${gameClass({ score: `return ${name}(this.rolls)` })}`;

const attemptIn = (around, files) => {
  const own = Object.entries(files).map(([name, text]) => [`katas/mine/${name}`, text]);
  return join(folderWith({ ...around, ...Object.fromEntries(own) }), "katas", "mine");
};
const checkIn = (around, files) => checkPath(attemptIn(around, files), { topics: ["state"] });

describe("a scorer that is the kata's own reference", () => {
  const ROUTES = {
    "the installed package": [INSTALLED, { "game.js": calling(FROM_PACKAGE) }],
    "a package that is not installed": [{}, { "game.ts": calling(FROM_PACKAGE) }],
    "require, under another name": [
      INSTALLED,
      { "game.js": calling('const total = require("bowling-kata")["referenceScore"];', "total") },
    ],
    "a clone's index": [
      CLONE,
      { "game.ts": calling('import { referenceScore } from "../../src";') },
    ],
    "a clone's unchecked sum": [
      CLONE,
      { "game.ts": calling('import { scoreOf } from "../../src/bowling/reference";', "scoreOf") },
    ],
    "a file that passes the package on": [
      INSTALLED,
      {
        "kata.js": 'export * from "bowling-kata";',
        "game.js": calling('import * as kata from "./kata.js";', "kata.referenceScore"),
      },
    ],
  };
  for (const [route, [around, files]] of Object.entries(ROUTES)) {
    it(`does not pass, through ${route}`, async () => {
      const { outcome, message, place } = await checkIn(around, files);
      expect(outcome).to.equal("unloadable");
      expect(message).to.include("imports the kata's reference score");
      expect(place).to.include({ file: Object.keys(files)[0], line: 1 });
    });
  }

  it("still has its tests graded", async () => {
    const files = { "game.js": calling(FROM_PACKAGE), "game.test.js": HEAD + FIVE_CLASSIC };
    expect((await gradeAt(attemptIn(INSTALLED, files))).counted).to.equal(5);
  });

  it("is not seen in tests, a cross-check, a comment or the learner's own project", async () => {
    const crossCheck = `${FROM_PACKAGE} import { Game } from "./game.js"; referenceScore([]);`;
    const ownProject = {
      "package.json": '{ "name": "bowling-kata" }',
      "src/bowling/reference.ts": CLONE["src/bowling/reference.ts"],
      "src/bowling/rules.ts": CLONE["src/bowling/rules.ts"],
    };
    const innocent = [
      [INSTALLED, { "game.js": RIGHT, "game.test.js": crossCheck, "compare.js": crossCheck }],
      [INSTALLED, { "game.js": `require("bowling-kata"); // no referenceScore\n${gameClass()}` }],
      [CLONE, { "game.js": `import { PINS } from "../../src/bowling/rules"; ${RIGHT}` }],
      [ownProject, ROUTES["a clone's unchecked sum"][1]],
    ];
    for (const [around, files] of innocent)
      expect((await checkIn(around, files)).outcome).to.equal("passed");
  });
});
