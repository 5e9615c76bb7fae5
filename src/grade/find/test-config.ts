// What an attempt's config files say about its tests. They are read as text, and never run.
import { join } from "node:path";
import { entriesOf, statOf } from "../../runner/find/list-files";
import { glanceAt } from "../../runner/find/other-files";
import { resolveImport } from "../../runner/node/compile/resolve-import";
import { tsOptionsIn } from "../../runner/node/compile/tsconfig";
import { PROVIDED, type Framework, type Settings } from "../protocol";

export interface TestConfig {
  /** Those that the attempt names. */
  readonly frameworks: readonly Framework[];
  /** The files that it has run before its tests. */
  readonly setUps: readonly string[];
  readonly hasVitestGlobals: boolean;
  readonly settings: Settings;
}

const CONFIG_FILE =
  /^(package\.json|\.mocharc\..*|(jest|vitest|vite)\.config\..*|SpecRunner\.html)$/i;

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

const namedIn = (text: string): Framework[] =>
  (Object.keys(NAMED) as Framework[]).filter((name) => NAMED[name].test(text));

export function testConfigIn(folder: string): TestConfig {
  const text = entriesOf(folder)
    .filter(({ name, isFolder }) => !isFolder && CONFIG_FILE.test(name))
    .map(({ name, path }) => `${name}\n${glanceAt(path).replace(/^\s*(\/\/|#).*/gm, "")}`)
    .concat(
      statOf(join(folder, "spec", "support"))
        ? entriesOf(join(folder, "spec", "support")).map(({ name }) => name)
        : [],
    )
    .join("\n");
  const inScript = namedIn(/"test"\s*:\s*"(.*?)(?<!\\)"/.exec(text)?.[1] ?? "");
  const frameworks = inScript.length > 0 ? inScript : namedIn(text);
  const required = [...text.matchAll(SET_UP_OPTION)].flatMap(
    ([, list, flag]) =>
      (list ?? flag).replaceAll("<rootDir>", ".").match(/[\w@./][\w@./-]*/g) ?? [],
  );
  const timeout = /(?:\btestTimeout|\btimeout)["':= ]+(\d[\d_]*)(s\b)?/.exec(text);
  const ownFile = (name: string): string[] | string =>
    resolveImport(`./${name}`, join(folder, "package.json"), tsOptionsIn(folder)) ?? [];
  return {
    frameworks,
    setUps: required.filter((name) => !name.includes("node_modules")).flatMap(ownFile),
    hasVitestGlobals: /\bglobals\W+true|--globals\b/.test(text),
    settings: {
      isConfigured: frameworks.length > 0,
      timeoutMs: timeout
        ? Number(timeout[1].replaceAll("_", "")) * (timeout[2] ? 1000 : 1)
        : undefined,
      mocks: (Object.keys(MOCK_OPTIONS) as Settings["mocks"]).filter((it) =>
        MOCK_OPTIONS[it].test(text),
      ),
      registers: required
        .map((name) => name.replace(/\.js$/, ""))
        .filter((name) => name.startsWith("chai/") && PROVIDED.includes(name)),
      hasOlderMatchers: !/"jest"\s*:\s*"\D{0,2}[3-9]\d/.test(text),
    },
  };
}
