// What an attempt's config says about its tests. It is parsed, and never run.
import { join } from "node:path";
import { isFromExercism } from "../../../../attempt/choices";
import { resolveImport } from "../../compile/resolve-import";
import { tsOptionsIn } from "../../compile/tsconfig";
import { PROVIDED, type Framework, type Settings } from "../protocol";
import { UNKNOWN } from "./config-file";
import type { Project } from "./project";
import { FRAMEWORKS, optionsOf, type RunnerOptions } from "./runner-options";

export interface TestConfig {
  /** Those that the attempt names. */
  readonly frameworks: readonly Framework[];
  /** The files that it has run before its tests. */
  readonly setUps: readonly string[];
  /** Something else that it runs before them, and we don't. It completes "It may need …". */
  readonly leftOut?: string;
  readonly hasUnknownTimeout: boolean;
  /** Undefined where nothing shows whether Vitest's words need an import. */
  readonly hasVitestGlobals?: boolean;
  readonly settings: Readonly<Record<Framework, Settings>>;
}

const MOCK_OPTIONS = {
  clearAllMocks: ["clearMocks"],
  resetAllMocks: ["resetMocks", "mockReset"],
  restoreAllMocks: ["restoreMocks"],
};

const ENV: Partial<Record<Framework, Settings["env"]>> = {
  jest: { NODE_ENV: "test", JEST_WORKER_ID: "1" },
  vitest: { NODE_ENV: "test", TEST: "true", VITEST: "true" },
};

/** These only translate code or set the environment. */
const TRANSLATOR = /^(ts-node|tsx|ts-mocha|esm|@?babel|@swc|esbuild)/;
const HARMLESS = /^(source-map-support|tsconfig-paths|dotenv)/;
const IMITATED_PAGE = /jsdom|happy-dom|^react-scripts$/;

const isOn = (value: unknown): boolean => value === true || value === "true";

function timeoutIn({ timeout }: RunnerOptions): Settings["timeout"] {
  if (timeout === false) return 0;
  if (typeof timeout !== "number" && typeof timeout !== "string") return undefined;
  return Number.isNaN(Number(timeout)) ? timeout : Number(timeout);
}

function selectionIn(options: RunnerOptions, framework: Framework): Settings["selection"] {
  const { pattern } = options;
  if (typeof pattern !== "string" && !(pattern instanceof RegExp)) return undefined;
  const [, source = String(pattern), flags] = /^\/(.*)\/(i?)$/.exec(String(pattern)) ?? [];
  try {
    return {
      pattern: new RegExp(source, framework === "jest" ? "i" : flags),
      isInverted: isOn(options.get("invert")),
    };
  } catch {
    return undefined;
  }
}

/** Whether a file sees only what it imports. Jest and Vitest have no way to run on a page. */
function keepsFilesApart(framework: Framework, project: Project): boolean {
  if (framework === "node") return true;
  if (framework === "jest" || framework === "vitest") return project.frameworks.includes(framework);
  return !project.isForBrowser && project.calls.some((call) => call.framework === framework);
}

function settingsOf(
  framework: Framework,
  options: RunnerOptions,
  project: Project,
  packages: readonly string[],
): Settings {
  const call = project.calls.find((each) => each.framework === framework);
  const isConfigured = project.frameworks.length > 0;
  const environments = ["env", "environment", "testEnvironment"].map(options.get);
  const isTranslated =
    ["jest", "vitest"].includes(framework) ||
    call?.translates ||
    project.asksFor(TRANSLATOR) ||
    packages.some((name) => TRANSLATOR.test(name));
  const jasmine = project.majorOf("jasmine") ?? project.majorOf("jasmine-core") ?? Infinity;
  return {
    isConfigured,
    hasPage:
      project.isForBrowser ||
      project.asksFor(IMITATED_PAGE) ||
      environments.some((name) => IMITATED_PAGE.test(String(name))),
    keepsFilesApart: keepsFilesApart(framework, project),
    checksImports: keepsFilesApart(framework, project) && !isTranslated,
    timeout: timeoutIn(options),
    selection: selectionIn(options, framework),
    env: { ...ENV[framework], ...call?.env },
    mocks: (Object.keys(MOCK_OPTIONS) as Settings["mocks"]).filter((action) =>
      MOCK_OPTIONS[action].map(options.get).some(isOn),
    ),
    registers: packages.filter((name) => name.startsWith("chai/") && PROVIDED.includes(name)),
    hasOlderMatchers: (project.majorOf("jest") ?? 0) < 30,
    allowsEmptyBlocks:
      !isConfigured || jasmine < 4 || project.pageScripts.some((it) => /jasmine-[1-3]\./.test(it)),
    heedsOnly: isOn(options.get("testOnly")),
    runsCrossedOut: isFromExercism(project.folder),
  };
}

function leftOutAmong(packages: readonly string[], hasUnknown: boolean): string | undefined {
  const plugIn = packages.find(
    (name) => !PROVIDED.includes(name) && !TRANSLATOR.test(name) && !HARMLESS.test(name),
  );
  if (plugIn) return `"${plugIn}", and packages that a config loads are not supported here`;
  return hasUnknown ? "a set-up file, and only running the config would tell which" : undefined;
}

export async function testConfigOf(project: Project): Promise<TestConfig> {
  const { folder, frameworks, calls, packageJson } = project;
  const options = {} as Record<Framework, RunnerOptions>;
  for (const name of FRAMEWORKS) {
    const args = calls.find(({ framework }) => framework === name)?.args ?? [];
    options[name] = await optionsOf(name, folder, args, packageJson);
  }

  const setUps = frameworks.flatMap((name) => options[name].setUps);
  const names = setUps.flatMap((it) =>
    typeof it === "string" ? it.replace("<rootDir>", ".") : [],
  );
  const ownFile = (name: string): string | undefined =>
    name.includes("node_modules")
      ? undefined
      : resolveImport(`./${name}`, join(folder, "package.json"), tsOptionsIn(folder));
  const packages = names
    .filter((name) => !ownFile(name))
    .map((name) => name.replace(/^.*node_modules\/|\.js$/g, ""));
  if (project.asksFor(/^karma-chai/)) packages.push("chai/register-should");

  const globals = options.vitest.get("globals");
  const runsVitest = calls.some(({ framework }) => framework === "vitest");
  const settings = FRAMEWORKS.map((it) => [it, settingsOf(it, options[it], project, packages)]);
  return {
    frameworks,
    setUps: names.flatMap((name) => ownFile(name) ?? []),
    leftOut: leftOutAmong(packages, setUps.includes(UNKNOWN)),
    hasUnknownTimeout: frameworks.some((name) => options[name].timeout === UNKNOWN),
    hasVitestGlobals: globals === UNKNOWN || isOn(globals) ? true : runsVitest ? false : undefined,
    settings: Object.fromEntries(settings),
  };
}
