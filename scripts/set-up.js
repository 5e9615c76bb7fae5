"use strict";
// Makes a checkout ready: installs when packages are missing, builds when a source has changed.
// It runs before every command, so the usual path reads no more than file sizes and times.
const fs = require("node:fs");
const path = require("node:path");
const { isBuilt } = require("./stamp.js");

const ROOT = path.join(__dirname, "..");
const PACKAGES = path.join(ROOT, "node_modules");
/** Is there during an install, and so after one that failed or was cut short. */
const INSTALLING = path.join(ROOT, "dist", "installing");

/** @returns {boolean} whether every package we name is there, in the locked version */
function isInstalled() {
  const { packages } = JSON.parse(fs.readFileSync(path.join(ROOT, "package-lock.json"), "utf8"));
  const { dependencies, devDependencies } = packages[""];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = path.join(PACKAGES, name, "package.json");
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
  if (status !== 0) throw new Error(onFailure);
}

/** `npm ci` starts by emptying node_modules, and would follow a link to do so. */
function mustOwnPackages() {
  if (!fs.lstatSync(PACKAGES, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  throw new Error(
    `Packages must be installed, but node_modules is a link to ${fs.readlinkSync(PACKAGES)}.\n` +
      "Installing would empty that folder, so nothing was done. Remove the link, then run this again.",
  );
}

function install() {
  mustOwnPackages();
  console.error("Installing packages. This happens once.");
  fs.writeFileSync(INSTALLING, "");
  run(
    "npm",
    ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
    "The packages could not be installed. Mend what npm reports above, then run this again.",
  );
  fs.rmSync(INSTALLING);
}

const isReady = () => fs.existsSync(PACKAGES) && !fs.existsSync(INSTALLING) && isBuilt();

function setUp() {
  // Another command may have done it while this one waited.
  if (isReady()) return;
  if (fs.existsSync(INSTALLING) || !isInstalled()) install();
  run(
    process.execPath,
    [path.join(__dirname, "build.js")],
    "The harness does not build, so nothing was run. Mend the error above.",
  );
}

try {
  if (!isReady()) require("./lock.js").withLock(setUp);
} catch (error) {
  const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
  console.error(
    ["EACCES", "EPERM", "EROFS", "ERR_ACCESS_DENIED"].includes(code)
      ? `The harness must be set up, but its folder can't be written to (${message}).\nRun any command once as someone who may write there, or work in a copy.`
      : message,
  );
  process.exit(2);
}
