import type { Compiled } from "../../compile/compile";
import { unitsImportedBy } from "../../program";
import type { Framework, TestGroup } from "../protocol";
import type { TestConfig } from "../config/test-config";
import type { TestFiles } from "./test-files";
import { frameworkByName, frameworkOf, importedFramework } from "./which-framework";

/** What shows that a helper file is meant to run before every test: a root hook, a global, a plug-in. */
const SETS_UP = [
  /(?<![.\w$])(before|after)(Each|All)?\(|\bmochaHooks\b/,
  /\bglobal(This)?\.\w+\s*=|\bObject\.assign\(global|^[\w$]+\s*=\s*require\(/m,
  /\.should\(\)|\b(chai\.use|expect\.extend)\(|\bchai\/register-/,
];

/** These load all their files into one set of globals. The others give each file its own. */
const SHARE_GLOBALS: readonly Framework[] = ["mocha", "jasmine"];

/** Which framework runs each test file, and with which others. */
export function groupsOf(
  { program: { units }, sources }: Compiled,
  files: TestFiles,
  config: TestConfig,
): { groups: TestGroup[]; guessed?: Framework } {
  const unitOf = (file: string): number => sources.findIndex(({ absolute }) => absolute === file);
  const textOf = (some: readonly number[]): string => some.map((it) => sources[it].text).join("\n");
  const imported = (unit: number): Framework | undefined =>
    importedFramework(Object.keys(units[unit].links));
  const isImported = (unit: number): boolean =>
    units.some((other) => unitsImportedBy(other).includes(unit));

  const named = config.setUps.map(unitOf);
  const tests = files.tests.map(unitOf).filter((unit) => !named.includes(unit));
  const unnamed = files.helpers
    .map(unitOf)
    .filter((unit) => !named.includes(unit) && SETS_UP.some((sign) => sign.test(textOf([unit]))));

  const groups: TestGroup[] = [];
  let guessed: Framework | undefined;
  for (const unit of tests) {
    const framework =
      imported(unit) ??
      frameworkOf(textOf([unit, ...named, ...unnamed]), config.frameworks) ??
      frameworkOf(textOf(tests), config.frameworks) ??
      (guessed ??= frameworkByName(units[unit].path));
    const settings = config.settings[framework];
    const isShared = SHARE_GLOBALS.includes(framework);
    const fellow = isShared ? groups.findIndex((group) => group.framework === framework) : -1;
    const together = [...(groups[fellow]?.files ?? []), unit];
    // A framework that isolates its files runs no set-up file but those that its config names.
    const found = isShared
      ? unnamed
      : unnamed.filter((it) => !imported(unit) && !settings.isConfigured && !isImported(it));
    groups[fellow < 0 ? groups.length : fellow] = {
      framework,
      settings,
      files: together,
      setUps: [...named, ...found],
      hasGlobals:
        framework === "vitest"
          ? (config.hasVitestGlobals ?? !imported(unit))
          : framework !== "node",
      ui:
        /^\s*(suite|test)\(/m.test(textOf(together)) && !/\b(describe|it)\(/.test(textOf(together))
          ? "tdd"
          : "bdd",
    };
  }
  return { groups, guessed };
}
