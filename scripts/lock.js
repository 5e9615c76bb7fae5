"use strict";
// Lets one command at a time set the checkout up. No package can help: none may be installed yet.
const fs = require("node:fs");
const path = require("node:path");

const LOCK = path.join(__dirname, "..", "dist", "set-up.lock");
const LONGEST_SET_UP_MS = 15 * 60_000;
const POLL_MS = 100;

/** @param {unknown} error */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** Whether the command that holds the lock has ended without giving it up, as on Ctrl-C. */
function isAbandoned() {
  try {
    const age = Date.now() - fs.statSync(LOCK).mtimeMs;
    const holder = Number(fs.readFileSync(LOCK, "utf8"));
    // It may be about to write its id.
    if (!holder) return age > 10 * POLL_MS;
    process.kill(holder, 0);
    return holder === process.pid || age > LONGEST_SET_UP_MS;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}

function tryToLock() {
  fs.mkdirSync(path.dirname(LOCK), { recursive: true });
  if (isAbandoned()) fs.rmSync(LOCK, { force: true });
  try {
    fs.writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/** @param {() => void} action */
function withLock(action) {
  for (let polls = 0; !tryToLock(); polls++) {
    if (polls === 0) console.error("Another command is setting the harness up. Waiting for it.");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
  try {
    action();
  } finally {
    fs.rmSync(LOCK, { force: true });
  }
}

module.exports = { withLock };
