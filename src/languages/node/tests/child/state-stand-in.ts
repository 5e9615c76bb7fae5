import type { Way } from "../../../../fit/way";
import { replayed, type StandInScorers } from "../../../../stand-ins/game-in-shape";

type Functions = Record<string, (...args: unknown[]) => unknown>;

/**
 * Stand-ins for `roll(state, pins)` and `score(state)`, each beside its original. The states are
 * still the learner's own, and the balls that led to each are remembered beside it.
 */
export function stateStandIns(
  functions: Functions,
  { roll, score, start, made, isBallFirst, isInResult }: Way,
  scorers: StandInScorers,
): [original: unknown, standIn: unknown][] {
  const [realRoll, realScore] = [functions[roll!], functions[score!]];
  const first: unknown = start ? functions[start] : made?.[0];
  const blank = JSON.stringify(typeof first === "function" ? first() : first);
  const known = new Map<unknown, readonly unknown[]>();

  function rollsBehind(state: unknown): readonly unknown[] {
    if (!known.has(state) && state !== undefined && JSON.stringify(state) !== blank)
      scorers.recorder.usage.open ??= "makes up a state of its own";
    return known.get(state) ?? [];
  }

  /** A mistake in the learner's roll must not reach a test of the stand-in. */
  function realStateAfter(args: unknown[], state: unknown): object {
    try {
      return realRoll.apply(functions, args) ?? state ?? {};
    } catch {
      return {};
    }
  }

  function rollOn(...args: unknown[]): unknown {
    const [state, pins] = isBallFirst ? [args[1], args[0]] : args;
    const rolls = [...rollsBehind(state), pins];
    replayed(rolls, scorers);
    const real = realStateAfter(args, state);
    const next = isInResult ? withScore(real, rolls) : real;
    known.set(next, rolls);
    return next;
  }

  function withScore(state: object, rolls: readonly unknown[]): object {
    const get = (): number => replayed(rolls, scorers).score();
    return Object.defineProperty({ ...state }, score!, { get, enumerable: false });
  }

  if (isInResult) return [[realRoll, rollOn]];
  return [
    [realRoll, rollOn],
    [realScore, (state: unknown) => replayed(rollsBehind(state), scorers).score()],
  ];
}
