// How one candidate is called. The author's tests and names choose the members. Games of open
// frames only show whether a call was understood.
import { reaches, type Candidate } from "../members";
import { shapeOf, varied } from "../notation/notation";
import { distinct, prefer } from "../ranking";
import { answersTo, rightOn, type Answer, type WatchedUse } from "../trial";
import type { Intake, Way } from "../way";
import { readsMarks, type Clues } from "./clues";
import { entryTiers, isBehind, type WayIn } from "./entries";
import { evidenceFor, watchedUsesOf, type ShownIntake } from "./examples";
import { asAsked, intakesOf, isOffered, plainlyTakesBall } from "./intakes";
import { isBeyondDoubt, openingsOf } from "./openings";
import { totalTiers, totalsFrom, type TotalSource } from "./totals";
import { isBallName, isTotalName } from "../names";

/** A way of calling, with what it rests on. */
export interface Choice {
  readonly way: Way;
  readonly candidate: Candidate;
  readonly entry: WayIn;
  readonly watchedUses: readonly WatchedUse[];
  /** How many of the calls that the tests make are written as ours are. */
  readonly matches: number;
  /** The other intakes of its member that neither a flag nor a test has ruled out. */
  readonly alternatives: readonly Intake[];
}

export interface Search {
  /** More than one if the author points at several. */
  readonly choices: readonly Choice[];
  /** If there are none: the way that the author most nearly points at. */
  readonly closest?: Way;
  /** Whether they are taken on the author's word, and add up no game. */
  readonly isOnTrust?: boolean;
  /** Whether that is so plainly meant that nothing else may be checked in its place. */
  readonly isFinal?: boolean;
}

/** Whether a flag says how the scorer takes a game. An attempt from `new` takes a ball at a time. */
export const isFormAsked = ({ asked, askedNotation }: Clues): boolean =>
  Boolean(asked.shape || askedNotation || asked.style);

/** The intakes that flags leave; of those, the ones that the tests show; or else those that the names offer. */
function intakesMeant(
  entry: WayIn,
  candidate: Candidate,
  watchedUses: readonly WatchedUse[],
  clues: Clues,
): { meant: ShownIntake[]; all: ShownIntake[] } {
  const all = asAsked(intakesOf(entry, candidate, clues), clues).map((intake) => {
    const evidence = evidenceFor(intake, entry, candidate, watchedUses, clues);
    const isSpelledOut = clues.askedNotation || clues.asked.shape === "padded";
    return isSpelledOut ? { ...evidence, intake } : evidence;
  });
  // Numbers a ball at a time are no other notation, unless they are varied.
  const isPlainAgain = ({ intake: { notation } }: ShownIntake): boolean =>
    notation?.name === "number-calls" && notation.variations.length === 0;
  const unlike = all.filter((each) => !isPlainAgain(each));
  const isShownBest = (each: ShownIntake): boolean =>
    each.matches > 0 &&
    (each.intake.notation?.name === "number-calls" ||
      unlike.every((other) => other.matches <= each.matches));
  const shown = unlike.filter(isShownBest);
  const possible =
    shown.length > 0 ? prefer(shown, ({ intake }) => intake.notation?.game === "balls") : unlike;
  return { meant: prefer(possible, ({ intake }) => isOffered(intake, entry, candidate)), all };
}

/** Every way to play these intakes out to a total from this source, in the order to try them. */
function waysTo(
  source: TotalSource,
  intakes: readonly Intake[],
  candidate: Candidate,
  watchedUses: readonly WatchedUse[],
  clues: Clues,
): Way[][] {
  const { kind, address } = candidate;
  const rounds: Way[][] = [];
  for (const intake of intakes) {
    const totals = totalsFrom(source, intake, candidate, clues);
    openingsOf(intake, candidate, watchedUses, clues).forEach((opening, round) => {
      const ways = totals.map((total) => ({ kind, address, ...intake, ...opening, ...total }));
      (rounds[round] ??= []).push(...ways);
    });
  }
  // Last of all, it may want 21 numbers, or three in the tenth frame, even for an open game.
  const withThird = (rounds[0] ?? []).flatMap((way) =>
    way.notation?.cells === "numbers"
      ? [{ ...way, notation: varied(way.notation, "third-zero") } as Way]
      : [],
  );
  return [...rounds, withThird];
}

/** One way for each shape that it understands. Only whole games leave a choice: the rest have an order. */
async function understood(rounds: readonly Way[][], clues: Clues): Promise<Way[]> {
  for (const round of rounds) {
    // Nearly always the plainest is understood, and then the others need not be played.
    const plainest = round[0]?.takes === "ball" ? round.slice(0, 1) : [];
    if ((await rightOn(clues.games.open, plainest, clues.trial)).length > 0) return plainest;
    const ways = await rightOn(clues.games.open, round, clues.trial);
    if (ways.length === 0) continue;
    if (ways[0].takes !== "game") return ways.slice(0, 1);
    const wholes = ways.filter(({ takes }) => takes === "game");
    const likeliest = prefer(
      wholes,
      (it) => (it.notation!.cells === "marks") === readsMarks(clues),
    );
    return distinct(likeliest, ({ notation }) => shapeOf(notation!));
  }
  return [];
}

