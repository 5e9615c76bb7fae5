"use strict";
// A check loads Cucumber in every new process, so what it never uses is left out of the bundle.

/** What lies behind Cucumber's command line, its config files and the formatters that a check does not use. */
const UNUSED =
  /^(\.\/check_schema|yaml|luxon|commander|cli-table3|progress|mkdirp|semver|read-package-up|is-installed-globally|string-argv|lodash\.merge(with)?|@cucumber\/(html-formatter|message-streams))$/;

/** @type {Record<string, string>} */
const REPLACED = {
  // This polyfill parses every step's pattern anew, where each supported Node has the "d" flag.
  "regexp-match-indices": `const withIndices = new WeakMap();
    module.exports = (pattern, text) => {
      if (!withIndices.has(pattern)) withIndices.set(pattern, new RegExp(pattern, pattern.flags + "d"));
      return withIndices.get(pattern).exec(text);
    };`,
  // The harness draws its own report, and has no use for a coloured diff of each failing step.
  "assertion-error-formatter": "exports.format = (error) => error.message;",
};

/** @type {import("esbuild").Plugin} */
const slimCucumber = {
  name: "slim-cucumber",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ path, importer }) =>
      /node_modules[\\/]@cucumber[\\/]/.test(importer) && (UNUSED.test(path) || path in REPLACED)
        ? { path, namespace: "slim" }
        : undefined,
    );
    // An empty module: should Cucumber come to need one of them, every check fails loudly.
    build.onLoad({ filter: /./, namespace: "slim" }, ({ path }) => ({
      contents: REPLACED[path] ?? "module.exports = {};",
    }));
  },
};

module.exports = { slimCucumber };
