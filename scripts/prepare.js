"use strict";
// Builds afresh, and adds what only the package needs: the licences of what is bundled.
const fs = require("node:fs");
const path = require("node:path");
const { build } = require("./build.js");

const ROOT = path.join(__dirname, "..");
const DIST = path.join(ROOT, "dist");

/** @param {string[]} bundledFiles */
function writeNotices(bundledFiles) {
  const folders = bundledFiles.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((relative) => {
    const folder = path.join(ROOT, relative);
    const { name, version, license } = require(path.join(folder, "package.json"));
    const file = fs.readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    const text = file ? fs.readFileSync(path.join(folder, file), "utf8") : `Licence: ${license}`;
    return `${name} ${version}\n\n${text.trim()}\n`;
  });
  fs.writeFileSync(path.join(DIST, "BUNDLED-LICENCES.txt"), notices.join("\n-----\n\n"));
}

fs.rmSync(DIST, { recursive: true, force: true });
build().then(writeNotices);