/** Text or a list in place of a total may be just what its author meant. Nothing, or NaN, is not. */
const mayBeMeantAsTotal = (answer: Answer): boolean =>
  typeof answer === "number" ||
  answer.kind !== "value" ||
  /^(undefined|null|none|nil|nan|a function|an object of type (method|function))$/i.test(
    answer.text,
  );

async function searchThrough(entry: WayIn, candidate: Candidate, clues: Clues): Promise<Search> {
  const { asked, trial } = clues;
  const watchedUses = await watchedUsesOf(entry, candidate, clues);
  const { meant, all } = intakesMeant(entry, candidate, watchedUses, clues);
  if (meant.length === 0) return { choices: [] };
  const intakes = meant.map(({ intake }) => intake);
  const isShown = meant[0].matches > 0;
  const choiceOf = (way: Way): Choice => ({
    way,
    candidate,
    entry,
    watchedUses,
    matches: meant[0].matches,
    alternatives: (isShown && way.notation ? meant : all).flatMap(({ intake, open }) =>
      open.map((notation) => ({ ...intake, notation }) as Intake),
    ),
  });

  // The one intake that is checked however little of it works, if the author points at one.
  const isPlain =
    (plainlyTakesBall(entry, candidate) || asked.roll) && (isShown || watchedUses.length === 0);
  // The 1 of scoreOfGame(1) or setScore(1) is no ball, though a test passes it.
  const isHandedOver =
    intakes[0].notation ||
    isBallName(entry.name) ||
    !(entry.returnsValue || /^set/i.test(entry.name));
  const isToldHow =
    asked.shape || clues.askedNotation || (isShown && meant[0].isDirect && isHandedOver);
  const pointedAt = isToldHow
    ? intakes[0]
    : isPlain && intakes.find(({ takes }) => takes === "ball");

  let closest: Way | undefined;
  /** A field called score may be only a part of the total, so it is the last resort. */
  let byField: Way | undefined;
  const failed: TotalSource[] = [];
  for (const tier of totalTiers(entry, candidate, clues)) {
    const found: Way[] = [];
    const trusted: Way[] = [];
    for (const source of tier) {
      const rounds = waysTo(source, intakes, candidate, watchedUses, clues);
      const ways = await understood(rounds, clues);
      found.push(...ways);
      if (ways.length > 0 || !rounds[0]?.length) continue;

      const way =
        (pointedAt && waysTo(source, [pointedAt], candidate, watchedUses, clues)[0][0]) ||
        undefined;
      closest ??= way ?? rounds[0][0];
      const [answer] = await answersTo(clues.games.open[0], [way ?? rounds[0][0]], trial);
      const { member } = source;
      const isTotal =
        mayBeMeantAsTotal(answer) || asked.score || (member?.name === "score" && source.isNamed);
      if (source.isNamed || (isTotal && (member?.kind !== "field" || member.hiddenAt)))
        failed.push(source);
      if (!way || !isTotal || !isBeyondDoubt(way, candidate, watchedUses, clues)) continue;
      if (source.isNamed) trusted.push(way);
      else if (member?.kind === "field" && isTotalName(member.name) && !member.isPrivate)
        byField ??= way;
    }
    // To pass a helper would say nothing of the member that calls it.
    const isBehindFailure = ({ score }: Way): boolean => {
      const helper = candidate.members.find(({ name }) => name === score);
      return failed.some(
        ({ member = entry }) => helper && reaches(member, helper, candidate.members),
      );
    };
    const left = [...found.filter((way) => !isBehindFailure(way)), ...trusted];
    if (left.length > 0) return { choices: left.map(choiceOf), isOnTrust: found.length === 0 };
    if (failed.some(({ isNamed }) => isNamed)) break;
  }
  if (byField && failed.length === 0) return { choices: [choiceOf(byField)], isOnTrust: true };
  return { choices: [], closest, isFinal: Boolean(pointedAt) && closest !== undefined };
}

/** Tests may try add(pins) alone, where only enterRoll(pins), which calls it, plays a game. */
async function throughCaller(
  helper: WayIn,
  candidate: Candidate,
  clues: Clues,
): Promise<Search | undefined> {
  const callers = entryTiers(candidate, clues)
    .flat()
    .filter((entry) => isBallName(entry.name) && isBehind(helper, entry, candidate));
  for (const caller of callers) {
    const search = await searchThrough(caller, candidate, clues);
    if (search.choices.length > 0 && !search.isOnTrust) return search;
  }
  return undefined;
}

/** The ways to call a candidate that its author points at, or else that it understands. */
export async function searchIn(candidate: Candidate, clues: Clues): Promise<Search> {
  const tried: WayIn[] = [];
  let closest: Way | undefined;
  for (const tier of entryTiers(candidate, clues)) {
    const entries = tier.filter((it) => !tried.some((first) => isBehind(it, first, candidate)));
    const searches: Search[] = [];
    for (const entry of entries) {
      const own = await searchThrough(entry, candidate, clues);
      const isUnderstood = own.choices.length > 0 && !own.isOnTrust;
      searches.push((!isUnderstood && (await throughCaller(entry, candidate, clues))) || own);
    }
    const choices = searches.flatMap((search) => search.choices);
    if (choices.length > 0) return { choices };
    const final = searches.find(({ isFinal }) => isFinal);
    if (final) return final;
    closest ??= searches.find((search) => search.closest)?.closest;
    tried.push(...entries);
  }
  return { choices: [], closest };
}
