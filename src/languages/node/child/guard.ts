import { Worker } from "node:worker_threads";
import { bundlePath } from "../../package-root";
import { PHASES, Slot, type Incident, type Phase, type ChildStop } from "../protocol";
import { reportAndDie } from "./last-words";

/** The child's side of the watchdog: says what is being run, and collects incidents. */
export class Guard {
  /** Its first slot is the position within a job, written directly by hot loops. */
  readonly slots = new Int32Array(new SharedArrayBuffer(4 * Slot.count));
  readonly incidents = new Map<Incident["kind"], Incident>();
  /** Set once learner code holds something of this process that outlives its context. */
  tainted = false;
  /** While the scorer is being looked for, code runs that may be no part of it. */
  isSearching = false;

  constructor() {
    const workerData = { slots: this.slots, parent: process.ppid };
    new Worker(bundlePath("watchdog"), { workerData, env: {} }).unref();
  }

  get phase(): Phase {
    return PHASES[this.slots[Slot.phase]];
  }

  set phase(phase: Phase) {
    this.slots[Slot.phase] = PHASES.indexOf(phase);
  }

  /** Tells the watchdog that something has finished, which restarts its count. */
  pulse(): void {
    this.slots[Slot.pulse]++;
  }

  /** Runs `action`, so that a stop meanwhile is laid at this phase and unit. */
  during<Result>(phase: Phase, unit: number, action: () => Result): Result {
    const { slots } = this;
    const [outerPhase, outerUnit] = [slots[Slot.phase], slots[Slot.unit]];
    this.phase = phase;
    slots[Slot.unit] = unit;
    try {
      return action();
    } finally {
      slots[Slot.phase] = outerPhase;
      slots[Slot.unit] = outerUnit;
    }
  }

  /** Keeps the first incident of each kind. The details are worked out only for that one. */
  note(kind: Incident["kind"], details: () => Omit<Incident, "kind">): void {
    if (!this.incidents.has(kind)) this.incidents.set(kind, { kind, ...details() });
  }

  stop(reason: ChildStop["reason"], stack?: string, text?: string): never {
    return reportAndDie(this.slots, reason, stack, text);
  }
}
