// Among games with the same marks in the same frames, a score is a sum of balls, each counted one
// to three times. So a change to one ball shows how often a scorer counts it, whatever its code.
import { framesOf, sum } from "../bowling/frames";
import { marksOf } from "../bowling/marks";
import { scoreOf } from "../bowling/reference";
import { PINS, stateAfter, type Rolls } from "../bowling/rules";
import type { ScoreQuestion } from "../laws/question";
import type { Ask } from "../laws/result";
import type { Miscount } from "./failure";
import { othersWithSameMarks, withSameMarks } from "./same-marks";

/** How many games must bear a fit out. */
const WITNESSES = 60;

/** How many times the rules count the ball at this index. */
export const timesByTheRules = (rolls: Rolls, ball: number): number =>
  1 + stateAfter(rolls.slice(0, ball)).owedNext;

/** Whether this ball and the next make a spare. */
export const isSpareAt = (rolls: Rolls, ball: number): boolean =>
  framesOf(rolls).flatMap(({ balls }) => marksOf(balls))[ball + 1] === "/";

/**
 * A spare's balls only change together, so one too many of the first looks like one too few of the
 * second, but for ten points. This gives the one reading, if any, that leaves no points over.
 */
function settleSpares(rolls: Rolls, by: readonly number[], leftOver: number): Miscount | undefined {
  const spares = by.flatMap((times, ball) => (times !== 0 && isSpareAt(rolls, ball) ? ball : []));
  const readings = spares.reduce(
    (earlier, ball) =>
      earlier.flatMap((reading) => [
        reading,
        {
          by: reading.by.toSpliced(ball, 2, 0, -by[ball]),
          leftOver: reading.leftOver + PINS * by[ball],
        },
      ]),
    [{ by, leftOver }],
  );
  const exact = readings.filter((reading) => spares.length === 0 || reading.leftOver === 0);
  if (exact.length !== 1) return undefined;
  const balls = exact[0].by.flatMap((times, ball) => (times === 0 ? [] : { ball, by: times }));
  const areCounts = balls.every(
    ({ ball, by }) => Number.isInteger(by) && timesByTheRules(rolls, ball) + by >= 0,
  );
  return areCounts ? { balls, leftOver: exact[0].leftOver } : undefined;
}

async function fit(
  question: ScoreQuestion,
  keepsZeros: boolean,
  ask: Ask,
): Promise<Miscount | undefined> {
  const { rolls } = question;
  const varied = (choose: (ball: number) => number): Rolls =>
    withSameMarks(rolls, (ball) => (keepsZeros && rolls[ball] === 0 ? 0 : choose(ball)));
  const base = varied(() => 2);
  const oneMore = rolls.map((_, raised) => varied((ball) => (ball === raised ? 3 : 2)));
  const witnesses = othersWithSameMarks(rolls, keepsZeros, WITNESSES);
  if (oneMore.every((game) => game.join() === base.join())) return undefined;

  const games = [base, ...oneMore, ...witnesses, rolls];
  const results = await ask(games.map((it) => ({ ...question, rolls: it, expected: scoreOf(it) })));
  const excess = results.map(({ observation: [reply] }, index) =>
    typeof reply === "number" ? reply - scoreOf(games[index]) : NaN,
  );
  const by = rolls.map((_, ball) => excess[1 + ball] - excess[0]);
  const fromBalls = (game: Rolls): number => sum(game.map((pins, ball) => pins * by[ball]));
  const leftOver = excess[0] - fromBalls(base);
  const isExact = games.every((game, index) => excess[index] === fromBalls(game) + leftOver);
  return isExact ? settleSpares(rolls, by, leftOver) : undefined;
}

/** The balls of a game that the scorer counts more or less often than the rules, if that is all it does. */
export async function miscountIn(question: ScoreQuestion, ask: Ask): Promise<Miscount | undefined> {
  return (await fit(question, false, ask)) ?? (await fit(question, true, ask));
}
