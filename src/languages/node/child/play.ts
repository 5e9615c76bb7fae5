import { playBatch, type Subject } from "../../play-batch";
import type { Isolation, Printed } from "../../runner";
import type { Batch } from "../../script";
import type { Program, Target } from "../program";
import { PHASES, Slot } from "../protocol";
import { isDirect } from "../../../fit/calls";
import { bridgeOver, directly, load, rollerFor, type Bridge } from "./games";
import type { Guard } from "./guard";
import type { Job } from "./job";
import { Realm } from "./realm";

export interface PlayInput {
  readonly target: Target;
  readonly batch: Batch;
  readonly isolation: Isolation;
  /** Whether to keep stacks and printed lines. */
  readonly trace: boolean;
  /** Further globals, from a job that plays instrumented code. */
  readonly globals?: Readonly<Record<string, unknown>>;
}

export interface PlayOutput {
  readonly scores: Float64Array;
  /** As JSON, which crosses to the parent several times faster than the lists do. */
  readonly others: string;
  readonly printed?: Printed;
}

interface Loaded {
  realm: Realm;
  bridge?: Bridge;
  roll?: Bridge["roll"];
}

const CONSTRUCTING = PHASES.indexOf("constructor");
const STEPPING = PHASES.indexOf("step");
const loadedPrograms = new WeakMap<Program, Loaded>();

function loadedFor(program: Program, isolation: Isolation, guard: Guard): Loaded {
  const known = isolation === "alone" ? undefined : loadedPrograms.get(program);
  if (known) return known;
  const loaded = { realm: new Realm(guard) };
  if (isolation !== "alone") loadedPrograms.set(program, loaded);
  return loaded;
}

function bridgeTo(target: Target, program: Program, loaded: Loaded): Bridge {
  const loading = load(program, loaded.realm, target);
  return isDirect(target)
    ? directly(loading, target, (loaded.roll ??= rollerFor(target.roll!)))
    : bridgeOver(loading, target, target.scoreIsMethod);
}

export const play: Job<PlayInput, PlayOutput> = (
  { target, batch, isolation, trace, globals = {} },
  program,
  guard,
) => {
  const loaded = loadedFor(program, isolation, guard);
  const reloads = isolation === "apart" || isolation === "alone";
  const printed: Printed | undefined = trace ? { lines: [], more: 0 } : undefined;
  const { slots } = guard;
  slots[Slot.unit] = target.reach.unit;

  function reload(): void {
    // Not enumerable, or each loading would clear them away.
    for (const [name, value] of Object.entries(globals))
      Object.defineProperty(loaded.realm.global, name, { value });
    loaded.bridge = bridgeTo(target, program, loaded);
  }

  const subject: Subject<unknown> = {
    startOver() {
      if (loaded.bridge && !reloads) return;
      // Only what the game prints is of interest, not what loading does.
      loaded.realm.printed = undefined;
      try {
        reload();
      } catch {
        // Some code can run only once in a context, as when it defines a fixed property on Array.
        loaded.realm = new Realm(guard);
        reload();
      }
      loaded.realm.printed = printed;
    },
    newGame() {
      slots[Slot.phase] = CONSTRUCTING;
      const game = loaded.bridge!.newGame();
      slots[Slot.phase] = STEPPING;
      return game;
    },
    roll: (game, pins) => loaded.bridge!.roll(game, pins),
    score: (game) => loaded.bridge!.score(game),
    describe: (error) => loaded.realm.describe(error, trace),
  };
  const { scores, others } = playBatch(batch, subject, slots);
  return { scores, others: JSON.stringify(others), printed };
};
