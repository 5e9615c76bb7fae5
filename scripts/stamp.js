"use strict";
// Says whether dist/ was built from the sources as they are now.
const fs = require("node:fs");
const path = require("node:path");

const ROOT = path.join(__dirname, "..");
const BUILT_FROM = ["src", "step_definitions", "scripts", "package.json", "package-lock.json"];
const STAMP = path.join(ROOT, "dist", "cache", "built-from");

/** @typedef {(file: string, stats: fs.Stats) => string} Describe */

/**
 * @param {string} file
 * @param {Describe} describe
 * @returns {string} changes whenever the description of any file at or below the path does
 */
function fingerprint(file, describe) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return "";
  if (!stats.isDirectory()) return describe(file, stats);
  return fs
    .readdirSync(file)
    .filter((name) => !/\.(test|e2e)\.ts$|^__pycache__$/.test(name))
    .map((name) => `${name} ${fingerprint(file + path.sep + name, describe)} `)
    .join("");
}

/** @param {Describe} describe */
const ofSources = (describe) =>
  BUILT_FROM.map((name) => fingerprint(path.join(ROOT, name), describe)).join("");

const times = () => ofSources((_, { size, mtimeMs, ctimeMs }) => `${size} ${mtimeMs} ${ctimeMs}`);

const contents = () =>
  ofSources((file) =>
    require("node:crypto").createHash("sha1").update(fs.readFileSync(file)).digest("base64"),
  );

/** @returns {() => void} records the sources as they are now. Call it once they are built. */
function takeStamp() {
  const stamp = `${times()}\0${contents()}`;
  return () => {
    fs.mkdirSync(path.dirname(STAMP), { recursive: true });
    fs.writeFileSync(STAMP, stamp);
  };
}

/** Sizes and times are quick to read. But a copy, or a change of permissions, alters them too. */
function isBuilt() {
  if (!fs.existsSync(STAMP)) return false;
  const [timesThen, contentsThen] = fs.readFileSync(STAMP, "utf8").split("\0");
  const timesNow = times();
  if (timesThen === timesNow) return true;
  if (contentsThen !== contents()) return false;
  try {
    fs.writeFileSync(STAMP, `${timesNow}\0${contentsThen}`);
  } catch {
    // A read-only checkout compares contents every time.
  }
  return true;
}

module.exports = { isBuilt, takeStamp };
