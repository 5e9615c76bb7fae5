"use strict";
// Builds afresh, and adds what only the package needs: the licences of what is bundled.
const fs = require("node:fs");
const path = require("node:path");
const { build } = require("./build.js");
const { noticesFor } = require("./notices.js");

const DIST = path.join(__dirname, "..", "dist");

fs.rmSync(DIST, { recursive: true, force: true });
build().then((files) =>
  fs.writeFileSync(path.join(DIST, "BUNDLED-LICENCES.txt"), noticesFor(files)),
);
