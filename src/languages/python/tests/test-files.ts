import { basename, dirname, join, parse, posix } from "node:path";
import { statOf } from "../../../attempt/entries";
import { relativeTo, type Layout } from "../../../attempt/layout";
import { glanceAt } from "../../../attempt/read-text";
import type { Job } from "./protocol";

const DECLARES_TESTS = /^[ \t]*(async +)?def test|\.TestCase\b/m;
/** In a file that is not named for tests, `def test_mode()` is not enough. */
const HOLDS_TESTS = /^class \w+\(.*\bTestCase\b|^def test_\w+\(.*\n(\s.*\n)*?\s+assert\b/m;
const FOUND_BY_PYTEST = /^test_.*\.py$|_test\.py$/;
const DEFINES_STEPS = /^\s*(from|import) (behave|pytest_bdd|radish|lettuce)\b/m;
const HELPS_TESTS = /(^|\/)(tests?|specs?)\/|(^|\/)conftest\.py$/i;
const IMPORTS = /^\s*(from|import)\b(.*\([^)]*\)|.*)/gm;

/** The tests' side of an attempt. Paths are relative to its folder. */
export interface TestFiles {
  readonly job: Job;
  /** The sources that the tests import, directly or through each other. */
  readonly imported: readonly string[];
  readonly hasOwnSteps: boolean;
}

function importedBy(tests: readonly string[], sources: readonly string[]): string[] {
  const moduleName = (file: string): string =>
    basename(file) === "__init__.py" ? basename(dirname(file)) : parse(file).name;
  const reached = new Set(tests);
  for (const file of reached) {
    const words = new Set(glanceAt(file).match(IMPORTS)?.join(" ").match(/\w+/g));
    for (const source of sources) if (words.has(moduleName(source))) reached.add(source);
  }
  return sources.filter((file) => reached.has(file));
}

export function testFilesOf(layout: Layout): TestFiles {
  const { folder, isFile } = layout;
  const nameOf = (file: string): string => relativeTo(folder, file);
  const code = [...new Set([...layout.entries, ...layout.sources])];
  const inTestFiles = layout.tests.filter((file) => DECLARES_TESTS.test(glanceAt(file)));
  const inSources = (isFile ? layout.entries : code).filter((it) => HOLDS_TESTS.test(glanceAt(it)));
  const withSteps = [...layout.tests, ...code].filter((it) => DEFINES_STEPS.test(glanceAt(it)));
  const declaring = inTestFiles.length > 0 ? inTestFiles : inSources;
  const files = declaring.map(nameOf);
  const sources = code
    .filter((file) => !declaring.includes(file))
    .map(nameOf)
    .filter((file) => !HELPS_TESTS.test(file));
  const isFound = !isFile && declaring.some((file) => FOUND_BY_PYTEST.test(basename(file)));
  const conftest = join(folder, "conftest.py");
  return {
    job: {
      files,
      named: isFound ? [] : files.map((file) => `./${file}`),
      sources,
      roots: [...new Set([...sources.map((file) => posix.dirname(file)), ".."])],
    },
    imported: importedBy(
      [...layout.tests, ...declaring, ...(statOf(conftest) ? [conftest] : [])],
      code,
    ).map(nameOf),
    hasOwnSteps: withSteps.length > 0,
  };
}
