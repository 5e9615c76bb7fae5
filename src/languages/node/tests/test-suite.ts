import type { Layout } from "../../../attempt/layout";
import type { TestSuite } from "../../test-runner";
import type { NodeChild } from "../node-child";
import { Project } from "./config/project";
import { testFilesOf } from "./find/test-files";
import { TestProgram } from "./test-program";

export interface NodeTestSuite extends TestSuite {
  readonly runner?: TestProgram;
}

/**
 * Finds an attempt's tests, and compiles them.
 * @throws Unloadable
 */
export async function testSuiteOf(layout: Layout, child: NodeChild): Promise<NodeTestSuite> {
  const project = new Project(layout.folder);
  const files = testFilesOf(layout, project);
  const { tests, features, ownSteps, notes } = files;
  const runner = tests.length > 0 ? await TestProgram.of(layout, project, files, child) : undefined;
  return { runner, features, ownSteps, notes };
}
