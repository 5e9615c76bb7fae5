import { describePlace, type Place } from "../runner/errors";
import { holdsOnlyTests, holdsTests } from "../runner/find/file-roles";
import type { Layout } from "../runner/find/layout";
import { LARGEST_FILE_BYTES, statOf } from "../runner/find/list-files";
import { readText } from "../runner/find/read-text";
import { describeStop } from "../runner/node/accidents";
import { compile, type Compiled } from "../runner/node/compile/compile";
import { placeIn } from "../runner/node/compile/places";
import type { ChildStop } from "../runner/node/protocol";
import type { Sandbox } from "../runner/node/sandbox";
import { PROVIDED, type TestError, type TestsInput, type TestsOutput } from "./protocol";

export const TESTS_SECONDS = 60;
const SETS_UP = /^(beforeEach|afterEach|before|beforeAll)\(|\b(global|globalThis)\.\w+\s*=/m;

/** An attempt compiled together with its tests. */
export class TestProgram {
  private constructor(
    readonly compiled: Compiled,
    private readonly units: Pick<TestsInput, "files" | "testSide">,
  ) {}

  /**
   * Undefined if the attempt has no tests.
   * @throws Unloadable
   */
  static async of(layout: Layout): Promise<TestProgram | undefined> {
    const amongSources = layout.isFile
      ? []
      : layout.sources.filter(
          (file) =>
            (statOf(file)?.size ?? 0) < LARGEST_FILE_BYTES && holdsOnlyTests(readText(file)),
        );
    const testFiles = [...layout.tests, ...amongSources];
    if (testFiles.length === 0) return undefined;
    const compiled = await compile(layout, { files: testFiles, provided: PROVIDED });
    const testSide = [...compiled.sources.keys()].filter((unit) =>
      testFiles.includes(compiled.sources[unit].absolute),
    );
    const textOf = (unit: number): string => compiled.sources[unit].text;
    // Any other file on the tests' side is a helper, and runs only if a test uses it.
    const tests = testSide.filter(
      (unit) => holdsTests(textOf(unit)) || /\b(describe|it|test)\s*[.(]/.test(textOf(unit)),
    );
    const setUps = testSide.filter((unit) => !tests.includes(unit) && SETS_UP.test(textOf(unit)));
    return tests.length > 0
      ? new TestProgram(compiled, { testSide, files: [...setUps, ...tests] })
      : undefined;
  }

  /** @throws ChildStopped */
  run(
    sandbox: Sandbox,
    options: Pick<TestsInput, "swap" | "omit" | "stopAt"> = {},
  ): Promise<TestsOutput> {
    return sandbox.run("tests", this.compiled.program, { ...this.units, ...options });
  }

  isTestSide(unit: number): boolean {
    return this.units.testSide.includes(unit);
  }

  placeOf({ stack }: TestError): Place | undefined {
    return placeIn(stack, this.compiled);
  }

  /** Why a file's tests could not even be declared. */
  describeBroken({ unit, error }: TestsOutput["broken"][number]): {
    message: string;
    place?: Place;
  } {
    const known = this.compiled.problems.get(error.message);
    if (known) return { message: known.message, place: known.place };
    const place = this.placeOf(error) ?? { file: this.compiled.program.units[unit].path };
    return {
      message: `The tests can't be loaded. At ${describePlace(place)}: ${error.message}`,
      place,
    };
  }

  describeStop(stop: ChildStop): { message: string; place?: Place } {
    if (stop.reason === "overtime")
      return { message: `The tests were still running after ${TESTS_SECONDS} s, the limit.` };
    const { message, place } = describeStop(stop, this.compiled, TESTS_SECONDS);
    return {
      place,
      message:
        stop.phase === "load"
          ? message
          : message.replace(/^(The code|A chain of promises) in \S+/, `Test number ${stop.at + 1}`),
    };
  }
}
