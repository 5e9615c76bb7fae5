import type { Spec } from "../laws/specs";
import type { Choices } from "../attempt/kata-json";
import { layoutOf, type Layout } from "../attempt/layout";
import { testFilesOf, type TestFiles } from "../languages/node/tests/find/test-files";
import { TestProgram } from "../languages/node/tests/test-program";

/** An attempt's tests of both kinds, ready to run. */
export interface Suite {
  readonly absolute: string;
  readonly layout: Layout;
  readonly spec: Spec;
  readonly files: TestFiles;
  /** Those that are code, if there are any. */
  readonly tests?: TestProgram;
}

/** @throws Unloadable */
export async function suiteOf(absolute: string, choices: Choices): Promise<Suite> {
  const layout = layoutOf(absolute, choices);
  const files = testFilesOf(layout);
  const tests = await TestProgram.of(layout, files);
  return { absolute, layout, spec: choices.spec ?? "classic", files, tests };
}
