// Goes through the candidates, in the order that their author points at, until one can be called.
import type { Clues } from "./choose/clues";
import { paysBonus, play, type Sampled } from "./choose/samples";
import { Likeness, isTested, likenessOf, scorerTiers, usersOf } from "./choose/scorers";
import { searchIn, type Search } from "./choose/ways";
import type { BrokenFile, Candidate } from "./members";
import { distinct, prefer } from "./ranking";
import { gistOf } from "./trial";
import { severalScorers } from "./why-not/in-doubt";
import { noScorer, notUnderstood } from "./why-not/not-callable";
import { mustBeCallable } from "./settle";

/** The ways to call a candidate that answer differently. */
async function sampled({ choices }: Search, clues: Clues): Promise<Sampled[]> {
  const all: Sampled[] = [];
  for (const choice of choices)
    all.push({ ...choice, samples: await play(choice.way, clues.games.all, clues) });
  return distinct(all, ({ samples }) => samples.map(({ answer }) => gistOf(answer)).join());
}

/** The tiers are gone through until one has a scorer, or has something that is plainly meant to be it. */
export async function findScorer(clues: Clues): Promise<Sampled[]> {
  const unfit: Candidate[] = [];
  const searches = new Map<Candidate, Search>();
  const blocked: Candidate[] = [];
  const isNamed = (candidate: Candidate): boolean =>
    likenessOf(candidate) > Likeness.none || Boolean(clues.asked.export);
  // To pass a helper would say nothing of the scoreGame() that calls it.
  const isBehindUnfit = (candidate: Candidate): boolean =>
    likenessOf(candidate) < Likeness.members &&
    !(isTested(candidate, clues) && isNamed(candidate)) &&
    usersOf(candidate, unfit, clues).length > 0;

  for (const tier of scorerTiers(clues)) {
    const fits: Sampled[][] = [];
    blocked.push(...tier.filter(isBehindUnfit));
    for (const candidate of tier.filter((each) => !blocked.includes(each))) {
      const search = await searchIn(candidate, clues);
      searches.set(candidate, search);
      // sum(list) adds up open games too.
      const ways = (await sampled(search, clues)).filter(
        (it) => isNamed(candidate) || paysBonus(it.samples),
      );
      if (ways.length > 0) fits.push(ways);
      else if (search.closest) unfit.push(candidate);
    }
    const found = fits.map(([{ candidate }]) => candidate);
    // An equal that adds nothing up may be the one that is being worked on.
    const rivals = tier.filter((it) => unfit.includes(it) && likenessOf(it) >= Likeness.wholeGame);
    if (found.length > 0 && found.length + rivals.length > 1)
      throw severalScorers(tier.filter((it) => found.includes(it) || rivals.includes(it)));
    if (fits.length === 1) return fits[0];
    if (tier.some((it) => isNamed(it) && searches.get(it)?.isFinal)) break;
  }

  const mattered = [...searches.keys()].filter(
    (it) => isNamed(it) || blocked.some((part) => usersOf(part, [it], clues).length > 0),
  );
  const [nearest] = prefer(
    prefer(mattered, (it) => searches.get(it)!.isFinal),
    (it) => unfit.includes(it),
  );
  throw await whyNoneFits(nearest, searches.get(nearest), blocked.filter(isNamed), clues);
}

/** @param helpers what was not tried, because `nearest` or another calls it */
async function whyNoneFits(
  nearest: Candidate | undefined,
  search: Search | undefined,
  helpers: readonly Candidate[],
  clues: Clues,
): Promise<Error> {
  const { broken, testedFiles } = clues.inventory;
  const suspect =
    broken.find(({ definesScorer }) => definesScorer) ??
    broken.find(({ file }) => !nearest || (testedFiles.includes(file) && !search?.isFinal));
  if (suspect) return suspect.error;
  if (!nearest) return noScorer(clues);
  const way = search?.closest;
  if (!way) return notUnderstood(nearest, undefined, helpers, clues);
  const [played] = await play(way, clues.games.open.slice(0, 1), clues);
  mustBeCallable(nearest, way, played, clues);
  return notUnderstood(nearest, { way, played }, helpers, clues);
}

/** A broken file may be the very one that was meant, and then judging what is left would mislead. */
export function mayBeMeant(broken: BrokenFile, chosen: Candidate, clues: Clues): boolean {
  const isProperGame = likenessOf(chosen) === Likeness.members;
  // A page or a window that only lacks its toolkit, and uses the game, is not the game.
  if (broken.lacksPackage && isProperGame && broken.text.includes(chosen.name)) return false;
  const isBrokenTested = clues.inventory.testedFiles.includes(broken.file);
  // The tests import game.py, so a draft beside it that does not compile is not what is meant.
  const isImported = clues.inventory.testedFiles.includes(chosen.file) && isTested(chosen, clues);
  if (clues.asked.export || (isImported && !isBrokenTested)) return false;
  return broken.definesScorer || (isBrokenTested && !isProperGame && !isTested(chosen, clues));
}
