import { describePlace, type Place } from "../../../attempt/errors";
import { definesScorer } from "../../../attempt/file-roles";
import type { Layout } from "../../../attempt/layout";
import { describeStop } from "../accidents";
import { compile, type Compiled } from "../compile/compile";
import { placeIn } from "../compile/places";
import type { ChildStop } from "../protocol";
import { ChildStopped, type Sandbox } from "../node-child";
import { groupsOf } from "./find/groups";
import { testConfigIn } from "./find/test-config";
import type { TestFiles } from "./find/test-files";
import {
  PROVIDED,
  type Framework,
  type TestResult,
  type TestsInput,
  type TestsOutput,
} from "./protocol";

export const TESTS_SECONDS = 60;

const MISSES_SOMETHING = /is not (defined|a function)|of undefined|Invalid Chai property/;
const LOOKS_FOR_A_PAGE = /\b(?:typeof\s+|global(?:This)?\.)(window|document)\b/;

/** Why tests could not be run to their end. */
export interface Trouble {
  readonly message: string;
  readonly place?: Place;
}

/** An attempt compiled together with its tests. */
export class TestProgram {
  private constructor(
    readonly compiled: Compiled,
    private readonly input: Pick<TestsInput, "groups" | "settings" | "testSide">,
    private readonly plugIns: readonly string[],
    /** The framework, if nothing but the files' names spoke for it. */
    readonly guessed?: Framework,
  ) {}

  /**
   * Undefined if no file declares a test.
   * @throws Unloadable
   */
  static async of(layout: Layout, files: TestFiles): Promise<TestProgram | undefined> {
    if (files.tests.length === 0) return undefined;
    const config = testConfigIn(layout.folder);
    const all = [...files.tests, ...files.helpers, ...config.setUps];
    const compiled = await compile(layout, { files: all, provided: PROVIDED });
    const testSide = [...compiled.sources.keys()].filter((unit) =>
      all.includes(compiled.sources[unit].absolute),
    );
    const { groups, guessed } = groupsOf(compiled, files, config);
    return new TestProgram(
      compiled,
      { groups, settings: config.settings, testSide },
      config.plugIns,
      guessed,
    );
  }

  /** @throws ChildStopped */
  async run(
    sandbox: Sandbox,
    options: Pick<TestsInput, "swap" | "omit"> = {},
  ): Promise<TestsOutput> {
    const output = await sandbox.run<TestsOutput>("tests", this.compiled.program, {
      ...this.input,
      ...options,
    });
    return { ...output, results: output.results.map((result) => this.excused(result)) };
  }

  /** A test that fails here may be sound with a page, or with a plug-in that was not loaded. */
  private excused(result: TestResult): TestResult {
    const { error } = result;
    const { hasPage } = this.input.settings;
    const [plugIn] = this.plugIns;
    const place = error && (hasPage || plugIn) ? this.placeOf(result) : undefined;
    if (!error || error.kind === "unsupported" || !this.isTestFile(place?.file)) return result;
    const unsupported = (message: string): TestResult => ({
      ...result,
      error: { ...error, kind: "unsupported", message },
    });
    const page = hasPage && LOOKS_FOR_A_PAGE.exec(place?.text ?? "");
    if (page) return unsupported(`A browser's ${page[1]} is not supported here`);
    if (!plugIn || !MISSES_SOMETHING.test(error.message)) return result;
    return unsupported(
      `${error.message}. It may need "${plugIn}", and packages that a config loads are not supported here`,
    );
  }

  isTestSide(unit: number): boolean {
    return this.input.testSide.includes(unit);
  }

  isTestFile(path: string | undefined): boolean {
    return this.isTestSide(this.compiled.program.units.findIndex((unit) => unit.path === path));
  }

  /** The learner's other files that the tests import, directly or through each other. */
  get imported(): string[] {
    const { program, sources } = this.compiled;
    const reached = new Set(this.input.testSide);
    for (const unit of reached)
      for (const link of Object.values(program.units[unit].links))
        if (link.to === "unit" && !sources[link.unit].isPackage) reached.add(link.unit);
    return [...reached]
      .filter((unit) => !this.isTestSide(unit))
      .map((unit) => program.units[unit].path);
  }

  /** Whether the code under test takes a ball at a time, as far as its text tells. */
  get rollsBalls(): boolean {
    const { compiled, imported } = this;
    return compiled.sources.some(
      ({ text }, unit) =>
        (imported.length === 0 || imported.includes(compiled.program.units[unit].path)) &&
        definesScorer(text),
    );
  }

  /** Where a test failed. Failing that, the one line that has its title. */
  placeOf({ name, error }: Pick<TestResult, "name" | "error">): Place | undefined {
    const { program, sources } = this.compiled;
    const thrownAt = placeIn(error?.stack, this.compiled);
    if (thrownAt) return thrownAt;
    const titled = this.input.testSide.flatMap((unit) =>
      sources[unit].text
        .split(/\r?\n/)
        .flatMap((text, index) =>
          [...`"'\``].some((quote) => text.includes(quote + name + quote))
            ? [{ file: program.units[unit].path, line: index + 1, text: text.slice(0, 200) }]
            : [],
        ),
    );
    return titled.length === 1 ? titled[0] : undefined;
  }

  /** Why a file's tests could not even be declared. */
  describeBroken({ unit, error }: TestsOutput["broken"][number]): Trouble {
    const known = this.compiled.problems.get(error.message);
    if (known) return { message: known.message, place: known.place };
    const place = placeIn(error.stack, this.compiled) ?? {
      file: this.compiled.program.units[unit].path,
    };
    return {
      message: `The tests can't be loaded. At ${describePlace(place)}: ${error.message}`,
      place,
    };
  }

  /** The child knew only the number of the test that it was running, so a new one lists the titles. */
  async describeStop(stop: ChildStop, sandbox: Sandbox): Promise<Trouble> {
    if (stop.reason === "overtime")
      return { message: `The tests were still running after ${TESTS_SECONDS} s, the limit.` };
    const { message, place } = describeStop(stop, this.compiled, TESTS_SECONDS);
    if (stop.phase !== "step") return { message, place };
    const listed = await this.run(sandbox, { omit: "all" }).catch((error: unknown) => {
      if (!(error instanceof ChildStopped)) throw error;
    });
    const test = listed?.results[stop.at];
    return {
      place: place ?? (test && this.placeOf(test)),
      message: message.replace(/^The code in \S+/, () =>
        test ? `The test "${test.title}"` : "Code outside any one test",
      ),
    };
  }
}
