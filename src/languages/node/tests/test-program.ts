import { describePlace, type Place } from "../../../attempt/errors";
import type { Layout } from "../../../attempt/layout";
import type { Address } from "../../../fit/members";
import type { WatchedUse } from "../../../fit/trial";
import { NO_TEST, TESTS_SECONDS, TestsStopped } from "../../test-runner";
import type { TestResult, TestRunner, TestsOutput, Trouble } from "../../test-runner";
import { describeStop } from "../accidents";
import { compile, type Compiled } from "../compile/compile";
import { placeIn } from "../compile/places";
import { ChildStopped, type NodeChild } from "../node-child";
import type { ChildStop } from "../protocol";
import { groupsOf } from "./find/groups";
import { testConfigIn } from "./find/test-config";
import type { TestFiles } from "./find/test-files";
import { PROVIDED, type ChildTestsOutput, type Framework, type TestsInput } from "./protocol";

const DEFINES_FUNCTION = /(function|const|let|var)\s+bowlingScore\b|exports\.bowlingScore\s*=/;
const MISSES_SOMETHING = /is not (defined|a function)|of undefined|Invalid Chai property/;
const LOOKS_FOR_A_PAGE = /\b(?:typeof\s+|global(?:This)?\.)(window|document)\b/;

/** An attempt compiled together with its tests. */
export class TestProgram implements TestRunner {
  private constructor(
    private readonly compiled: Compiled,
    private readonly child: NodeChild,
    private readonly input: Pick<TestsInput, "groups" | "settings" | "testSide">,
    private readonly plugIns: readonly string[],
    /** The framework, if nothing but the files' names spoke for it. */
    private readonly guessed?: Framework,
  ) {}

  /**
   * Undefined if no file declares a test.
   * @throws Unloadable
   */
  static async of(
    layout: Layout,
    files: TestFiles,
    child: NodeChild,
  ): Promise<TestProgram | undefined> {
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
      child,
      { groups, settings: config.settings, testSide },
      config.plugIns,
      guessed,
    );
  }

  get guess(): string | undefined {
    const name = this.guessed === "jest" ? "Jest" : "Jasmine";
    return (
      this.guessed && `No package.json names a test runner, so the tests ran as ${name} runs them.`
    );
  }

  get interviewFunction(): Address | undefined {
    const { sources, program } = this.compiled;
    const unit = program.units.find(
      (_, index) => !this.isTestSide(index) && DEFINES_FUNCTION.test(sources[index].text),
    );
    const from = unit?.declares.includes("bowlingScore") ? "declared" : "exports";
    return unit && [unit.path, from, "bowlingScore"];
  }

  async run(options: Parameters<TestRunner["run"]>[0] = {}): Promise<TestsOutput> {
    const { results, hasOnly, broken, printed } = await this.inChild(options).catch(
      (error: unknown) => {
        throw error instanceof ChildStopped ? this.stopped(error.stop) : error;
      },
    );
    return {
      results: results.map((result) => this.excused(result)),
      hasOnly,
      broken: broken.map((file) => this.describeBroken(file)),
      printed,
    };
  }

  /** @throws ChildStopped */
  async watch(address: Address): Promise<WatchedUse[]> {
    return (await this.inChild({ watch: address })).watchedUses;
  }

  private inChild(options: Pick<TestsInput, "swap" | "watch" | "omit">): Promise<ChildTestsOutput> {
    return this.child.run("tests", this.compiled.program, { ...this.input, ...options });
  }

  private stopped(stop: ChildStop): TestsStopped {
    const isInTest = stop.phase === "step" && stop.at !== NO_TEST;
    const test = { number: stop.at, isEndless: stop.reason === "hang" };
    return new TestsStopped(() => this.describeStop(stop), isInTest ? test : undefined);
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

  private isTestSide(unit: number): boolean {
    return this.input.testSide.includes(unit);
  }

  isTestFile(path: string | undefined): boolean {
    return this.isTestSide(this.compiled.program.units.findIndex((unit) => unit.path === path));
  }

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
  private describeBroken({
    unit,
    error,
  }: ChildTestsOutput["broken"][number]): TestsOutput["broken"][number] {
    const file = this.compiled.program.units[unit].path;
    const known = this.compiled.problems.get(error.message);
    if (known) return { file, message: known.message, place: known.place };
    const place = placeIn(error.stack, this.compiled) ?? { file };
    const message = `The tests can't be loaded. At ${describePlace(place)}: ${error.message}`;
    return { file, message, place };
  }

  /** The child knew only the number of the test that it was running, so a new one lists the titles. */
  private async describeStop(stop: ChildStop): Promise<Trouble> {
    if (stop.reason === "overtime")
      return { message: `The tests were still running after ${TESTS_SECONDS} s, the limit.` };
    const { message, place } = describeStop(stop, this.compiled, TESTS_SECONDS);
    if (stop.phase !== "step") return { message, place };
    const listed = await this.inChild({ omit: "all" }).catch((error: unknown) => {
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
