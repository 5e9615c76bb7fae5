export const MOCHARC = ".mocharc.cjs";

const TSCONFIG = `{
  "compilerOptions": {
    "strict": true,
    "target": "es2023",
    "module": "preserve",
    "moduleResolution": "bundler",
    "types": ["mocha", "node"],
    "skipLibCheck": true,
    "noEmit": true
  },
  "ts-node": { "transpileOnly": true, "moduleTypes": { "**/*": "cjs" } }
}
`;

const RUN_THESE_TESTS = `// Runs the tests of this folder alone, with the tsconfig.json beside them.
const { existsSync, realpathSync } = require("node:fs");

// ts-node can't use TypeScript 7, so it gets the harness's TypeScript and not the project's.
const harness = module.paths.map((folder) => folder + "/bowling-kata").find(existsSync);
const compiler = harness && require.resolve("typescript", { paths: [realpathSync(harness)] });
require("ts-node").register({ projectSearchDir: __dirname, compiler });

module.exports = { spec: __dirname, extension: ["test.ts"], recursive: true };
`;

/** With these, an editor and mocha work in the attempt whatever project lies around it, or none. */
export const TOOLING = { "tsconfig.json": TSCONFIG, [MOCHARC]: RUN_THESE_TESTS };
