import { runOnOwnCode } from "../../../src/grade/own-tests";
import { NO_TEST } from "../../../src/languages/node/tests/protocol";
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
  const [sandbox, suite] = [sharedSandbox(), await suiteOf(folder, {})];
  sandbox.begin(60);
  const { results } = await suite.tests.run(sandbox);
  const statuses: [string, string][] = results
    .filter(({ number }) => number !== NO_TEST)
    .map(({ name, status, error }) => [name, error?.kind === "unsupported" ? error.kind : status]);
  return { statuses, overall: async () => (await runOnOwnCode(suite, sandbox)).status };
}
