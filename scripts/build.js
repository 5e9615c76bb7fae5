"use strict";
// Bundles the harness into dist/. Features are not built: every check reads them afresh.
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const esbuild = require("esbuild");
const { writeDeclarations } = require("./declarations.js");
const { takeStamp } = require("./stamp.js");

const ROOT = path.join(__dirname, "..");
const DIST = path.join(ROOT, "dist");

/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]}
 */
const filesIn = (folder, pattern) =>
  fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => pattern.test(file))
    .sort()
    .map((file) => path.join(ROOT, folder, file));

/** Every NAME.bundle.ts becomes dist/NAME.js. */
const entryPoints = filesIn("src", /\.bundle\.ts$/).map((file) => ({
  in: file,
  out: path.basename(file, ".bundle.ts"),
}));

/** Every file in step_definitions goes into dist/steps.js, a coach's own too. */
const allSteps = [
  ...filesIn("step_definitions", /(?<!\.d)\.c?[jt]s$/).map(
    (file) => `import ${JSON.stringify(file)};`,
  ),
  'export { useScorer } from "./step_definitions/world";',
].join("\n");

/** @type {esbuild.Plugin} Steps must register with the very Cucumber that runs them. */
const oneCucumber = {
  name: "one-cucumber",
  setup(build) {
    build.onResolve({ filter: /^@cucumber\/cucumber$/ }, () => ({
      path: "./cucumber.js",
      external: true,
    }));
  },
};

/** @type {esbuild.Plugin} "inline:./file" is that script or style sheet, built for a browser, as text. */
const inline = {
  name: "inline",
  setup(build) {
    build.onResolve({ filter: /^inline:/ }, ({ path: id, resolveDir }) => ({
      path: path.relative(ROOT, path.join(resolveDir, id.slice("inline:".length))),
      namespace: "inline",
    }));
    build.onLoad({ filter: /./, namespace: "inline" }, async ({ path: file }) => {
      const { outputFiles, warnings } = await esbuild.build({
        entryPoints: [path.join(ROOT, file)],
        bundle: true,
        minify: true,
        write: false,
        target: ["chrome123", "firefox120", "safari17.5"],
        logLevel: "silent",
      });
      // A browser would pass over a slip in a style sheet in silence.
      return { contents: outputFiles[0].text, loader: "text", errors: warnings };
    });
  },
};

/** @type {esbuild.BuildOptions} */
const common = {
  absWorkingDir: ROOT,
  outdir: DIST,
  bundle: true,
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  // Bundles run as plain scripts, where import() has no loader.
  supported: { "dynamic-import": false },
  minifyWhitespace: true,
  legalComments: "none",
  logLevel: "error",
  metafile: true,
  write: false,
  plugins: [inline],
};

/**
 * Writes by rename, so that a command running meanwhile never reads half a bundle.
 * @param {esbuild.OutputFile} output
 */
function publish({ path: file, text }) {
  const ascii = text.replace(
    /[^\0-\x7f]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const hash = createHash("sha256").update(ascii).digest("hex").slice(0, 16);
  const draft = `${file}.${process.pid}`;
  fs.writeFileSync(draft, `${ascii}//${hash}\n`);
  fs.renameSync(draft, file);
}

/** @returns {Promise<string[]>} every file that went into a bundle */
async function build() {
  const stamp = takeStamp();
  const results = await Promise.all([
    esbuild.build({ ...common, entryPoints, external: ["esbuild", "typescript"] }),
    esbuild.build({
      ...common,
      stdin: { contents: allSteps, resolveDir: ROOT },
      outdir: undefined,
      outfile: path.join(DIST, "steps.js"),
      plugins: [oneCucumber],
    }),
    esbuild.build({ ...common, entryPoints: ["src/generators.ts"], external: ["fast-check"] }),
    esbuild.build({
      ...common,
      entryPoints: ["src/index.ts"],
      external: ["esbuild", "typescript", "./generators.js"],
    }),
    esbuild.build({
      ...common,
      entryPoints: ["src/index.mts"],
      format: "esm",
      outExtension: { ".js": ".mjs" },
      external: ["fast-check", "*/index.js"],
    }),
  ]);
  fs.rmSync(path.join(DIST, "cache"), { recursive: true, force: true, maxRetries: 3 });
  fs.mkdirSync(DIST, { recursive: true });
  results.flatMap((result) => result.outputFiles ?? []).forEach(publish);
  writeDeclarations();
  stamp();
  return results.flatMap((result) => Object.keys(result.metafile?.inputs ?? {}));
}

if (require.main === module) {
  build().catch((error) => {
    // esbuild has printed its own errors.
    if (!error.errors) console.error(error);
    process.exitCode = 1;
  });
}

module.exports = { build };
