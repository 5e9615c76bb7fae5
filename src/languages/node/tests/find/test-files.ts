import { basename } from "node:path";
import { isFromExercism } from "../../../../attempt/choices";
import { statOf } from "../../../../attempt/entries";
import { relativeTo, type Layout } from "../../../../attempt/layout";
import { LARGEST_FILE_BYTES, glanceAt } from "../../../../attempt/read-text";
import { listed, plural } from "../../../../words";
import type { TestSuite } from "../../../test-runner";
import { holdsOnlyTests, holdsTests } from "../../files";
import type { Project } from "../config/project";
import { commandToRun, definesSteps } from "./own-steps";

/** The files on the tests' side of an attempt. Paths are absolute. */
export interface TestFiles extends Omit<TestSuite, "runner"> {
  /** Those that declare tests. */
  readonly tests: readonly string[];
  /** The rest, which run only if they set up for all tests or a test uses them. */
  readonly helpers: readonly string[];
}

const DECLARES_TESTS = /(?<![.\w$])[xf]?(describe|it|test|specify)(\.each\b|(\.\w+)*\(\s*["'`])/;
const RUNNER_SCRIPT = /^((test|spec)s?[._-]?runner|run[._-]?(all[._-]?)?(test|spec)s?)\./i;
const NAMED_AS_TESTS = /\b(test|spec)s?\.\w+$/i;
const ASSERTS = /\b(assert[.(]|expect\()/;
const CROSSED_OUT = /^\s*x(test|it|describe)\(/m;
const BROWSER_PATH = /(^|\/)cypress\/|\.cy\.\w+$/;
const BROWSER_TEXT =
  /\bcy\.\w+\(|(from|require\()\s*["'](@playwright\/test|playwright|puppeteer|selenium-webdriver|@wdio\/\w+|testcafe)["']/;

/** Compiling such a file says that it is, so that its tests are not lost in silence. */
const isTooLarge = (file: string): boolean => (statOf(file)?.size ?? 0) > LARGEST_FILE_BYTES;

/** Where a page is what runs the tests, those that it does not load are never run. */
function leftOffPage(tests: readonly string[], { calls, pageScripts }: Project): string[] {
  const loaded = pageScripts.map((file) => file.toLowerCase());
  const others = tests.filter((file) => !loaded.includes(file.toLowerCase()));
  // A page that has no test of bowling is some other exercise's.
  const isTheKatas = tests.some(
    (file) => !others.includes(file) && /bowl|roll|score|game/i.test(glanceAt(file)),
  );
  return calls.length === 0 && isTheKatas ? others : [];
}

export function testFilesOf(layout: Layout, project: Project): TestFiles {
  const nameOf = (file: string): string => relativeTo(layout.folder, file);
  const amongSources = layout.isFile ? [] : layout.sources;
  const texts = new Map([...layout.tests, ...amongSources].map((file) => [file, glanceAt(file)]));
  const textOf = (file: string): string => texts.get(file) ?? "";
  const declaresTests = (file: string): boolean =>
    holdsTests(textOf(file)) || DECLARES_TESTS.test(textOf(file)) || isTooLarge(file);
  const needsBrowser = (file: string): boolean =>
    BROWSER_PATH.test(nameOf(file)) || BROWSER_TEXT.test(textOf(file));

  const testSide = [...layout.tests, ...amongSources.filter((it) => holdsOnlyTests(textOf(it)))];
  const stepFiles = [...texts.keys()].filter((file) => definesSteps(textOf(file)));
  const inBrowser = testSide.filter((file) => needsBrowser(file) && declaresTests(file));
  const offPage = leftOffPage(testSide.filter(declaresTests), project);
  const usable = testSide.filter(
    (file) =>
      !needsBrowser(file) &&
      ![...stepFiles, ...offPage].includes(file) &&
      !RUNNER_SCRIPT.test(basename(file)),
  );
  const features = layout.features.filter((file) => !needsBrowser(file));

  const notes: string[] = [];
  if (inBrowser.length > 0)
    notes.push(
      `Passed over ${plural(inBrowser.length, "file")} of browser tests (${nameOf(inBrowser[0])}${inBrowser.length > 1 ? ", …" : ""}).`,
    );
  if (offPage.length > 0)
    notes.push(
      `Passed over ${listed(offPage.map(nameOf), "and")}, which your page of tests does not load.`,
    );
  if (isFromExercism(layout.folder) && usable.some((file) => CROSSED_OUT.test(textOf(file))))
    notes.push("Tests marked with an x ran too, as they do when you submit to Exercism.");
  const script = usable.find(
    (file) => !declaresTests(file) && NAMED_AS_TESTS.test(file) && ASSERTS.test(textOf(file)),
  );
  if (script) notes.push(`Passed over ${nameOf(script)}: its assertions are in no it() or test().`);
  return {
    tests: usable.filter(declaresTests),
    helpers: usable.filter((file) => !declaresTests(file)),
    features,
    ownSteps:
      stepFiles.length > 0
        ? { command: commandToRun(features, stepFiles, layout.folder) }
        : undefined,
    notes,
  };
}
