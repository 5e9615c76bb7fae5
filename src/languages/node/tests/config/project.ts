// What an attempt's package.json and its pages of tests say, whichever runner it has.
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { entriesOf, statOf } from "../../../../attempt/entries";
import { glanceAt } from "../../../../attempt/read-text";
import { scriptsIn } from "../../members/tested-files";
import type { Framework } from "../protocol";
import { configOf, type Config } from "./config-file";
import { FRAMEWORKS, hasConfigFile } from "./runner-options";
import { runnersOf, type RunnerCall } from "./test-script";

/** By the folder that they are in. */
const PAGES = { ".": /^(Spec_?Runner|tests?)\.html$/i, test: /\.html$/ };

/** The packages, and the scripts of a page, that show a runner to be in use. */
const SIGNS: Partial<Record<Framework, RegExp>> = {
  vitest: /^vitest$/,
  jest: /^((ts-|babel-)?jest|react-scripts)$/,
  jasmine: /^(karma-)?jasmine\b|[\\/]jasmine[\w.-]*\.js$/,
  mocha: /^(ts-|karma-)?mocha$|[\\/]mocha[\w.-]*\.js$/,
};

export class Project {
  readonly packageJson: Config;
  /** The runners of its test script. */
  readonly calls: readonly RunnerCall[];
  /** The scripts that its pages of tests load. Paths are absolute. */
  readonly pageScripts: readonly string[];
  private readonly pages: readonly string[];
  private readonly scripts: Readonly<Record<string, unknown>>;
  private readonly packages: Readonly<Record<string, unknown>>;

  constructor(readonly folder: string) {
    const read = (this.packageJson = configOf(parse(glanceAt(join(folder, "package.json")))));
    this.packages = { ...Object(read("dependencies")), ...Object(read("devDependencies")) };
    this.scripts = Object(read("scripts"));
    this.calls = runnersOf(this.scripts, "test");
    this.pages = Object.entries(PAGES)
      .filter(([inner]) => statOf(join(folder, inner))?.isDirectory())
      .flatMap(([inner, name]) => entriesOf(join(folder, inner)).filter((it) => name.test(it.name)))
      .map(({ path }) => path);
    this.pageScripts = this.pages.flatMap(scriptsIn);
  }

  /** Those of its test script, or else any that it names. */
  get frameworks(): Framework[] {
    if (this.calls.length > 0) return this.calls.map(({ framework }) => framework);
    const inScripts = Object.keys(this.scripts).flatMap((name) => runnersOf(this.scripts, name));
    const named = FRAMEWORKS.filter(
      (name) =>
        inScripts.some(({ framework }) => framework === name) ||
        [...Object.keys(this.packages), ...this.pageScripts].some((it) => SIGNS[name]?.test(it)) ||
        this.packageJson(name) !== undefined ||
        hasConfigFile(name, this.folder),
    );
    const hasJasminesPage = this.pages.some((page) => /Spec_?Runner\.html$/i.test(page));
    return named.length === 0 && hasJasminesPage ? ["jasmine"] : named;
  }

  /** Whether its tests may be run in a browser, where all scripts share their names. */
  get isForBrowser(): boolean {
    return this.pageScripts.length > 0 || this.asksFor(/^karma/);
  }

  asksFor(name: RegExp): boolean {
    return Object.keys(this.packages).some((each) => name.test(each));
  }

  /** The first number of the version that package.json asks for, if it gives one. */
  majorOf(name: string): number | undefined {
    const [, major] = /^[\^~>=v ]*(\d+)/.exec(String(this.packages[name])) ?? [];
    return major ? Number(major) : undefined;
  }
}
