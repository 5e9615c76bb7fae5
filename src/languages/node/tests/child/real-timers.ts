import { setTimeout as pause } from "node:timers/promises";
import type { Body, RunnerWords } from "./watched-words";

const LOOK_MS = 5;

/** Timers that work, unlike a scorer's, and ways to wait for those that are left, or to drop them. */
export function realTimers(onError: (error: unknown) => void): {
  words: RunnerWords;
  /** Waits for all but intervals. */
  runOut(mostMs: number): Promise<void>;
  dropAll(): void;
} {
  const drops: (() => void)[] = [];
  const pending = new Set<unknown>();
  const tracked =
    <Timer>(start: (task: () => void, delay?: number) => Timer, clear: (timer: Timer) => void) =>
    (task: Body, delay?: number, ...args: unknown[]): Timer => {
      const timer = start(() => {
        pending.delete(timer);
        try {
          task(...args);
        } catch (error) {
          onError(error);
        }
      }, delay);
      drops.push(() => clear(timer));
      if (start !== (setInterval as unknown)) pending.add(timer);
      return timer;
    };
  const forgetting =
    <Timer>(clear: (timer: Timer) => void) =>
    (timer: Timer): void => {
      pending.delete(timer);
      clear(timer);
    };
  const immediately = tracked((task) => setImmediate(task), clearImmediate);
  return {
    words: {
      setTimeout: tracked<NodeJS.Timeout>(setTimeout, clearTimeout),
      setInterval: tracked<NodeJS.Timeout>(setInterval, clearInterval),
      setImmediate: (task: Body, ...args: unknown[]) => immediately(task, 0, ...args),
      clearTimeout: forgetting<NodeJS.Timeout>(clearTimeout),
      clearInterval,
      clearImmediate: forgetting(clearImmediate),
    },
    async runOut(mostMs) {
      for (let waited = 0; pending.size > 0 && waited < mostMs; waited += LOOK_MS)
        await pause(LOOK_MS);
    },
    dropAll: () => drops.forEach((drop) => drop()),
  };
}
