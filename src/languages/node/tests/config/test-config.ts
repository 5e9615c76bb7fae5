// What an attempt's config files say about its tests. They are read as text, and never run.
import { join } from "node:path";
import { entriesOf, statOf } from "../../../../attempt/entries";
import { glanceAt } from "../../../../attempt/read-text";
import { resolveImport } from "../../compile/resolve-import";
import { tsOptionsIn } from "../../compile/tsconfig";
import { PROVIDED, type Framework, type Settings } from "../protocol";

export interface TestConfig {
  /** Those that the attempt names. */
  readonly frameworks: readonly Framework[];
  /** The files that it has run before its tests. */
  readonly setUps: readonly string[];
  /** Packages that it has run before its tests, which may add globals or matchers, and we don't run. */
  readonly plugIns: readonly string[];
  readonly hasVitestGlobals: boolean;
  readonly settings: Settings;
}

/** By the folder that they are in. */
const CONFIG_FILES = {
  ".": /^(package\.json|\.mocharc\..*|(jest|vitest|vite)\.config\..*|(SpecRunner|tests?)\.html)$/i,
  test: /^(mocha\.opts|.*\.html)$/,
};

const NAMED: Record<Framework, RegExp> = {
  vitest: /(?<![\w/-])vitest\b/,
  jest: /(?<![\w/-])(jest|react-scripts)\b/,
  jasmine: /(?<![\w/-])jasmine\b|SpecRunner/,
  mocha: /(?<![\w/-])(ts-)?mocha(rc)?\b/,
  node: /\b(node|tsx)\b.* --test\b/,
};

const MOCK_OPTIONS = {
  clearAllMocks: /\bclearMocks\W+true/,
  resetAllMocks: /\b(resetMocks|mockReset)\W+true/,
  restoreAllMocks: /\brestoreMocks\W+true/,
};

/** A key and its name or list, in JSON, JavaScript or YAML, or a flag and its value. */
const SET_UP_OPTION =
  /\b(?:setupFiles(?:AfterEnv)?|require|file)["']?:\s*(\[[^\]]*\]|(?:-\s+\S+\s*)+|\S+)|\s(?:--require|--file|-r)[ =](\S+)/g;

/** These only translate code or set the environment. */
const LOADER =
  /^(ts-node|tsx|ts-mocha|esm|@?babel|@swc|esbuild|source-map-support|tsconfig-paths|dotenv)/;

const namedIn = (text: string): Framework[] =>
  (Object.keys(NAMED) as Framework[]).filter((name) => NAMED[name].test(text));

/** The names and contents of the config files, less comments. Jasmine's are known by their folder. */
function configText(folder: string): string {
  const within = (inner: string): ReturnType<typeof entriesOf> =>
    statOf(join(folder, inner))?.isDirectory() ? entriesOf(join(folder, inner)) : [];
  const configs = Object.entries(CONFIG_FILES)
    .flatMap(([inner, names]) => within(inner).filter((it) => !it.isFolder && names.test(it.name)))
    .map(({ name, path }) => `${name}\n${glanceAt(path).replace(/^\s*(\/\/|#).*/gm, "")}`);
  return [...configs, ...within("spec/support").map(({ name }) => name)].join("\n");
}

function timeoutIn(text: string): number | undefined {
  const [, digits, inSeconds] =
    /\b(?:testTimeout|timeout)["':= ]+(\d[\d_]*)(s\b)?/.exec(text) ?? [];
  return digits ? Number(digits.replaceAll("_", "")) * (inSeconds ? 1000 : 1) : undefined;
}

export function testConfigIn(folder: string): TestConfig {
  const text = configText(folder);
  const inScript = namedIn(/"test"\s*:\s*"(.*?)(?<!\\)"/.exec(text)?.[1] ?? "");
  const frameworks = inScript.length > 0 ? inScript : namedIn(text);

  const required = [...text.matchAll(SET_UP_OPTION)].flatMap(
    ([, list, flag]) =>
      (list ?? flag).replaceAll("<rootDir>", ".").match(/[\w@./][\w@./-]*/g) ?? [],
  );
  const ownFile = (name: string): string | undefined =>
    name.includes("node_modules")
      ? undefined
      : resolveImport(`./${name}`, join(folder, "package.json"), tsOptionsIn(folder));
  const packages = required
    .filter((name) => !ownFile(name))
    .map((name) => name.replace(/^.*node_modules\/|\.js$/g, ""));
  if (text.includes("karma-chai")) packages.push("chai/register-should");
  return {
    frameworks,
    setUps: required.flatMap((name) => ownFile(name) ?? []),
    plugIns: packages.filter((name) => !PROVIDED.includes(name) && !LOADER.test(name)),
    hasVitestGlobals: /\bglobals\W+true|--globals\b/.test(text),
    settings: {
      isConfigured: frameworks.length > 0,
      hasPage: /<script\b|\b(karma|jsdom|happy-dom|react-scripts)\b/.test(text),
      timeoutMs: timeoutIn(text),
      mocks: (Object.keys(MOCK_OPTIONS) as Settings["mocks"]).filter((it) =>
        MOCK_OPTIONS[it].test(text),
      ),
      registers: packages.filter((name) => name.startsWith("chai/") && PROVIDED.includes(name)),
      hasOlderMatchers: !/"jest"\s*:\s*"\D{0,2}[3-9]\d/.test(text),
      allowsEmptyBlocks:
        frameworks.length === 0 || /\bjasmine(-core)?(-|"\s*:\s*"\D{0,2})[1-3]\./.test(text),
    },
  };
}
