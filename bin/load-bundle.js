"use strict";
// Loads the bundles in dist/ with V8's code cache, which spares compiling them on every run.
// Node's own compile cache would do, but Node 20 lacks it.
const fs = require("node:fs");
const path = require("node:path");
const { Script } = require("node:vm");

const DIST = path.join(__dirname, "..", "dist");
const CACHE = path.join(DIST, "cache");

/** A cache holds the functions that its first run used, so each command gets its own. */
const COMMAND = /^(check|grade|watch)$/.exec(process.argv[2])?.[0] ?? "other";

/** @type {Map<string, { exports: unknown }>} */
const loaded = new Map();

/**
 * @param {string} name a bundle in dist/, without ".js"
 * @returns {unknown} its exports
 */
function loadBundle(name) {
  const known = loaded.get(name);
  if (known) return known.exports;
  const module = { exports: {} };
  const factory = compileBundle(name).runInThisContext();
  factory(module, module.exports, requireFromBundle, path.join(DIST, `${name}.js`), DIST);
  loaded.set(name, module);
  return module.exports;
}

/**
 * @param {string} name
 * @returns {Script} evaluates to a function of (module, exports, require, __filename, __dirname)
 */
function compileBundle(name) {
  const filename = path.join(DIST, `${name}.js`);
  // The build writes ASCII, and latin1 is the quickest way to read that.
  const source = fs.readFileSync(filename, "latin1");
  // V8 compares only the source's length, so the name carries the hash that ends each bundle.
  const hash = source.slice(-17, -1);
  const cacheFile = path.join(
    CACHE,
    [name, COMMAND, hash, process.version, process.arch].join("-"),
  );
  const cachedData = fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined;
  const wrapped = `(function(module,exports,require,__filename,__dirname){${source}})`;
  const script = new Script(wrapped, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    // At exit the cache also holds the functions that were compiled on first call.
    process.once("exit", () => saveCache(cacheFile, script));
  }
  return script;
}

/**
 * @param {string} file
 * @param {Script} script
 */
function saveCache(file, script) {
  try {
    fs.mkdirSync(CACHE, { recursive: true });
    const draft = `${file}.${process.pid}-${Math.random()}`;
    fs.writeFileSync(draft, script.createCachedData());
    fs.renameSync(draft, file);
  } catch {
    // A read-only install works without the cache.
  }
}

/**
 * Bundles name each other as "./name.js" or by full path; both come back through the cache.
 * @param {string} id
 * @returns {unknown}
 */
function requireFromBundle(id) {
  const isBundle = /^\.\/[\w.-]+\.js$/.test(id) || path.relative(DIST, path.dirname(id)) === "";
  return isBundle && id.endsWith(".js") ? loadBundle(path.basename(id, ".js")) : require(id);
}

module.exports = { loadBundle, compileBundle };

// Child processes and worker threads start here, with a bundle's name as their last argument.
if (require.main === module) loadBundle(process.argv[process.argv.length - 1]);
