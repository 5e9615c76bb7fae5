import { basename } from "node:path";
import { holdsOnlyTests, holdsTests, isTypeScript } from "../../files";
import { relativeTo, type Layout } from "../../../../attempt/layout";
import { LARGEST_FILE_BYTES } from "../../../../attempt/read-text";
import { statOf } from "../../../../attempt/entries";
import { glanceAt } from "../../../../attempt/read-text";
import { isFromExercism } from "../../../../attempt/choices";
import { Project } from "../config/project";
import { listed, plural } from "../../../../words";

/** The files on the tests' side of an attempt. Paths are absolute. */
export interface TestFiles {
  /** Those that declare tests. */
  readonly tests: readonly string[];
  /** The rest, which run only if they set up for all tests or a test uses them. */
  readonly helpers: readonly string[];
  readonly features: readonly string[];
  /** Sentences on what was passed over. */
  readonly notes: readonly string[];
}

const DECLARES_TESTS = /(?<![.\w$])[xf]?(describe|it|test|specify)(\.each\b|(\.\w+)*\(\s*["'`])/;
const RUNNER_SCRIPT = /^((test|spec)s?[._-]?runner|run[._-]?(all[._-]?)?(test|spec)s?)\./i;
const NAMED_AS_TESTS = /\b(test|spec)s?\.\w+$/i;
const ASSERTS = /\b(assert[.(]|expect\()/;
const CROSSED_OUT = /^\s*x(test|it|describe)\(/m;
const BROWSER_PATH = /(^|\/)cypress\/|\.cy\.\w+$/;
const BROWSER_TEXT =
  /\bcy\.\w+\(|(from|require\()\s*["'](@playwright\/test|playwright|puppeteer|selenium-webdriver|@wdio\/\w+|testcafe)["']/;
const DEFINES_STEPS = /(from|require\()\s*["'](@cucumber\/cucumber|(jest-)?cucumber)["']/;

/** Compiling such a file says that it is, so that its tests are not lost in silence. */
const isTooLarge = (file: string): boolean => (statOf(file)?.size ?? 0) > LARGEST_FILE_BYTES;

/** By itself, Cucumber finds only JavaScript, and only in the folder "features". */
function cucumberCommand(features: readonly string[], steps: readonly string[]): string {
  const isFound = (name: string): boolean => name.startsWith("features/") && !isTypeScript(name);
  // No one way of quoting suits every shell, so an odd letter is left to a pattern.
  const pattern = (name: string): string => `"${name.replace(/[^\w ./-]/g, "?")}"`;
  const loading = steps.some(isTypeScript) ? "--require" : "--import";
  return [
    "npx @cucumber/cucumber",
    ...(features.every(isFound) ? [] : features.map(pattern)),
    ...(steps.some(isTypeScript) ? ["--require-module ts-node/register/transpile-only"] : []),
    ...([...features, ...steps].every(isFound)
      ? []
      : steps.map((name) => `${loading} ${pattern(name)}`)),
  ].join(" ");
}

/** Where a page is what runs the tests, those that it does not load are never run. */
function leftOffPage(tests: readonly string[], folder: string): string[] {
  const { calls, pageScripts } = new Project(folder);
  const loaded = pageScripts.map((file) => file.toLowerCase());
  const others = tests.filter((file) => !loaded.includes(file.toLowerCase()));
  // A page that has no test of bowling is some other exercise's.
  const isTheKatas = tests.some(
    (file) => !others.includes(file) && /bowl|roll|score|game/i.test(glanceAt(file)),
  );
  return calls.length === 0 && isTheKatas ? others : [];
}

export function testFilesOf(layout: Layout): TestFiles {
  const nameOf = (file: string): string => relativeTo(layout.folder, file);
  const amongSources = layout.isFile ? [] : layout.sources;
  const texts = new Map([...layout.tests, ...amongSources].map((file) => [file, glanceAt(file)]));
  const textOf = (file: string): string => texts.get(file) ?? "";
  const declaresTests = (file: string): boolean =>
    holdsTests(textOf(file)) || DECLARES_TESTS.test(textOf(file)) || isTooLarge(file);
  const needsBrowser = (file: string): boolean =>
    BROWSER_PATH.test(nameOf(file)) || BROWSER_TEXT.test(textOf(file));

  const testSide = [...layout.tests, ...amongSources.filter((it) => holdsOnlyTests(textOf(it)))];
  const stepFiles = [...texts.keys()].filter((file) => DEFINES_STEPS.test(textOf(file)));
  const inBrowser = testSide.filter((file) => needsBrowser(file) && declaresTests(file));
  const offPage = leftOffPage(testSide.filter(declaresTests), layout.folder);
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
  if (features.length > 0 && stepFiles.length > 0) {
    const isJests = textOf(stepFiles[0]).includes("jest-cucumber");
    const command = isJests
      ? "npx jest"
      : cucumberCommand(features.map(nameOf), stepFiles.map(nameOf));
    notes.push(
      `The features have steps of their own, so they were not run. In the attempt's folder, run them with: ${command}`,
    );
  }
  return {
    tests: usable.filter(declaresTests),
    helpers: usable.filter((file) => !declaresTests(file)),
    features: stepFiles.length > 0 ? [] : features,
    notes,
  };
}
