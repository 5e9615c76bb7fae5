// Follows a miscounted ball to the code that adds it too often, or that passes it over.
import { sum } from "../bowling/frames";
import { PINS, type Rolls } from "../bowling/rules";
import type { Spot } from "../languages/source-tools";
import type { Miscount, Trail } from "./failure";
import { isSpareAt, timesByTheRules } from "./miscount";
import { everydayTerms, termsIn, type Term } from "./terms";
import type { Watch } from "./watch";

const lineOf = ({ side }: Term): string => `${side.file}:${side.line}`;

/** A ball that is added too often has a line of its own to show, and a 0 shows nothing. */
function ballToFollow(rolls: Rolls, { balls }: Miscount): Miscount["balls"][number] | undefined {
  const felled = balls.filter(({ ball }) => rolls[ball] > 0);
  return felled.find(({ by }) => by > 0) ?? felled[0];
}

/** A spare's two balls always make ten, so their sum is not known by its parts. */
function termsOfBall(terms: readonly Term[], rolls: Rolls, ball: number): Term[] {
  const isInSpare = isSpareAt(rolls, ball) || isSpareAt(rolls, ball - 1);
  const tens = isInSpare ? terms.filter(({ points }) => points === PINS).slice(0, 1) : [];
  return [...tens, ...terms.filter((term) => term.ball === ball)];
}

/** The terms of the answer, if they account for how often the ball is known to be counted. */
async function termsThatCount(
  rolls: Rolls,
  ball: number,
  times: number,
  watch: Watch,
): Promise<Term[] | undefined> {
  for (const keepsZeros of [false, true]) {
    const terms = await termsIn(rolls, keepsZeros, watch);
    const seen = sum(termsOfBall(terms, rolls, ball).map((term) => term.times));
    if (terms.length > 0 && seen === times) return terms;
  }
  return undefined;
}

const sidesOf = (terms: readonly Term[]): Spot[] =>
  [...new Set(terms.map(({ side }) => side))].sort((a, b) => a.line! - b.line!);

/**
 * What becomes of one miscounted ball, if the additions that were seen account for its count.
 * @throws Stopped
 */
export async function followBall(
  rolls: Rolls,
  miscount: Miscount,
  watch: Watch,
): Promise<Trail | undefined> {
  const followed = ballToFollow(rolls, miscount);
  if (!followed) return undefined;
  const { ball, by } = followed;
  const times = timesByTheRules(rolls, ball) + by;
  const terms = await termsThatCount(rolls, ball, times, watch);
  if (!terms) return undefined;
  const own = termsOfBall(terms, rolls, ball);

  // A line that adds up open frames too is seldom the one to look at.
  const everyday = new Set((await everydayTerms(watch)).map(lineOf));
  const isSpecial = (term: Term): boolean => !everyday.has(lineOf(term));
  if (by < 0 && !own.some(isSpecial)) {
    const others = terms.filter((term) => own.every((each) => lineOf(each) !== lineOf(term)));
    const neighbour = others.findLast((term) => Math.abs((term.ball ?? NaN) - ball) === 1);
    const passer = neighbour ?? others.findLast((term) => term.points === PINS && isSpecial(term));
    if (passer) return { kind: "passed-over", ball, neighbour: passer.ball, spot: passer.sum };
  }
  const likeliest = own.findLast(isSpecial) ?? own.at(-1);
  return likeliest && { kind: "added", ball, times, spot: likeliest.side, spots: sidesOf(own) };
}
