import { compileFunction } from "node:vm";
import { GameCalls } from "../../../fit/plan";
import { isDirect, type Way } from "../../../fit/way";
import { playBatch, type Subject } from "../../play-batch";
import type { Isolation, Printed } from "../../runner";
import type { Batch } from "../../script";
import { unitAt, type Program } from "../program";
import { PHASES, Slot } from "../protocol";
import type { Guard } from "./guard";
import type { Job } from "./job";
import { Realm, Unavailable } from "./realm";
import { Caller, callMethod, readMember, type Held } from "./steps";

/** Scripts know only roll and score. A bridge makes whatever calls those come to for one scorer. */
type Bridge<Game = unknown> = Pick<Subject<Game>, "newGame" | "roll" | "score">;

export interface PlayInput {
  readonly way: Way;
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

/** Stands in for an answer that can't be asked for. It is the same every time, so it fails no comparison. */
const NOT_ASKED = new Unavailable("not asked, as it can't be given part of a frame or game");

const byPlans = (way: Way, caller: Caller): Bridge<{ calls: GameCalls; held: Held }> => ({
  newGame() {
    const game = { calls: new GameCalls(way), held: {} };
    caller.run(game.calls.open(), game.held);
    return game;
  },
  roll: ({ calls, held }, pins) => void caller.run(calls.roll(pins), held),
  score({ calls, held }) {
    const plan = calls.score();
    if (!plan) throw NOT_ASKED;
    return caller.run(plan, held);
  },
});

/** The fast path, for a class with `roll(pins)` and `score()` under whatever names. */
function directly(way: Way, caller: Caller, loaded: Loaded): Bridge {
  const Game = caller.valueAt(way.address);
  // Compiled for each attempt, the call has one target for V8 to optimise, however many the child has served.
  loaded.roll ??= compileFunction(`game[${JSON.stringify(way.roll)}](pins)`, [
    "game",
    "pins",
  ]) as never;
  return {
    newGame: () => new Game(),
    roll: loaded.roll,
    score: (game) =>
      way.scoreIsMethod ? callMethod(game, way.score!, []) : readMember(game, way.score!),
  };
}

function bridgeTo(way: Way, program: Program, loaded: Loaded): Bridge {
  const caller = new Caller(program, loaded.realm, way.address);
  return isDirect(way) && way.kind === "class"
    ? directly(way, caller, loaded)
    : (byPlans(way, caller) as Bridge);
}

export const play: Job<PlayInput, PlayOutput> = (
  { way, batch, isolation, trace, globals = {} },
  program,
  guard,
) => {
  const loaded = loadedFor(program, isolation, guard);
  const reloads = isolation === "apart" || isolation === "alone";
  const printed: Printed | undefined = trace ? { lines: [], more: 0 } : undefined;
  const { slots } = guard;
  slots[Slot.unit] = unitAt(way.address, program);

  function reload(): void {
    // Not enumerable, or each loading would clear them away.
    for (const [name, value] of Object.entries(globals))
      Object.defineProperty(loaded.realm.global, name, { value });
    loaded.bridge = bridgeTo(way, program, loaded);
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
