// The job that runs a learner's tests in the child: on their own code, or with one export swapped.
import type { Job } from "../../child/job";
import { Realm } from "../../child/realm";
import type { Program } from "../../program";
import { NO_TEST } from "../../../test-runner";
import type { Framework, TestsInput, ChildTestsOutput } from "../protocol";
import { Slot } from "../../protocol";
import type { RunGroup } from "./frameworks/framework";
import { Kits } from "./kits";
import { GroupLoader, defineGlobals } from "./load-group";
import { realTimers } from "./real-timers";
import { TestRun } from "./test-run";

const PULSE_MS = 50;
const LATE_MS = 2000;

/** Each is loaded on first use, and stays loaded. */
const FRAMEWORKS: Record<Framework, () => Promise<{ runGroup: RunGroup }>> = {
  mocha: () => import("./frameworks/mocha.js"),
  jasmine: () => import("./frameworks/jasmine.js"),
  vitest: () => import("./frameworks/vitest.js"),
  jest: () => import("./frameworks/jest.js"),
  node: () => import("./frameworks/node-test.js"),
};

/** A group's context serves its runs on every fault, since loading the kits costs more than a run. */
const contexts = new WeakMap<Program, { realm: Realm; kits: Kits }[]>();

export const job: Job<TestsInput, ChildTestsOutput> = async (input, program, guard) => {
  const run = new TestRun(input);
  const broken: ChildTestsOutput["broken"][number][] = [];
  const kept = contexts.get(program) ?? [];
  if (input.swap) contexts.set(program, kept);

  const onTimerError = (error: unknown): void => {
    run.noteThrown(error);
    if (run.interrupt) run.interrupt(error);
    else run.failOutside("A timer, after its test had ended", error);
  };
  const rejections = new Set<unknown>();
  const onRejection = (reason: unknown): void => void rejections.add(reason);
  process.on("unhandledRejection", onRejection);
  // Waiting is no hang: a test that waits too long meets its framework's own limit.
  const pulse = setInterval(() => guard.pulse(), PULSE_MS);
  try {
    for (const [index, group] of input.groups.entries()) {
      const realm = kept[index]?.realm ?? new Realm(guard);
      const { kits } = (kept[index] ??= { realm, kits: new Kits(realm) });
      const timers = realTimers(onTimerError);
      defineGlobals(timers.words, realm, program);
      [run.realm, realm.printed, guard.slots[Slot.at]] = [realm, run.printed, NO_TEST];
      const loader = new GroupLoader(group, input, program, kits, run);
      const { runGroup } = await FRAMEWORKS[group.framework]();
      run.selection = group.settings.selection;
      try {
        await runGroup({ group, settings: group.settings, run, kits, loader });
        // Node's runner fails a file for an assertion that comes after its test has ended.
        if (group.framework === "node" && !input.swap) await timers.runOut(LATE_MS);
      } finally {
        timers.dropAll();
      }
      broken.push(...loader.broken);
      if (!input.swap) delete kept[index];
    }
    // Node tells of a rejection only once the promises under way have run out.
    await new Promise(setImmediate);
    for (const reason of rejections) run.failOutside("A promise that nothing waits for", reason);
  } finally {
    clearInterval(pulse);
    process.off("unhandledRejection", onRejection);
  }
  const { results, hasOnly, printed, watchedUses } = run;
  return { results, hasOnly, broken, printed, watchedUses };
};
