// Takes a scorer's answer apart into the balls that went into it, each with the code that added it.
// A value can't be marked without changing what the code does. So the same code is watched on
// several games with the same marks, and a value is known by what it is in each of them.
import { FRAMES, type Rolls } from "../bowling/rules";
import type { Spot, Sum } from "../languages/source-tools";
import { othersWithSameMarks } from "./same-marks";
import type { Watch, Watched } from "./watch";

const GAMES = 16;
/** With fewer games, two values could be alike by chance. */
const FEWEST_GAMES = 8;

/** One value, as it was in each game. */
type Series = readonly number[];

/** A part of the answer that is no sum of other parts. */
export interface Term {
  /** The addition that took it in, and the side of it that gave it. */
  readonly sum: Spot;
  readonly side: Spot;
  /** Which ball it is, and how many times over, as in `2 * pins`. */
  readonly ball?: number;
  readonly times: number;
  /** Its value, if that is the same in every game, as the ten pins of a mark are. */
  readonly points?: number;
}

const sumsOf = ({ workings }: Watched): Sum[] => workings.filter((step) => step.kind === "sum");

const isSteady = (series: Series): boolean => series.every((value) => value === series[0]);

function addsAlike(one: Watched, other: Watched): boolean {
  const [ones, others] = [sumsOf(one), sumsOf(other)];
  return ones.length === others.length && ones.every(({ spot }, at) => spot === others[at].spot);
}

/** The ball of which a series is a whole multiple. */
function ballIn(series: Series, games: readonly Rolls[]): Pick<Term, "ball" | "times"> | undefined {
  const telling = series.findIndex((value) => value !== 0);
  for (const ball of games[0].keys()) {
    const times = series[telling] / games[telling][ball];
    const fits = games.every((rolls, game) => series[game] === times * rolls[ball]);
    if (Number.isInteger(times) && fits) return { ball, times };
  }
  return undefined;
}

const codeOf = ({ spot }: Sum["sides"][number]): string | undefined => spot.parts?.[1];

/** From the answer backwards: each value is a ball, or the result of the latest sum that gave it. */
function takeApart(played: readonly Watched[]): Term[] {
  const games = played.map(({ rolls }) => rolls);
  const sums = played.map(sumsOf);
  const [shown] = sums;
  const results = shown.map((_, at) =>
    sums.map((it) => it[at].sides[0].value + it[at].sides[1].value).join(),
  );
  const latestSum = (series: Series, before: number): number =>
    results.slice(0, before).lastIndexOf(series.join());

  function termsOfSide(at: number, which: number): Term[] {
    const side = shown[at].sides[which];
    const series = sums.map((it) => it[at].sides[which].value);
    const where = { sum: shown[at].spot, side: side.spot };
    if (isSteady(series)) {
      // Any sum may give 10, but only `total += …` gives the 10 that `total` holds.
      const earlier = shown
        .slice(0, at)
        .findLastIndex((it) => codeOf(it.sides[0]) === codeOf(side));
      const isRunningTotal = series[0] !== 0 && results[earlier] === series.join();
      return isRunningTotal ? termsOf(earlier) : [{ ...where, times: 1, points: series[0] }];
    }
    const ball = ballIn(series, games);
    if (ball) return [{ ...where, ...ball }];
    const parts = termsOf(latestSum(series, at));
    if (parts.length > 0) return parts;
    // A frame's sum may be doubled as a whole.
    const half = series.map((value) => value / 2);
    return termsOf(latestSum(half, at)).map((it) => ({ ...it, ...where, times: 2 * it.times }));
  }

  const termsOf = (at: number): Term[] =>
    at < 0 ? [] : [...termsOfSide(at, 0), ...termsOfSide(at, 1)];

  const answers = played.map(({ reply }) => (typeof reply === "number" ? reply : NaN));
  return termsOf(latestSum(answers, results.length));
}

/**
 * The terms of a scorer's answer to a game. Whatever came about by other arithmetic is missing.
 * @param keepsZeros whether the game's zeros stay, for code that goes another way for a 0
 * @throws Stopped
 */
export async function termsIn(rolls: Rolls, keepsZeros: boolean, watch: Watch): Promise<Term[]> {
  const shown = await watch(rolls);
  const played = [shown];
  for (const other of othersWithSameMarks(rolls, keepsZeros, GAMES))
    played.push(await watch(other));
  const alike = played.filter((each) => addsAlike(shown, each));
  return alike.length >= FEWEST_GAMES ? takeApart(alike) : [];
}

/** The terms of a game with no mark and no miss. They show where a scorer adds up everyday balls. */
export const everydayTerms = (watch: Watch): Promise<Term[]> =>
  termsIn(Array.from({ length: FRAMES }, () => [2, 3]).flat(), true, watch);
