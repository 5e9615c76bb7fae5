// Where each runner looks for its options, and what it calls them.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { entriesOf, statOf } from "../../../../attempt/entries";
import { glanceAt } from "../../../../attempt/read-text";
import type { Framework } from "../protocol";
import { UNKNOWN, configOf, readConfig, type Config } from "./config-file";
import { commandsIn } from "./test-script";

interface Conventions {
  /** Its config files, by folder and name. The first that is there wins. */
  readonly files: readonly (readonly [folder: string, name: RegExp])[];
  /** The key in a config file under which its options lie. */
  readonly within?: string;
  readonly timeout?: string;
  /** The option that picks tests by their titles. */
  readonly pattern: string;
  /** The options that name what is run before the tests. */
  readonly setUps: readonly string[];
  /** The letters of its short flags, by option. */
  readonly short?: Readonly<Record<string, string>>;
}

const CONVENTIONS: Record<Framework, Conventions> = {
  vitest: {
    files: [
      [".", /^vitest\.config\./i],
      [".", /^vite\.config\./i],
    ],
    within: "test",
    timeout: "testTimeout",
    pattern: "testNamePattern",
    setUps: ["setupFiles"],
    short: { config: "c", testNamePattern: "t" },
  },
  jest: {
    files: [[".", /^jest\.config\./i]],
    timeout: "testTimeout",
    pattern: "testNamePattern",
    setUps: ["setupFiles", "setupFilesAfterEnv"],
    short: { config: "c", testNamePattern: "t" },
  },
  jasmine: {
    files: [["spec/support", /^jasmine\./i]],
    pattern: "filter",
    setUps: ["requires", "require"],
  },
  mocha: {
    files: [[".", /^\.mocharc\./i]],
    timeout: "timeout",
    pattern: "grep",
    setUps: ["require", "file"],
    short: { timeout: "t", require: "r", grep: "g" },
  },
  node: {
    files: [],
    timeout: "testTimeout",
    pattern: "testNamePattern",
    setUps: ["require", "import"],
    short: { require: "r" },
  },
};

export const FRAMEWORKS = Object.keys(CONVENTIONS) as Framework[];

export interface RunnerOptions {
  /** Any one option. A flag wins over a config file, and that over package.json. */
  get(name: string): unknown;
  readonly timeout: unknown;
  readonly pattern: unknown;
  /** Files and packages, some of which may be UNKNOWN. */
  readonly setUps: readonly unknown[];
}

function configFileOf(framework: Framework, folder: string): string | undefined {
  return CONVENTIONS[framework].files
    .filter(([inner]) => statOf(join(folder, inner))?.isDirectory())
    .map(([inner, name]) => entriesOf(join(folder, inner)).find((it) => name.test(it.name))?.path)
    .find(Boolean);
}

const mochaOptsIn = (folder: string): string => glanceAt(join(folder, "test", "mocha.opts"));

/** Whether there is a config file that can only be this runner's. */
export function hasConfigFile(framework: Framework, folder: string): boolean {
  const file = configFileOf(framework, folder);
  if (framework === "mocha" && mochaOptsIn(folder)) return true;
  return file !== undefined && !/vite\.config\.\w+$/i.test(file);
}

const dashed = (name: string): string => name.replace(/[A-Z]/g, (it) => `-${it.toLowerCase()}`);

function flagsIn(
  args: readonly string[],
  { timeout = "", pattern, setUps, short = {} }: Conventions,
): Config {
  const withValue = ["config", "env", "environment", timeout, pattern, ...setUps].flatMap((name) =>
    [name, dashed(name)].map((spelling) => [
      spelling,
      {
        type: "string",
        multiple: setUps.includes(name),
        ...(short[name] && { short: short[name] }),
      },
    ]),
  );
  const options = Object.fromEntries(withValue);
  const { values } = parseArgs({ args: [...args], options, strict: false });
  const flag = configOf(values);
  return (name) => {
    const value = flag(name) ?? flag(dashed(name));
    const isOff = flag(`no-${name}`) ?? flag(`no-${name}s`);
    return isOff ? false : /\$\w/.test(String(value)) ? UNKNOWN : value;
  };
}

/** @param args the runner's own, in the test script */
export async function optionsOf(
  framework: Framework,
  folder: string,
  args: readonly string[],
  packageJson: Config,
): Promise<RunnerOptions> {
  const conventions = CONVENTIONS[framework];
  const inOpts = framework === "mocha" ? mochaOptsIn(folder).replace(/^\s*#.*/gm, "") : "";
  const flags = flagsIn([...commandsIn(inOpts).flat(), ...args], conventions);
  const named = flags("config");
  const file = typeof named === "string" ? join(folder, named) : configFileOf(framework, folder);
  const inFile = file ? await readConfig(file) : configOf({});
  const everywhere = (name: string): unknown[] =>
    [
      flags(name),
      conventions.within ? inFile(conventions.within, name) : inFile(name),
      packageJson(framework, name),
    ].filter((value) => value !== undefined);
  return {
    get: (name) => everywhere(name)[0],
    timeout: conventions.timeout && everywhere(conventions.timeout)[0],
    pattern: everywhere(conventions.pattern)[0],
    setUps: conventions.setUps.flatMap(everywhere).flat(),
  };
}
