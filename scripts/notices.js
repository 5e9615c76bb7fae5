"use strict";
// The full notice of each package that a bundle has code from.
const fs = require("node:fs");
const path = require("node:path");

const ROOT = path.join(__dirname, "..");
const NOTICE_FILE = /licen[sc]e|copying|copyright|notice/i;
const MIT_TERMS = /Permission is hereby granted[^]*/;
/** These ask for no more than credit, and a link to their terms. */
const CREATIVE_COMMONS = new Map([
  ["CC0-1.0", "https://creativecommons.org/publicdomain/zero/1.0/"],
  ["CC-BY-3.0", "https://creativecommons.org/licenses/by/3.0/"],
]);

/** @param {string[]} parts */
const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8").trim();

/**
 * For a package that names its licence, and has no file of its terms.
 * @param {string} folder
 * @returns {string}
 */
function termsOf(folder) {
  const { name, license, author = `the authors of ${name}` } = require(`${folder}/package.json`);
  if (license === "MIT")
    return `MIT License\n\nCopyright (c) ${author.name ?? author}\n\n${MIT_TERMS.exec(read(ROOT, "LICENSE"))}`;
  const link = CREATIVE_COMMONS.get(license);
  if (!link) throw new Error(`${name} has no file of its licence, ${license}. Add its terms here.`);
  return `${license}: ${link}\n\n${read(folder, "README.md")}`;
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version } = require(`${folder}/package.json`);
  const files = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => entry.name);
  const hasTerms = files.some((file) => /licen[sc]e|copying/i.test(file));
  const texts = [
    ...(hasTerms ? [] : [termsOf(folder)]),
    ...files.map((file) => read(folder, file)),
  ];
  return `${name} ${version}\n\n${texts.join("\n\n")}\n`;
}

/** @param {string[]} bundledFiles */
function noticesFor(bundledFiles) {
  const folders = bundledFiles.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => noticeOf(path.join(ROOT, folder)));
  return notices.join("\n-----\n\n");
}

module.exports = { noticesFor };
