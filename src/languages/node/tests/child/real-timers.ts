import type { Body, RunnerWords } from "./watched-words";

/** Timers that work, unlike a scorer's, and a way to drop those that are left. */
export function realTimers(onError: (error: unknown) => void): {
  words: RunnerWords;
  dropAll(): void;
} {
  const drops: (() => void)[] = [];
  const tracked =
    <Timer>(start: (task: () => void, delay?: number) => Timer, clear: (timer: Timer) => void) =>
    (task: Body, delay?: number, ...args: unknown[]): Timer => {
      const timer = start(() => {
        try {
          task(...args);
        } catch (error) {
          onError(error);
        }
      }, delay);
      drops.push(() => clear(timer));
      return timer;
    };
  const immediately = tracked((task) => setImmediate(task), clearImmediate);
  return {
    words: {
      setTimeout: tracked<NodeJS.Timeout>(setTimeout, clearTimeout),
      setInterval: tracked<NodeJS.Timeout>(setInterval, clearInterval),
      setImmediate: (task: Body, ...args: unknown[]) => immediately(task, 0, ...args),
      clearTimeout,
      clearInterval,
      clearImmediate,
    },
    dropAll: () => drops.forEach((drop) => drop()),
  };
}
