#!/usr/bin/env node
"use strict";
const { existsSync } = require("node:fs");
const { join } = require("node:path");

// The newest thing that the harness needs of Node. Without it, right attempts would look broken.
if (!require("node:vm").constants?.DONT_CONTEXTIFY) {
  console.error(`bowling-kata needs Node 20.19, or 22.12 or later. This is ${process.version}.`);
  process.exit(2);
}

// A checkout has scripts/ and builds itself on demand; an installed package is built already.
const setUp = join(__dirname, "..", "scripts", "set-up.js");
if (existsSync(setUp)) require(setUp);

const V8_FLAGS_FOR_A_CHECK = [
  // A check is over before inlining pays, and its compiler takes the core that the scorer needs.
  "--no-turbo-inlining",
  // The games live to the end, and a small heap would copy them each time that it doubles.
  "--semi-space-growth-factor=16",
];
if (process.argv[2] === "check")
  require("node:v8").setFlagsFromString(V8_FLAGS_FOR_A_CHECK.join(" "));

require("./load-bundle.js").loadBundle("cli");
