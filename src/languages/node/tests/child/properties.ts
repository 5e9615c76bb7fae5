// fast-check as tests get it beside a stand-in: steady, and telling what each example played.
import type { Rolls } from "../../../../bowling/rules";
import type { Swap } from "../../../../stand-ins/swap";
import type { Recorder } from "../../../../stand-ins/usage";
import type { FastCheck } from "./kits";
import { isThenable, type Body } from "./watched-words";

function recording(predicate: Body, recorder: Recorder, isReplay: boolean): Body {
  let hasFailed = false;
  return function (...values: unknown[]): unknown {
    const { usage } = recorder;
    const games: Rolls[] = (recorder.example = []);
    usage.isProperty = true;
    const note = (fails: boolean): void => {
      // While it shrinks, fast-check also tries examples that pass.
      if (fails || !hasFailed) usage.example = games;
      hasFailed ||= fails;
      recorder.example = undefined;
    };
    const onResult = (result: unknown): unknown => {
      note(result === false);
      // A replay is of one example, and failing is the way to stop there.
      return isReplay ? false : result;
    };
    const onError = (error: unknown): never => {
      note(true);
      throw error;
    };
    try {
      const result = predicate.apply(this, values);
      return isThenable(result) ? result.then(onResult, onError) : onResult(result);
    } catch (error) {
      return onError(error);
    }
  };
}

/** @param swap undefined where the tests' calls are only being watched */
export function steadied(fastCheck: FastCheck, recorder: Recorder, swap?: Swap): FastCheck {
  const { luck = 0, shrinks = false, replay } = swap ?? {};
  // The same files must get the same grade, which has no use for a smallest counterexample.
  const steady = { seed: 1 + luck, path: undefined, endOnFailure: !shrinks, ...replay };
  fastCheck.configureGlobal({ ...fastCheck.readConfigureGlobal(), ...steady });
  const watched = <Make>(make: Make): Make =>
    ((...args: Body[]) => {
      recorder.usage.madeProperty = true;
      const predicate = recording(args.at(-1)!, recorder, replay !== undefined);
      return (make as Body)(...args.slice(0, -1), predicate);
    }) as Make;
  const { property, asyncProperty } = fastCheck;
  return { ...fastCheck, property: watched(property), asyncProperty: watched(asyncProperty) };
}
