// The real Jasmine. Jest's and node:test's words are put in terms of it too.
import type { JasmineResult, JasmineSuite } from "jasmine-core/lib/jasmine-core/jasmine.js";
import { watchedWords, type Body, type Words } from "../watched-words";
import type { GroupRun, RunGroup } from "./framework";
import { FILLER } from "./jasmine-words";

const STATUSES = { passed: "passed", failed: "failed" } as const;

/** @param declare loads the files, given Jasmine's words */
export async function runOnJasmine(
  { settings, run, kits }: GroupRun,
  declare: (words: Words) => void,
): Promise<void> {
  // Jasmine listens to the process for stray errors. The job does that for every framework.
  const nothing = (): [] => [];
  Object.assign(run.realm.global.process as object, {
    ...{ listeners: nothing, removeListener: nothing, removeAllListeners: nothing },
    versions: { node: process.versions.node },
  });
  const { jasmineRequire } = kits.get("jasmine");
  const jasmine = jasmineRequire.core(jasmineRequire);
  const env = jasmine.getEnv({ suppressLoadErrors: true });
  jasmine.DEFAULT_TIMEOUT_INTERVAL = settings.timeoutMs ?? jasmine.DEFAULT_TIMEOUT_INTERVAL;
  declare(watchedWords(jasmineRequire.interface(jasmine, env), run, true));

  const numbers = new Map<string, number>();
  const enter = ({ id, children, description }: JasmineSuite, outer: string[]): void => {
    if (children) children.forEach((child) => enter(child, [...outer, description]));
    else if (description !== FILLER) numbers.set(id, run.add([...outer, description]));
  };
  env.topSuite().children!.forEach((child) => enter(child, []));

  const blockDone = ({ fullName, failedExpectations: [first] }: JasmineResult): void =>
    first && run.failOutside(fullName ?? "Outside any describe()", first);
  env.addReporter({
    specStarted: ({ id }) => numbers.has(id) && run.start(numbers.get(id)!),
    specDone: ({ id, status, failedExpectations: [first] }) =>
      numbers.has(id) &&
      run.end(numbers.get(id)!, STATUSES[status as keyof typeof STATUSES] ?? "skipped", first),
    suiteDone: blockDone,
    jasmineDone: blockDone,
  });
  env.configure({ random: false, specFilter: ({ id }) => !run.omits(numbers.get(id)!) });
  await env.execute();
}

export const runGroup: RunGroup = (given) =>
  runOnJasmine(given, (words) => {
    const spying = (owner: Words, names: string[]): void =>
      names.forEach((name) => (owner[name] = given.run.spying(owner[name] as Body)));
    spying(words, ["spyOn", "spyOnProperty", "spyOnAllFunctions"]);
    spying(words.jasmine as Words, ["createSpy", "createSpyObj"]);
    given.loader.load(words);
  });
