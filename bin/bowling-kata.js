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

// A check is over before V8's inlining pays, and its compiler takes the core that the scorer needs.
if (process.argv[2] === "check") require("node:v8").setFlagsFromString("--no-turbo-inlining");

require("./load-bundle.js").loadBundle("cli");
