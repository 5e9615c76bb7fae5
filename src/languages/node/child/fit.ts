// Finds out how a candidate takes a game, by trying the ways that it might on a few simple games.
import { sum } from "../../../bowling/frames";
import { scoreOf } from "../../../bowling/reference";
import type { Rolls } from "../../../bowling/rules";
import { isUsualScore, type FitInput, type Reading } from "../candidate";
import type { Program } from "../program";
import { Slot } from "../protocol";
import { mayBeShape, type Calls } from "../../../fit/calls";
import { layoutsFor } from "../../../fit/dialects";
import type { Layout } from "../../../fit/notation";
import { OPEN_GAMES, VARIED_GAME } from "../../../fit/simple-games";
import { bridgeOver, load } from "./games";
import type { Job } from "./job";
import { readingOf } from "./reading";
import { Realm } from "./realm";
import { Tries, unlessItThrows } from "./tries";
import { answerTo, played, type Trying } from "./trying";
import { inLayout, intakesOf, openingsOf, statesOf, totalsOf } from "./ways";

/** Plays one open game, and gives the ways to read a total that are worth a try of their own. */
function totalsAfter(way: Calls, { reload, asked }: Trying): Calls[] {
  const loading = reload();
  const bridge = bridgeOver(loading, { ...way, score: "not known yet" });
  const game = played(bridge, OPEN_GAMES[0]);
  const holder = bridge.holder(game);
  const totals = Object(holder) === holder ? totalsOf(holder, game.own, way, asked) : [];
  const showsSum = (calls: Calls): boolean =>
    unlessItThrows(() => bridgeOver(loading, calls).score(game)) === sum(OPEN_GAMES[0]);
  if (totals.some(showsSum)) return totals;
  // One way of asking may have spoilt the game for the next, so the likely ones get a game each.
  const isLikely = ({ score, refresh, takes }: Calls): boolean =>
    isUsualScore(score!) && (!refresh || takes === "ball");
  return totals.filter(isLikely);
}

/** These ways in, each with every way out by which it adds up the open games. */
function addingUp(ways: readonly Calls[], trying: Trying): Calls[] {
  const { tries, asked, candidate } = trying;
  const wanted = ways.filter((way) => !asked.shape || mayBeShape(way, asked.shape));
  // A module's own functions are candidates in their own right.
  const mayReturnTotal = ({ takes, roll }: Calls): boolean =>
    takes === "game" &&
    (!asked.score || asked.score === (roll ?? candidate.names[0])) &&
    !(candidate.build === "module" && Object.hasOwn(trying.reload().make(), roll!));
  const complete = [
    ...tries.each(wanted, (way) => (mayReturnTotal(way) ? way : undefined)),
    ...tries.each(wanted, (way) => totalsAfter(way, trying)).flat(),
  ];
  return tries.each(complete, (calls) =>
    OPEN_GAMES.every((rolls) => answerTo(rolls, calls, trying) === sum(rolls)) ? calls : undefined,
  );
}

/** A method that takes a ball is meant to, whatever else it swallows; unless it is `roll(a, b = 0)`. */
const overrules = (one: Calls, other: Calls): boolean =>
  one.takes === "ball" &&
  other.takes !== "ball" &&
  one.roll === other.roll &&
  !(other.takes === "frame" && other.notation.frame === "flat");

function search(layouts: readonly Layout[], trying: Trying): Calls[] {
  const { tries, asked, candidate, reload } = trying;
  const isGivenBalls =
    candidate.takesArguments && (!asked.roll || candidate.names.includes(asked.roll));
  const wholes = layouts.filter(({ game }) => isGivenBalls && game !== "calls").map(inLayout);
  const found = addingUp(wholes, trying);
  for (const opening of openingsOf(candidate.methods, candidate.takesArguments)) {
    const [ways = []] = tries.each([opening], () => {
      const { own } = bridgeOver(reload(), { takes: "ball", ...opening }).newGame();
      if (Object(own) !== own || Array.isArray(own)) return [];
      const states = candidate.build === "module" && !opening.start ? statesOf(own!, asked) : [];
      return [...intakesOf(own!, layouts, asked).map((way) => ({ ...way, ...opening })), ...states];
    });
    const inside = addingUp(ways, trying).filter(
      (calls, _, all) => !all.some((other) => overrules(other, calls)),
    );
    if (inside.length > 0) return [...inside, ...found];
  }
  return found;
}

const allLayouts = ({ code, candidate }: Trying): Layout[] =>
  layoutsFor(code, Boolean(candidate.frameClass));

/** Most scorers have a plain roll and score, and should not pay for a search. If they work there is none. */
function layoutsLeftOpen(trying: Trying): Layout[] | undefined {
  const { roll = "roll", score = "score" } = trying.asked;
  const isRightOn = (rolls: Rolls): boolean =>
    trying.tries.each([rolls], () => answerTo(rolls, { takes: "ball", roll, score }, trying))[0] ===
    scoreOf(rolls);
  if (isRightOn(VARIED_GAME) || trying.tries.endless > 0) return undefined;
  // If it adds up balls, all that is left is another total, or `roll(first, second = 0)`.
  return isRightOn(OPEN_GAMES[0])
    ? [{ cells: "numbers", frame: "flat", game: "calls" }]
    : allLayouts(trying);
}

function codeAround(unit: number, { units }: Program): string {
  const imported = Object.values(units[unit].links).flatMap((to) =>
    to.to === "unit" ? to.unit : [],
  );
  return [unit, ...imported].map((each) => units[each].code).join("\n");
}

/** Every reading of one candidate. None, if its plain roll and score need no looking into. */
export const fit: Job<FitInput, Reading[]> = (input, program, guard) => {
  const { candidate, asked, fatal } = input;
  guard.slots[Slot.unit] = candidate.reach.unit;
  const realm = new Realm(guard);
  const tries = new Tries(realm, fatal);
  const code = codeAround(candidate.reach.unit, program);
  const trying: Trying = { ...input, tries, code, reload: () => load(program, realm, candidate) };

  const layouts =
    candidate.looks === "plain" && !asked.shape ? layoutsLeftOpen(trying) : allLayouts(trying);
  return layouts ? search(layouts, trying).flatMap((calls) => readingOf(calls, trying) ?? []) : [];
};
