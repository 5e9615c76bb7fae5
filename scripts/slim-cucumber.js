"use strict";
// A check loads Cucumber in every new process, so what it never uses is left out of the bundle.
const { readFileSync } = require("node:fs");

/** What lies behind Cucumber's command line, its config files and the formatters that a check does not use. */
const UNUSED =
  /^(\.\/(cli|check_schema|load_configuration|html|parallel\/adapter)|\.\.\/(json|progress|progress_bar|snippets|usage|usage_json)_formatter|yaml|luxon|commander|cli-table3|progress|mkdirp|semver|read-package-up|is-installed-globally|string-argv|lodash\.merge(with)?|@cucumber\/(html-formatter|message-streams))$/;

/** @type {Record<string, string>} */
const REPLACED = {
  // This polyfill parses every step's pattern anew, where each supported Node has the "d" flag.
  "regexp-match-indices": `const withIndices = new WeakMap();
    module.exports = (pattern, text) => {
      if (!withIndices.has(pattern)) withIndices.set(pattern, new RegExp(pattern, pattern.flags + "d"));
      return withIndices.get(pattern).exec(text);
    };`,
  // It serves steps written as arrow functions, which ours are not, and slows every later promise.
  "node:async_hooks": "exports.AsyncLocalStorage = class { run(_store, task) { return task(); } };",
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
    // Its one use of localeCompare, to sort four names, would start ICU's collator.
    build.onLoad({ filter: /cucumber-expressions.*ParameterType\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /return (\(.*\))\.localeCompare\((.*)\);/,
        "return $1 < ($2) ? -1 : 1;",
      ),
    }));
    // An empty module: should Cucumber come to need one of them, every check fails loudly.
    build.onLoad({ filter: /./, namespace: "slim" }, ({ path }) => ({
      contents: REPLACED[path] ?? "module.exports = {};",
    }));
  },
};

module.exports = { slimCucumber };
