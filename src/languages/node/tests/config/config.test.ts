import { join } from "node:path";
import { expect } from "chai";
import { folderWith } from "../../../../../test/scratch";
import { UNKNOWN, readConfig } from "./config-file";
import { runnersOf } from "./test-script";

describe("a config file's time limit", () => {
  const LIMITS: [file: string, text: string, limit: unknown][] = [
    ["a.js", "module.exports = { timeout: 10 * 1000 };", 10_000],
    ["a.js", "const S = 1000; const config = { timeout: 2 * S }; module.exports = config;", 2000],
    ["a.js", "const base = { timeout: 7 }; module.exports = { timeout: 1, ...base };", 7],
    [
      "a.js",
      "// timeout: 5\nmodule.exports = { spec: 'timeout: 5', inner: { timeout: 5 } };",
      undefined,
    ],
    ["a.ts", "export default defineConfig({ timeout: 5_000 as number } satisfies Config);", 5000],
    ["a.json", '\uFEFF{\r\n// why\r\n"timeout": "1m", }', "1m"],
    ["a.yml", "# timeout: 1\ntimeout: 300", 300],
    ["a.js", "module.exports = { timeout: process.env.CI ? 1 : 2 };", UNKNOWN],
    ["a.js", "module.exports = { ...require('./base') };", UNKNOWN],
    [
      "a.js",
      "const config = { timeout: 1 }; config.timeout = 2; module.exports = config;",
      UNKNOWN,
    ],
    ["a.js", "module.exports = {", UNKNOWN],
  ];
  for (const [file, text, limit] of LIMITS) {
    it(`is ${String(limit)} in ${JSON.stringify(text)}`, async () => {
      const config = await readConfig(join(folderWith({ [file]: text }), file));
      expect(config("timeout")).to.equal(limit);
    });
  }
});

describe("the test script", () => {
  const CALLS = {
    "rm -r dist && mocha -t 50 'my tests'": ["mocha", "-t", "50", "my tests"],
    "eslint --env mocha . && cross-env A=1 jest -i": ["jest", "-i"],
    "npm run -s unit": ["vitest", "run"],
    "node --experimental-vm-modules node_modules/jest/bin/jest.js": ["jest"],
    "c8 node --test test/*.js": ["node", "--test", "test/*.js"],
    'echo "no jest yet" && npm test': [],
  };
  for (const [test, words] of Object.entries(CALLS)) {
    it(`runs "${words.join(" ")}" in: ${test}`, () => {
      const calls = runnersOf({ test, unit: "vitest run" }, "test");
      expect(calls.flatMap(({ framework, args }) => [framework, ...args])).to.eql(words);
    });
  }
});
