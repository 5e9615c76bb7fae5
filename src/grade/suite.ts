import type { Choices } from "../attempt/kata-json";
import type { Layout } from "../attempt/layout";
import { glanceAt } from "../attempt/read-text";
import type { Language } from "../languages/language";
import { locate } from "../languages/locate";
import type { Sandbox } from "../languages/sandbox";
import type { TestRunner, TestSuite } from "../languages/test-runner";
import type { Spec } from "../laws/specs";

/** An attempt's tests of both kinds, ready to run. */
export interface Suite extends TestSuite {
  readonly absolute: string;
  readonly language: Language;
  readonly layout: Layout;
  readonly spec: Spec;
}

/** One whose tests are code. */
export type CodeSuite = Suite & { readonly runner: TestRunner };

export const hasCode = (suite: Suite): suite is CodeSuite => suite.runner !== undefined;

export const testsNotRunIn = ({ name }: Language): string =>
  `The harness does not run or grade tests in ${name}, other than .feature files.`;

const DEFINES_STEPS = /cucumber|SpecFlow|Reqnroll|^\s*(Given|When)\s*[(/"']/im;

/** For a language whose tests are not run. Feature files need nothing of it. */
function featuresOnly({ features, tests }: Layout): TestSuite {
  const definesSteps = tests.some((file) => DEFINES_STEPS.test(glanceAt(file)));
  return { features, ownSteps: definesSteps ? {} : undefined, notes: [] };
}

/** The harness runs features only on the kata's steps, so it passes over those that have their own. */
function withRunnableFeatures(tests: TestSuite): TestSuite {
  const { features, ownSteps, notes } = tests;
  if (!ownSteps || features.length === 0) return tests;
  const why = "The features have steps of their own, so they were not run with the kata's steps.";
  const how = ownSteps.command && ` In the attempt's folder, run them with: ${ownSteps.command}`;
  return { ...tests, features: [], notes: [...notes, why + (how ?? "")] };
}

/**
 * The caller closes its runner.
 * @throws Unloadable
 */
export async function suiteOf(
  absolute: string,
  choices: Choices,
  sandbox: Sandbox,
): Promise<Suite> {
  const { language, layout } = locate(absolute, choices);
  const tests = (await language.tests?.(layout, sandbox)) ?? featuresOnly(layout);
  return {
    ...withRunnableFeatures(tests),
    absolute,
    language,
    layout,
    spec: choices.spec ?? "classic",
  };
}
