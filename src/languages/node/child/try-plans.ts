// Runs plans that are only guesses. Any of them may throw, never return, or end the process.
import type { Address } from "../../../fit/members";
import type { Plan } from "../../../fit/plan";
import { replyFor } from "../../play-batch";
import type { Reply } from "../../../laws/observation";
import { unitAt } from "../program";
import { Slot } from "../protocol";
import type { Job } from "./job";
import { Realm, stackOf, textOf } from "./realm";
import { Caller } from "./steps";

/** A plan gets at least half of this. */
const SPELL_MS = 200;
/** No more than this are the sample games of one way. More are a search among ways. */
const MOST_SAMPLES = 25;
/** How many plans may be waited for. A search must get past a few wrong guesses. */
const MOST_ENDLESS = { samples: 3, search: 10 };

/** Undefined for a plan that did not finish. */
export type Tried = Reply | { readonly kind: "threw"; text: string; stack?: string } | undefined;

const scorerOf = (plan: Plan): Address => plan.find((step) => "address" in step)!.address;

export const tryPlans: Job<readonly Plan[], Tried[]> = (plans, program, guard) => {
  const isSearch = plans.length > MOST_SAMPLES;
  const mostEndless = isSearch ? MOST_ENDLESS.search : MOST_ENDLESS.samples;
  let realm = new Realm(guard);
  const tried: Tried[] = plans.map(() => undefined);

  function callerFor(scorer: Address): Caller {
    try {
      return new Caller(program, realm, scorer);
    } catch {
      // Some code can run only once in a context, as when it defines a fixed property on Array.
      realm = new Realm(guard);
      return new Caller(program, realm, scorer);
    }
  }

  function answerTo([, ...steps]: Plan): Tried {
    guard.slots[Slot.unit] = unitAt(scorerOf(steps), program);
    try {
      return replyFor(callerFor(scorerOf(steps)).run(steps, {}));
    } catch (error) {
      // A stack costs more than a plan, and no report shows one from a search.
      return { kind: "threw", text: textOf(error), stack: isSearch ? undefined : stackOf(error) };
    }
  }

  let [at, endless] = [0, 0];
  // Setting a time limit costs more than most plans do, so one limit serves many.
  const spell = (): true => {
    const until = performance.now() + SPELL_MS / 2;
    for (; at < plans.length && performance.now() < until; at++) {
      guard.slots[Slot.at] = at;
      tried[at] = answerTo(plans[at]);
    }
    return true;
  };
  while (at < plans.length && endless < mostEndless) {
    const before = process.cpuUsage();
    if (realm.tryWithin(SPELL_MS, spell)) continue;
    // On a busy machine the time can run out on a plan that hardly got to run.
    const { user, system } = process.cpuUsage(before);
    if ((user + system) / 1000 < SPELL_MS / 8) continue;
    endless++;
    at++;
  }
  return tried;
};
