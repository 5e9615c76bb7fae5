import { playBatch, type Subject } from "../play-batch";
import type { Program, Target } from "../program";
import { PHASES, Slot } from "../protocol";
import type { Batch } from "../script";
import { loadGames, rollOn, scoreOn, type Game } from "./games";
import type { Guard } from "./guard";
import type { Job } from "./job";
import { Realm, type Printed } from "./realm";

/**
 * - "together": one loading of the module serves batch after batch, as it would in a test run.
 * - "apart": the module is loaded anew for each script.
 * - "alone": the batch gets a context of its own, and the module is loaded anew for each script.
 * - "anew": the batch gets a context of its own, and its scripts share one loading.
 */
export type Isolation = "together" | "apart" | "alone" | "anew";

export interface PlayInput {
  readonly target: Target;
  readonly batch: Batch;
  readonly isolation: Isolation;
  /** Whether to keep stacks and printed lines. */
  readonly trace: boolean;
}

export interface PlayOutput {
  /** Observations as JSON, which crosses to the parent several times faster than the arrays do. */
  readonly observations: string;
  readonly printed?: Printed;
}

interface Venue {
  realm: Realm;
  newGame?: () => Game;
}

const CONSTRUCTING = PHASES.indexOf("constructor");
const STEPPING = PHASES.indexOf("step");
const venues = new WeakMap<Program, Venue>();

function venueFor(program: Program, isolation: Isolation, guard: Guard): Venue {
  if (isolation === "alone" || isolation === "anew") return { realm: new Realm(guard) };
  const venue = venues.get(program) ?? { realm: new Realm(guard) };
  venues.set(program, venue);
  return venue;
}

export const play: Job<PlayInput, PlayOutput> = (
  { target, batch, isolation, trace },
  program,
  guard,
) => {
  const venue = venueFor(program, isolation, guard);
  const reloads = isolation === "apart" || isolation === "alone";
  const printed: Printed | undefined = trace ? { lines: [], more: 0 } : undefined;
  const { slots } = guard;
  slots[Slot.unit] = target.reach.unit;

  const subject: Subject<Game> = {
    startOver() {
      if (venue.newGame && !reloads) return;
      // Only what the game prints is of interest, not what loading does.
      venue.realm.printed = undefined;
      try {
        venue.newGame = loadGames(program, venue.realm, target);
      } catch {
        // Some code can run only once in a context, as when it defines a fixed property on Array.
        venue.realm = new Realm(guard);
        venue.newGame = loadGames(program, venue.realm, target);
      }
      venue.realm.printed = printed;
    },
    newGame() {
      slots[Slot.phase] = CONSTRUCTING;
      const game = venue.newGame!();
      slots[Slot.phase] = STEPPING;
      return game;
    },
    roll: (game, pins) => rollOn(game, target.roll, pins),
    score: (game) => scoreOn(game, target.score, target.scoreIsMethod),
    describe: (error) => venue.realm.describe(error, trace),
  };
  return { observations: JSON.stringify(playBatch(batch, subject, slots)), printed };
};
