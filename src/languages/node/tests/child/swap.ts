import type { Address } from "../../../../fit/members";
import { functionStandIn } from "../../../../stand-ins/function-stand-in";
import { scorersFor } from "../../../../stand-ins/scorer-stand-in";
import { ALSO_RIGHT, addressOf, type Swap } from "../../../../stand-ins/swap";
import type { Recorder, Refuse } from "../../../../stand-ins/usage";
import type { Modules } from "../../child/modules";
import type { Realm } from "../../child/realm";
import { unitAt, type Program } from "../../program";
import { gameStandIn } from "./game-stand-in";
import { stateStandIns } from "./state-stand-in";
import { refusals } from "./test-error";

/** Deep enough for `default.Bowling.Game`. */
const DEPTH = 3;

/** Gives what a test should see in place of a value. */
export type SeenByTests = (value: unknown) => unknown;

type StandIns = ReadonlyMap<unknown, unknown>;

/** `value`, with a stand-in wherever it has an original. The learner's own objects are left as they are. */
function seenThrough(value: unknown, standIns: StandIns, depth: number): unknown {
  if (standIns.has(value)) return standIns.get(value);
  if (depth === 0 || Object(value) !== value || Array.isArray(value)) return value;
  if (typeof value === "function") return withStatics(value, standIns);
  const changed = Object.entries(value as object).flatMap(([key, inner]) => {
    const seen = seenThrough(inner, standIns, depth - 1);
    return Object.is(seen, inner) ? [] : [[key, { value: seen, enumerable: true }]];
  });
  if (changed.length === 0) return value;
  return Object.create(Object.getPrototypeOf(value), {
    ...Object.getOwnPropertyDescriptors(value),
    ...Object.fromEntries(changed),
  });
}

/** A class whose static method is the scorer. */
function withStatics(owner: object, standIns: StandIns): unknown {
  const statics = Object.values(Object.getOwnPropertyDescriptors(owner));
  if (!statics.some(({ value }) => standIns.has(value))) return owner;
  const get = (_: object, key: PropertyKey): unknown =>
    standIns.get(Reflect.get(owner, key)) ?? Reflect.get(owner, key);
  return new Proxy(owner, { get });
}

function refuser({ standIn }: Swap, { global }: Realm, recorder: Recorder): Refuse {
  return (why, wording) => {
    recorder.usage.refused = why;
    // The two right scorers share neither wording nor class, so that a test of either is found out.
    const [name, message] =
      standIn === ALSO_RIGHT && !wording
        ? ["URIError", "~"]
        : ["Error", wording ?? "Refused by the stand-in"];
    const error = new (global[name] as ErrorConstructor)(message);
    refusals.add(error);
    throw error;
  };
}

/** Loads the graded export, and gives the stand-in for each original. */
export function standInsFor(
  swap: Swap,
  modules: Modules,
  realm: Realm,
  recorder: Recorder,
): StandIns {
  const { graded, standIn } = swap;
  const original = modules.valueAt(addressOf(graded));
  const refuse = refuser(swap, realm, recorder);
  if (graded.kind === "function")
    return new Map([[original, functionStandIn(standIn, recorder, refuse)]]);
  const { way } = graded;
  const scorers = { newScorer: scorersFor(swap, recorder, refuse), recorder };
  return new Map(
    way.takes === "state"
      ? stateStandIns(original as never, way, scorers)
      : [[original, gameStandIn(original, way, scorers)]],
  );
}

/** Puts the stand-ins where tests that use their originals as globals will find them. */
export function install(
  standIns: StandIns,
  address: Address,
  program: Program,
  { global }: Realm,
): SeenByTests {
  const view: SeenByTests = (value) => seenThrough(value, standIns, DEPTH);
  for (const name of program.units[unitAt(address, program)].shares) {
    const value = view(global[name]);
    if (!Object.is(value, global[name]))
      Object.defineProperty(global, name, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
  }
  return view;
}
