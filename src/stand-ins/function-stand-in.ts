import { scoreOf } from "../bowling/reference";
import { firstIllegalBall, stateAfter } from "../bowling/rules";
import { loadScorer } from "../faults/fault";
import { INVALID_INPUTS, withoutPadding } from "../faults/invalid-inputs";
import { ALSO_RIGHT } from "./swap";
import { flawOf } from "./scorer-stand-in";
import type { Recorder, Refuse } from "./usage";

/** A `bowlingScore` over the padded list: right, or with one fault of scoring or of validation. */
export function functionStandIn(
  standIn: string,
  recorder: Recorder,
  refuse: Refuse,
): (padded: unknown) => number {
  const letsThrough = INVALID_INPUTS.find(({ id }) => id === standIn);
  const flaw = letsThrough ? {} : flawOf(standIn, "strict");

  return function bowlingScore(input: unknown): number {
    recorder.usage.called = true;
    const padded = Array.isArray(input) ? [...input] : undefined;
    const invalid = padded ? INVALID_INPUTS.filter(({ isIn }) => isIn(padded)) : [];
    const refused = invalid.find((each) => each !== letsThrough);
    const rolls = withoutPadding(padded ?? []);
    recorder.played(rolls.map(Number));
    if (refused) refuse(`it is ${refused.gap}`);
    if (invalid.length > 0) return recorder.scored(scoreOf(rolls));

    if (firstIllegalBall(rolls) || !stateAfter(rolls).over) {
      recorder.usage.open ??=
        "gives an input that is neither a legal game nor one of the five invalid ones";
      return standIn === ALSO_RIGHT ? NaN : refuse("it is not a legal game");
    }
    const game = loadScorer(flaw, false)();
    try {
      for (const pins of rolls) game.roll(pins);
    } catch {
      refuse("");
    }
    return recorder.scored(game.score());
  };
}
