"use strict";
// The types of "bowling-kata", for an editor that opens an attempt and for the package's users.
const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript");

const ROOT = path.join(__dirname, "..");

/**
 * Takes one file at a time, which is seven times quicker than compiling the project. So nothing is
 * inferred from other files: what the library exports must have its type written out.
 */
function writeDeclarations() {
  // A loop over a Set also visits what is added meanwhile.
  const needed = new Set([path.join("src", "index.mts")]);
  for (const fileName of needed) {
    const source = fs.readFileSync(path.join(ROOT, fileName), "utf8");
    const { outputText } = ts.transpileDeclaration(source, { fileName });
    const output = path.join(ROOT, "dist", "types", fileName.replace(/\.(m?ts)$/, ".d.$1"));
    fs.mkdirSync(path.dirname(output), { recursive: true });
    fs.writeFileSync(output, outputText);
    for (const { fileName: name } of ts.preProcessFile(outputText).importedFiles)
      if (name.startsWith("."))
        needed.add(path.join(fileName, "..", name.replace(/(\.js)?$/, ".ts")));
  }
}

module.exports = { writeDeclarations };
