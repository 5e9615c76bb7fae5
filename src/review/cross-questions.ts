// The games on which the attempts of a room are compared.
import fc from "fast-check";
import type { Verdict } from "../check/verdict";
import { distinct } from "../fit/ranking";
import { finishedGames } from "../laws/arbitraries";
import { finishedGame, type Question } from "../laws/question";
import { anyGameUnder } from "../twists/laws";
import type { Twist } from "../twists/twists";

const GENERATED_GAMES = 500;

/** A question under a twist is put only to the attempts of that twist. */
export type CrossQuestion = Question & { readonly twist?: Twist };

export const withoutRepeats = <Item>(items: readonly Item[]): Item[] =>
  distinct(items, (item) => JSON.stringify(item));

function generatedGames(twist: Twist | undefined, seed: number): Question[] {
  const games = twist ? anyGameUnder(twist) : finishedGames().map((rolls) => finishedGame(rolls));
  return fc.sample(games, { seed, numRuns: GENERATED_GAMES });
}

/** Every attempt's failing games, small as they are, and generated games. The plainest come first. */
function questionsUnder(
  twist: Twist | undefined,
  verdicts: readonly Verdict[],
  seed: number,
): Question[] {
  const failing = verdicts
    .filter((verdict) => verdict.twist === twist)
    .flatMap(({ stages }) => stages)
    .flatMap(({ failure }) => (failure?.kind === "game" ? [failure.question] : []));
  const pins = ({ rolls }: Question): number => rolls.reduce((sum, ball) => sum + ball, 0);
  failing.sort((a, b) => pins(a) - pins(b));
  return withoutRepeats<Question>([
    ...failing.filter(({ kind }) => kind === "finished"),
    ...generatedGames(twist, seed),
    ...failing.filter(({ kind }) => kind !== "finished" && kind !== "illegal"),
    ...failing.flatMap((each) => (each.kind === "illegal" ? { ...each, goesOn: true } : [])),
  ]);
}

export const questionsFor = (verdicts: readonly Verdict[], seed: number): CrossQuestion[] =>
  [...new Set(verdicts.map(({ twist }) => twist))].flatMap((twist) =>
    questionsUnder(twist, verdicts, seed).map((question) => ({ ...question, twist })),
  );
