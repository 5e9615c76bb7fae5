// Tries calls, and watches the attempt's own tests, for `fit`. Nothing that goes wrong here is held against the code.
import { Unloadable } from "../../attempt/errors";
import type { Layout } from "../../attempt/layout";
import type { Address } from "../../fit/members";
import type { Plan } from "../../fit/plan";
import type { Answer, WatchedUse, Trial } from "../../fit/trial";
import { setDeadline } from "../deadline";
import { browserMissed } from "./accidents";
import type { Tried } from "./child/try-plans";
import type { Compiled } from "./compile/compile";
import { placeIn } from "./compile/places";
import { ChildStopped, type NodeChild } from "./node-child";
import { testSuiteOf, type NodeTestSuite } from "./tests/test-suite";

/** How often the plans of one list may end the child before the rest are given up. */
const MOST_FATAL = 3;
const WATCH_SECONDS = 5;
const STOPPED: Answer = { kind: "stopped" };

const isOwnAccident = (error: unknown): error is ChildStopped =>
  error instanceof ChildStopped && error.stop.reason !== "overtime";

function answerOf(tried: Tried, compiled: Compiled): Answer {
  if (typeof tried === "number" || tried?.kind === "value") return tried;
  if (tried?.kind !== "threw") return STOPPED;
  const { text, stack } = tried;
  const place = placeIn(stack, compiled);
  return {
    kind: "thrown",
    text,
    place,
    problem: compiled.problems.get(text) ?? browserMissed(text, place),
  };
}

export function trialIn(layout: Layout, compiled: Compiled, child: NodeChild): Trial {
  async function run(plans: readonly Plan[], fatal: number = 0): Promise<Answer[]> {
    if (plans.length === 0 || fatal === MOST_FATAL) return plans.map(() => STOPPED);
    try {
      const tried = await child.run<Tried[]>("tryPlans", compiled.program, plans);
      return tried.map((each) => answerOf(each, compiled));
    } catch (error) {
      if (!isOwnAccident(error)) throw error;
      const at = Math.min(error.stop.at, plans.length - 1);
      const others = await run(plans.toSpliced(at, 1), fatal + 1);
      return others.toSpliced(at, 0, STOPPED);
    }
  }

  let suite: Promise<NodeTestSuite> | undefined;
  async function watch(address: Address): Promise<WatchedUse[]> {
    const lift = setDeadline(WATCH_SECONDS, () => child.end("discarded"));
    try {
      const { runner } = await (suite ??= testSuiteOf(layout, child));
      return (await runner?.watch(address)) ?? [];
    } catch (error) {
      if (isOwnAccident(error) || error instanceof Unloadable) return [];
      throw error;
    } finally {
      lift();
    }
  }

  const watched = new Map<Address, Promise<WatchedUse[]>>();
  return {
    run: (plans) => run(plans),
    async watchTests({ kind, address }) {
      if (kind !== "module" && !watched.has(address)) watched.set(address, watch(address));
      return (await watched.get(address)) ?? [];
    },
  };
}
