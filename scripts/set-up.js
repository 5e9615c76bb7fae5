"use strict";
// Makes a checkout ready: installs when packages are missing, builds when a source has changed.
// It runs before every command, so the usual path reads no more than file sizes and times.
const fs = require("node:fs");
const path = require("node:path");

const ROOT = path.join(__dirname, "..");
const BUILT_FROM = ["src", "step_definitions", "scripts", "package.json", "package-lock.json"];
const STAMP = path.join(ROOT, "dist", "cache", "built-from");

/**
 * @param {string} file
 * @returns {string} changes whenever anything at or below the path does
 */
function fingerprint(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return "";
  if (!stats.isDirectory()) return `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}\n`;
  return fs
    .readdirSync(file)
    .filter((name) => !/\.(test|e2e)\.ts$/.test(name))
    .map((name) => `${name} ${fingerprint(file + path.sep + name)}`)
    .join("");
}

/** @returns {string} */
function sourcesNow() {
  return BUILT_FROM.map((name) => fingerprint(path.join(ROOT, name))).join("");
}

/** @returns {boolean} whether every package we name is there, in the locked version */
function isInstalled() {
  const { packages } = JSON.parse(fs.readFileSync(path.join(ROOT, "package-lock.json"), "utf8"));
  const { dependencies, devDependencies } = packages[""];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = path.join(ROOT, "node_modules", name, "package.json");
    if (!fs.existsSync(manifest)) return false;
    const { version } = JSON.parse(fs.readFileSync(manifest, "utf8"));
    return version === packages[`node_modules/${name}`].version;
  });
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {string} onFailure
 */
function run(command, args, onFailure) {
  const { spawnSync } = require("node:child_process");
  // Standard output belongs to the command that follows. npm is a .cmd file on Windows.
  const options = { cwd: ROOT, stdio: /** @type {[0, 2, 2]} */ ([0, 2, 2]) };
  const { status } =
    command === "npm"
      ? spawnSync(`npm ${args.join(" ")}`, { ...options, shell: true })
      : spawnSync(command, args, options);
  if (status === 0) return;
  console.error(onFailure);
  process.exit(2);
}

const sources = sourcesNow();
const isBuilt = fs.existsSync(STAMP) && fs.readFileSync(STAMP, "utf8") === sources;
if (!isBuilt || !fs.existsSync(path.join(ROOT, "node_modules"))) {
  if (!isInstalled()) {
    console.error("Installing packages. This happens once.");
    run(
      "npm",
      ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
      "The packages could not be installed. Check your connection, then run: npm ci",
    );
  }
  run(
    process.execPath,
    [path.join(__dirname, "build.js")],
    "The harness does not build, so nothing was run. Mend the error above.",
  );
  fs.mkdirSync(path.dirname(STAMP), { recursive: true });
  fs.writeFileSync(STAMP, sources);
}
