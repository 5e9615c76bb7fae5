import type { Modules } from "../../child/modules";
import type { Realm } from "../../child/realm";
import type { Program } from "../../program";
import { ALSO_RIGHT, unitOf, type Swap } from "../protocol";
import { functionStandIn } from "../../../../stand-ins/function-stand-in";
import { gameStandIn } from "./game-stand-in";
import { scorersFor, type Refuse } from "../../../../stand-ins/scorer-stand-in";
import { stateStandIns } from "./state-stand-in";
import { refusals } from "./test-error";
import type { Recorder } from "../../../../stand-ins/usage";

/** Deep enough for `default.Bowling.Game`. */
const DEPTH = 3;

/** Gives what a test should see in place of a value. */
export type View = (value: unknown) => unknown;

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

function standInsFor(
  { graded, spec, standIn }: Swap,
  modules: Modules,
  recorder: Recorder,
  refuse: Refuse,
): StandIns {
  if (graded.kind === "function") {
    const { declared, exports } = modules.load(graded.unit);
    const original = declared.bowlingScore ?? Object(exports).bowlingScore;
    return new Map([[original, functionStandIn(standIn, recorder, refuse)]]);
  }
  const { target } = graded;
  const original = modules.valueAt(target.reach);
  const casting = { newScorer: scorersFor(standIn, spec, recorder, refuse), recorder };
  return new Map(
    target.takes === "state"
      ? stateStandIns(original as never, target, casting)
      : [[original, gameStandIn(original, target, casting)]],
  );
}

/** Loads the graded export, and puts the stand-in where tests that use it as a global will find it. */
export function installSwap(
  swap: Swap,
  program: Program,
  modules: Modules,
  realm: Realm,
  recorder: Recorder,
): View {
  const { graded, standIn } = swap;
  const { global } = realm;
  const refuse: Refuse = (why, wording) => {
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

  const standIns = standInsFor(swap, modules, recorder, refuse);
  const view: View = (value) => seenThrough(value, standIns, DEPTH);
  for (const name of program.units[unitOf(graded)].shares) {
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
