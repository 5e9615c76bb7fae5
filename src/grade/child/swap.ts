import type { Modules } from "../../runner/node/child/modules";
import type { Realm } from "../../runner/node/child/realm";
import type { Program } from "../../runner/node/program";
import { ALSO_RIGHT, type Swap } from "../protocol";
import { functionStandIn } from "./function-stand-in";
import { flawOf, scorerStandIn, type Refuse } from "./scorer-stand-in";
import { refusals } from "./test-error";
import type { Recorder } from "./usage";

/** Deep enough for `default.Bowling.Game`. */
const DEPTH = 3;

/** Gives what a test should see in place of a value. */
export type View = (value: unknown) => unknown;

/** `value`, with the stand-in wherever it has the original. The learner's own objects are left as they are. */
function seenThrough(value: unknown, original: unknown, standIn: unknown, depth: number): unknown {
  if (value === original) return standIn;
  if (depth === 0 || typeof value !== "object" || value === null || Array.isArray(value))
    return value;
  const changed = Object.entries(value).flatMap(([key, inner]) => {
    const seen = seenThrough(inner, original, standIn, depth - 1);
    return Object.is(seen, inner) ? [] : [[key, { value: seen, enumerable: true }]];
  });
  if (changed.length === 0) return value;
  return Object.create(Object.getPrototypeOf(value), {
    ...Object.getOwnPropertyDescriptors(value),
    ...Object.fromEntries(changed),
  });
}

/** Loads the graded export, and puts the stand-in where tests that use it as a global will find it. */
export function installSwap(
  { graded, spec, standIn }: Swap,
  program: Program,
  modules: Modules,
  realm: Realm,
  recorder: Recorder,
): View {
  const { global } = realm;
  const refuse: Refuse = (why) => {
    recorder.usage.refused = why;
    // The two right scorers share neither wording nor class, so that a test of either is found out.
    const [name, message] =
      standIn === ALSO_RIGHT ? ["URIError", "~"] : ["Error", "Refused by the stand-in"];
    const error = new (global[name] as ErrorConstructor)(message);
    refusals.add(error);
    throw error;
  };

  const unit = graded.kind === "scorer" ? graded.target.reach.unit : graded.unit;
  const { declared, exports } = modules.load(unit);
  const original =
    graded.kind === "scorer"
      ? modules.valueAt(graded.target.reach)
      : (declared.bowlingScore ?? Object(exports).bowlingScore);
  const replacement =
    graded.kind === "scorer"
      ? scorerStandIn(original, graded.target, flawOf(standIn, spec), spec, recorder, refuse)
      : functionStandIn(standIn, recorder, refuse);

  const view: View = (value) => seenThrough(value, original, replacement, DEPTH);
  for (const name of program.units[unit].shares) {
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
