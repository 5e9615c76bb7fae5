import { runOnOwnCode } from "../../../src/grade/own-tests";
import { NO_TEST } from "../../../src/languages/test-runner";
import { suiteOf } from "../../../src/grade/suite";
import { sharedSandbox } from "../../scorers";
import { JASMINE } from "./jasmine";
import { JEST } from "./jest";
import { MOCHA } from "./mocha";
import { NODE_TEST } from "./node-test";
import { VITEST } from "./vitest";

export const PROJECTS = {
  mocha: MOCHA,
  Jasmine: JASMINE,
  Jest: JEST,
  Vitest: VITEST,
  "node:test": NODE_TEST,
};

/** What a test's title says of its result. */
export const statusIn = (title: string): string =>
  /\((red|skipped|unsupported)\)$/.exec(title)?.[1].replace("red", "failed") ?? "passed";

export async function runInHarness(folder: string) {
  const sandbox = sharedSandbox();
  sandbox.begin(60);
  const suite = await suiteOf(folder, {}, sandbox);
  const { results } = await suite.runner.run();
  const statuses: [string, string][] = results
    .filter(({ number }) => number !== NO_TEST)
    .map(({ name, status, error }) => [name, error?.kind === "unsupported" ? error.kind : status]);
  return { statuses, overall: async () => (await runOnOwnCode(suite, sandbox)).status };
}
