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
import { unitsImportedBy } from "../program";
import type { ChildStop } from "../protocol";
import { placesWhere } from "../source-lines";
import { mayUseOurFastCheck } from "./config/fast-check";
import type { Project } from "./config/project";
import { testConfigOf, type TestConfig } from "./config/test-config";
import { groupsOf } from "./find/groups";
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
    private readonly input: Pick<TestsInput, "groups" | "testSide" | "fastCheck">,
    private readonly config: TestConfig,
    /** The framework, if nothing but the files' names spoke for it. */
    private readonly guessed?: Framework,
  ) {}

  /** @throws Unloadable */
  static async of(
    layout: Layout,
    project: Project,
    files: TestFiles,
    child: NodeChild,
  ): Promise<TestProgram> {
    const config = await testConfigOf(project);
    const all = [...files.tests, ...files.helpers, ...config.setUps];
    const provided = PROVIDED.filter(
      (name) => name !== "fast-check" || mayUseOurFastCheck(project),
    );
    const compiled = await compile(layout, { files: all, provided, shared: PROVIDED });
    const testSide = [...compiled.sources.keys()].filter((unit) =>
      all.includes(compiled.sources[unit].absolute),
    );
    const { groups, guessed } = groupsOf(compiled, files, config);
    const link = compiled.program.units.map(({ links }) => links["fast-check"]).find(Boolean);
    const fastCheck = link?.to === "unit" ? link.unit : undefined;
    return new TestProgram(compiled, child, { groups, testSide, fastCheck }, config, guessed);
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
      results: results.map((result) => {
        const message = this.excuseFor(result);
        return message
          ? { ...result, error: { ...result.error!, kind: "unsupported", message } }
          : result;
      }),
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

  /** Why a test that fails here may be sound in its own project. */
  private excuseFor(result: TestResult): string | undefined {
    const { error } = result;
    const { leftOut, hasUnknownTimeout } = this.config;
    if (!error || error.kind === "unsupported") return undefined;
    if (error.kind === "timeout" && hasUnknownTimeout)
      return "It needs more than the usual time, and only running the config would tell its limit";
    const place = this.placeOf(result);
    if (!this.isTestFile(place?.file)) return undefined;
    const hasPage = this.input.groups.some(({ settings }) => settings.hasPage);
    const page = hasPage && LOOKS_FOR_A_PAGE.exec(place?.text ?? "");
    if (page) return `A browser's ${page[1]} is not supported here`;
    const isMissing = leftOut && MISSES_SOMETHING.test(error.message);
    return isMissing ? `${error.message}. It may need ${leftOut}` : undefined;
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
      for (const other of unitsImportedBy(program.units[unit]))
        if (!sources[other].isPackage) reached.add(other);
    return [...reached]
      .filter((unit) => !this.isTestSide(unit))
      .map((unit) => program.units[unit].path);
  }

  placeOf({ name, error }: Pick<TestResult, "name" | "error">): Place | undefined {
    const { program, sources } = this.compiled;
    const thrownAt = placeIn(error?.stack, this.compiled);
    if (thrownAt) return thrownAt;
    const hasTitle = (line: string): boolean =>
      ['"', "'", "`"].some((quote) => line.includes(quote + name + quote));
    const titled = this.input.testSide.flatMap((unit) =>
      placesWhere({ file: program.units[unit].path, text: sources[unit].text }, hasTitle),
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
    const { cause, message, place } = describeStop(stop, this.compiled, TESTS_SECONDS);
    // Its advice of a larger --timeout holds only for a check.
    if (stop.phase === "load" && stop.reason === "hang") return { message: `${cause}.`, place };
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
