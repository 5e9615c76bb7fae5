import { writeSync } from "node:fs";
import { PHASES, Slot, type ChildStop } from "../protocol";

/** Tells the parent why and where, then ends the process in a way that no `catch` can stop. */
export function reportAndDie(
  slots: Int32Array,
  reason: ChildStop["reason"],
  stack?: string,
  text?: string,
): never {
  const phase = PHASES[slots[Slot.phase]];
  const stop: ChildStop = {
    reason,
    phase,
    unit: slots[Slot.unit],
    at: slots[Slot.at],
    stack,
    text,
  };
  try {
    writeSync(1, `\n${JSON.stringify(stop)}\n`);
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
  throw new Error("The process outlived its own kill.");
}
