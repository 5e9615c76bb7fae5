import { Slot } from "../protocol";
import type { Realm } from "./realm";

/** A try gets at least half of this. */
const SPELL_MS = 200;
const MOST_ENDLESS = 10;

/** Runs guesses, any of which may throw, never return, or end the process. */
export class Tries {
  /** How many have had to be cut short. */
  endless = 0;
  private begun = 0;

  /** @param fatal the tries, by number, that ended an earlier child and are to be left out */
  constructor(
    private readonly realm: Realm,
    private readonly fatal: readonly number[],
  ) {}

  /** What the task gives for each item, leaving out those on which it fails or gives undefined. */
  each<Item, Result>(items: readonly Item[], task: (item: Item) => Result | undefined): Result[] {
    const results: (Result | undefined)[] = [];
    const first = this.begun;
    this.begun += items.length;
    let at = 0;
    // Setting a time limit costs more than most tries do, so one limit serves many.
    const spell = (): true => {
      const until = performance.now() + SPELL_MS / 2;
      for (; at < items.length && performance.now() < until; at++) {
        this.realm.guard.slots[Slot.at] = first + at;
        if (!this.fatal.includes(first + at)) results[at] = unlessItThrows(() => task(items[at]));
      }
      return true;
    };
    while (at < items.length && this.endless < MOST_ENDLESS) {
      const before = process.cpuUsage();
      if (this.realm.tryWithin(SPELL_MS, spell)) continue;
      // On a busy machine the time can run out on a try that hardly got to run.
      const { user, system } = process.cpuUsage(before);
      if ((user + system) / 1000 < SPELL_MS / 8) continue;
      this.endless++;
      at++;
    }
    return results.filter((result) => result !== undefined);
  }
}

export function unlessItThrows<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
