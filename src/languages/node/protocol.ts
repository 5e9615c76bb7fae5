import type { Batch } from "../script";
import type { Program } from "./program";

/** What the child is busy with. */
export const PHASES = ["idle", "load", "constructor", "step", "afterwards"] as const;
export type Phase = (typeof PHASES)[number];

/** Slots of the memory that the child shares with its watchdog. */
export const Slot = {
  at: 0,
  phase: 1,
  unit: 2,
  pulse: 3,
  patienceMs: 4,
  megabytes: 5,
  count: 6,
} as const;

export const MEMORY_LIMIT_MB = 320;

/** How the text of an error ends, when the harness threw it in place of something of Node's. */
export const WITHHELD = "is not available in the harness";

/** Why the child ended, and where. */
export interface ChildStop {
  /** "memory" is taken by one call, and a "hoard" by many. "withheld" is the harness's own limit. */
  readonly reason:
    | "hang"
    | "memory"
    | "hoard"
    | "recursion"
    | "exit"
    | "uncaught"
    | "withheld"
    | "crash"
    | "overtime";
  readonly phase: Phase;
  /** The unit being loaded or called. */
  readonly unit: number;
  /** The job's own position: in a batch, the offset of the step. */
  readonly at: number;
  readonly stack?: string;
  /** What was thrown, the signal that ended the child, or the seconds that a hang was given. */
  readonly text?: string;
}

/** Something odd that the learner's code did, which leaves its scores standing. */
export interface Incident {
  readonly kind:
    | "timer"
    | "rejection"
    | "patch"
    | "page-code"
    | "flood"
    | "withheld"
    | "async-roll"
    /** One that is not installed was imported; and then something was read from it. */
    | "missing-package"
    | "package";
  readonly text: string;
  readonly stack?: string;
}

export interface Request {
  /** A job built into the child, or the name of a bundle that exports `job`. */
  readonly job: string;
  readonly input: unknown;
  /** Sent only when it differs from the last request's. */
  readonly program?: Program;
  /** The games to play. One that the child has kept is sent by its name alone. */
  readonly batch?: Batch | string;
  readonly patienceMs: number;
}

export interface Response {
  readonly output?: unknown;
  /** The job itself failed, which is the harness's fault. */
  readonly error?: { readonly message: string; readonly stack?: string };
  readonly incidents: readonly Incident[];
  /** The child holds something that the next attempt must not meet. */
  readonly tainted: boolean;
  /** It has used half its memory, and should get no more requests. */
  readonly isBloated: boolean;
}
