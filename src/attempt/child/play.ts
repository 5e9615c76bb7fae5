import { playBatch, type Subject } from "../play-batch";
import type { Program, Target } from "../program";
import { PHASES, Slot } from "../protocol";
import type { Batch } from "../script";
import { loadGames, rollerFor, scoreOn, type Game } from "./games";
import type { Guard } from "./guard";
import type { Job } from "./job";
import { Realm, type Printed } from "./realm";

/**
 * - "together": one loading of the module serves batch after batch, as it would in a test run.
 * - "apart": the module is loaded anew for each script.
 * - "alone": the batch gets a context of its own, and the module is loaded anew for each script.
 */
export type Isolation = "together" | "apart" | "alone";

export interface PlayInput {
  readonly target: Target;
  readonly batch: Batch;
  readonly isolation: Isolation;
  /** Whether to keep stacks and printed lines. */
  readonly trace: boolean;
}

export interface PlayOutput {
  readonly scores: Float64Array;
  /** As JSON, which crosses to the parent several times faster than the lists do. */
  readonly others: string;
  readonly printed?: Printed;
}

interface Venue {
  realm: Realm;
  scripts: number;
  newGame?: () => Game;
  roll?: Subject<Game>["roll"];
}

/** More than a check plays, but few enough that a scorer which keeps its games survives --thorough. */
const SCRIPTS_TO_A_CONTEXT = 150_000;
const CONSTRUCTING = PHASES.indexOf("constructor");
const STEPPING = PHASES.indexOf("step");
const venues = new WeakMap<Program, Venue>();

function venueFor(program: Program, isolation: Isolation, guard: Guard): Venue {
  const known = isolation === "alone" ? undefined : venues.get(program);
  if (known && known.scripts < SCRIPTS_TO_A_CONTEXT) return known;
  const venue = { realm: new Realm(guard), scripts: 0 };
  if (isolation !== "alone") venues.set(program, venue);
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
    roll: (venue.roll ??= rollerFor(target.roll)),
    score: (game) => scoreOn(game, target.score, target.scoreIsMethod),
    describe: (error) => venue.realm.describe(error, trace),
  };
  const { scores, others } = playBatch(batch, subject, slots);
  venue.scripts += batch.scripts;
  return { scores, others: JSON.stringify(others), printed };
};
