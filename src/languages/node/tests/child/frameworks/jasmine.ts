// The real Jasmine. Jest's words are put in terms of it too.
import type { JasmineResult, JasmineSuite } from "jasmine-core/lib/jasmine-core/jasmine.js";
import { watchedWords, type Body, type RunnerWords } from "../watched-words";
import type { GroupRun, RunGroup } from "./framework";
import { FILLER, allowingEmptyBlocks } from "./jasmine-words";

/** @param declare loads the files, given Jasmine's words */
export async function runOnJasmine(
  { settings, run, kits }: GroupRun,
  declare: (words: RunnerWords) => void,
): Promise<void> {
  // Jasmine listens to the process for stray errors. The job does that for every framework.
  const nothing = (): [] => [];
  Object.assign(run.realm.global.process as object, {
    listeners: nothing,
    removeListener: nothing,
    removeAllListeners: nothing,
    versions: { node: process.versions.node },
  });
  const { jasmineRequire } = kits.get("jasmine");
  const jasmine = jasmineRequire.core(jasmineRequire);
  const env = jasmine.getEnv({ suppressLoadErrors: true });
  jasmine.DEFAULT_TIMEOUT_INTERVAL = Number(settings.timeout) || jasmine.DEFAULT_TIMEOUT_INTERVAL;
  declare(watchedWords(jasmineRequire.interface(jasmine, env), run, true));

  const numbers = new Map<string, number>();
  const enter = ({ id, children, description }: JasmineSuite, outer: string[]): void => {
    if (children) children.forEach((child) => enter(child, [...outer, description]));
    else if (description !== FILLER) numbers.set(id, run.add([...outer, description]));
  };
  env.topSuite().children!.forEach((child) => enter(child, []));

  let isHookReported = false;
  const specDone = ({ id, status, failedExpectations: [first] }: JasmineResult): void => {
    if (!numbers.has(id)) return;
    // Jasmine says only that a beforeAll failed. The learner needs to see how.
    isHookReported = Boolean(first?.message.startsWith("Not run because a beforeAll"));
    const counted = status === "passed" || status === "failed" ? status : "skipped";
    run.end(numbers.get(id)!, counted, isHookReported ? (run.lastThrown ?? first) : first);
  };
  const blockDone = ({ fullName, failedExpectations: [first] }: JasmineResult): void => {
    if (first && !isHookReported) run.failOutside(fullName ?? "Outside any describe()", first);
  };
  env.addReporter({
    specStarted: ({ id }) => numbers.has(id) && run.start(numbers.get(id)!),
    specDone,
    suiteDone: blockDone,
    jasmineDone: blockDone,
  });
  // Without a seed Jasmine draws one, and every test would seem to have drawn by chance.
  env.configure({ random: false, seed: 1, specFilter: ({ id }) => !run.omits(numbers.get(id)!) });
  await env.execute();
}

export const runGroup: RunGroup = (given) =>
  runOnJasmine(given, (words) => {
    const spying = (owner: RunnerWords, names: string[]): void =>
      names.forEach((name) => (owner[name] = given.run.spying(owner[name] as Body)));
    spying(words, ["spyOn", "spyOnProperty", "spyOnAllFunctions"]);
    spying(words.jasmine as RunnerWords, ["createSpy", "createSpyObj"]);
    given.loader.load(given.settings.allowsEmptyBlocks ? allowingEmptyBlocks(words) : words);
  });
