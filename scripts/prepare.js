"use strict";
// Builds what only the package needs beside the bundles: type declarations and licence notices.
const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript");
const { build } = require("./build.js");

const ROOT = path.join(__dirname, "..");
const DIST = path.join(ROOT, "dist");

function writeDeclarations() {
  const program = ts.createProgram([path.join(ROOT, "src", "index.mts")], {
    module: ts.ModuleKind.Node20,
    target: ts.ScriptTarget.ES2023,
    types: ["node"],
    strict: true,
    skipLibCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: ROOT,
    outDir: path.join(DIST, "types"),
  });
  if (program.emit().emitSkipped) throw new Error("The type declarations could not be written.");
}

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
build().then((bundledFiles) => {
  writeNotices(bundledFiles);
  writeDeclarations();
});
