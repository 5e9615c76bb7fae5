// The files that an attempt's author means to be used: those that its tests import, or its pages load.
import { dirname, resolve } from "node:path";
import { entriesOf } from "../../../attempt/entries";
import type { Layout } from "../../../attempt/layout";
import { glanceAt } from "../../../attempt/read-text";

const IMPORTED_PATH = /(?<=(?:from|import|require)\s*\(?\s*["'])\.[^"']*/g;
const SCRIPT_PATH = /(?<=<script\b[^>]*\bsrc\s*=\s*["'])[^"'?]+/gi;
const COMMENT = /^\s*\/\/.*|<!--[^]*?-->/gm;

const stemOf = (file: string): string =>
  file
    .replace(/\.[cm]?[jt]sx?$/i, "")
    .replace(/[\\/]index$/, "")
    .toLowerCase();

const pathsIn = (file: string, pattern: RegExp): string[] =>
  (glanceAt(file).replace(COMMENT, "").match(pattern) ?? []).map((path) =>
    resolve(dirname(file), path),
  );

export const scriptsIn = (page: string): string[] => pathsIn(page, SCRIPT_PATH);

/** The scripts of SpecRunner.html, or else of index.html. Paths are absolute. */
function scriptsOfPage({ folder, isFile }: Layout): string[] {
  const pages = isFile ? [] : entriesOf(folder).filter(({ isFolder }) => !isFolder);
  const page = [/^spec_?runner\.html$/i, /^index\.html$/i]
    .map((pattern) => pages.find(({ name }) => pattern.test(name)))
    .find(Boolean);
  return page ? scriptsIn(page.path) : [];
}

/** Those of these files that a test imports or a page loads. */
export function testedAmong(files: readonly string[], layout: Layout): string[] {
  const imported = layout.tests.flatMap((test) => pathsIn(test, IMPORTED_PATH));
  const stems = new Set([...imported, ...scriptsOfPage(layout)].map(stemOf));
  return files.filter((file) => stems.has(stemOf(file)));
}
