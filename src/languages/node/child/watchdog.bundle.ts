// A thread beside the learner's code: nothing on the same thread can interrupt an endless loop.
import { workerData } from "node:worker_threads";
import { MEMORY_LIMIT_MB, PHASES, Slot } from "../protocol";
import { reportAndDie } from "./last-words";

const TICK_MS = 20;
const { slots, parent } = workerData as { slots: Int32Array; parent: number };

function isOrphan(): boolean {
  try {
    // Windows keeps reporting a dead parent's id, so ask whether it is still there.
    process.kill(parent, 0);
    return process.ppid !== parent;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

const sleeper = new Int32Array(new SharedArrayBuffer(4));
let lastSeen = "";
// Counted in ticks, not by the clock, so that a suspended laptop is no stall.
let stalledTicks = 0;
let megabytesBeforeCall = 0;
for (;;) {
  Atomics.wait(sleeper, 0, 0, TICK_MS);
  const isIdle = PHASES[Atomics.load(slots, Slot.phase)] === "idle";
  const seen = `${Atomics.load(slots, Slot.at)} ${Atomics.load(slots, Slot.pulse)}`;
  stalledTicks = isIdle || seen !== lastSeen ? 0 : stalledTicks + 1;
  lastSeen = seen;
  if (isOrphan()) reportAndDie(slots, "crash");
  if (isIdle) continue;
  if (stalledTicks === 0) megabytesBeforeCall = slots[Slot.megabytes];
  slots[Slot.megabytes] = process.memoryUsage.rss() / 2 ** 20;
  if (slots[Slot.megabytes] > MEMORY_LIMIT_MB)
    reportAndDie(slots, megabytesBeforeCall > MEMORY_LIMIT_MB / 2 ? "hoard" : "memory");
  const patienceMs = slots[Slot.patienceMs];
  if (stalledTicks * TICK_MS >= patienceMs)
    reportAndDie(slots, "hang", undefined, String(patienceMs / 1000));
}
