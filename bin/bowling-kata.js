#!/usr/bin/env node
"use strict";
const { existsSync } = require("node:fs");
const { join } = require("node:path");

// A checkout has scripts/ and builds itself on demand; an installed package is built already.
const setUp = join(__dirname, "..", "scripts", "set-up.js");
if (existsSync(setUp)) require(setUp);

require("./load-bundle.js").loadBundle("cli");
