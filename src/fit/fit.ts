// Decides what is checked, and how it is called, for every language. The author decides: flags, then
// the attempt's own tests, then what the code offers, then names. See docs/loading.md.
import type { Choices } from "../attempt/kata-json";
import { scoreOf } from "../bowling/reference";
import type { Rolls } from "../bowling/rules";
import type { Clues } from "./choose/clues";
import {
  clashWithTests,
  isGivenOtherwise,
  markMethodOf,
  paysBonus,
  rightOtherwise,
  rightSibling,
  type Sample,
} from "./choose/doubts";
import { Likeness, isTested, likenessOf, scorerTiers, usersOf } from "./choose/scorers";
import { isFormAsked, searchIn, type Choice, type Search } from "./choose/ways";
import { reaches, type BrokenFile, type Candidate, type Inventory, type Member } from "./members";
import { notationNamed } from "./notation/named";
import { planFor } from "./plan";
import { distinct, prefer } from "./ranking";
import { OPEN_GAMES, SAMPLE_GAMES } from "./sample-games";
import { TestText } from "./test-text";
import { gistOf, type Trial } from "./trial";
import type { Way } from "./way";
import * as whyNot from "./why-not";
import { CodeWriter, type Syntax } from "./words/code";
import { isBallName, isTotalName } from "./names";

export interface Fit {
  readonly way: Way;
  readonly candidate: Candidate;
  readonly getsSamplesRight: boolean;
  readonly notes: readonly string[];
}

/** A choice, with its answers to the sample games. */
interface Sampled extends Choice {
  readonly samples: readonly Sample[];
}

const isRight = ({ rolls, answer }: Sample): boolean => answer === scoreOf(rolls);

async function play(way: Way, games: readonly Rolls[], { trial }: Clues): Promise<Sample[]> {
  const plans = games.map((rolls) => planFor(way, rolls)!);
  const answers = await trial.run(plans);
  return games.map((rolls, index) => ({ rolls, plan: plans[index], answer: answers[index] }));
}

/** The ways to call a candidate that answer differently. */
async function sampled({ choices }: Search, clues: Clues): Promise<Sampled[]> {
  const all: Sampled[] = [];
  for (const choice of choices)
    all.push({ ...choice, samples: await play(choice.way, SAMPLE_GAMES, clues) });
  return distinct(all, ({ samples }) => samples.map(({ answer }) => gistOf(answer)).join());
}

/** The tiers are gone through until one has a scorer, or has something that is plainly meant to be it. */
async function chooseScorer(clues: Clues): Promise<Sampled[]> {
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
      throw whyNot.severalScorers(tier.filter((it) => found.includes(it) || rivals.includes(it)));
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
  if (!nearest) return whyNot.noScorer(clues);
  const way = search?.closest;
  if (!way) return whyNot.notUnderstood(nearest, undefined, helpers, clues);
  const [played] = await play(way, OPEN_GAMES.slice(0, 1), clues);
  mustBeCallable(nearest, way, played, clues);
  return whyNot.notUnderstood(nearest, { way, played }, helpers, clues);
}

/** @throws Unloadable if an open game went wrong for a reason that is no matter of scoring */
function mustBeCallable(
  candidate: Candidate,
  way: Way,
  { rolls, answer }: Sample,
  { asked, code }: Clues,
): void {
  if (answer === scoreOf(rolls)) return;
  if (typeof answer === "object" && answer.kind === "thrown" && answer.problem)
    throw answer.problem;
  const hidden = candidate.members.find(
    ({ name, hiddenAt }) => hiddenAt && (name === way.score || isBallName(name)),
  );
  if (hidden) throw whyNot.hiddenMethod(hidden, candidate);
  const roll = candidate.members.find(({ name }) => name === way.roll);
  const isRandom = roll?.parameters.length === 0 && /\b(rand(om|int)?|sample)\b/i.test(code);
  if (isRandom && !asked.roll) throw whyNot.picksAtRandom(candidate);
}

/** A broken file may be the very one that was meant, and then judging what is left would mislead. */
function mayBeMeant(broken: BrokenFile, chosen: Candidate, clues: Clues): boolean {
  const isProperGame = likenessOf(chosen) === Likeness.members;
  // A page or a window that only lacks its toolkit, and uses the game, is not the game.
  if (broken.lacksPackage && isProperGame && broken.text.includes(chosen.name)) return false;
  const isBrokenTested = clues.inventory.testedFiles.includes(broken.file);
  // The tests import game.py, so a draft beside it that does not compile is not what is meant.
  const isImported = clues.inventory.testedFiles.includes(chosen.file) && isTested(chosen, clues);
  if (clues.asked.export || (isImported && !isBrokenTested)) return false;
  return broken.definesScorer || (isBrokenTested && !isProperGame && !isTested(chosen, clues));
}

/** Whether running the tests could show that a plain roll and score are not all that it needs. */
function mayNeedWatching({ way, candidate, samples }: Sampled, { tests }: Clues): boolean {
  const failsOpenGame = !isRight(samples[0]);
  const usesMore = candidate.members.some(
    ({ name, kind, returnsValue }) =>
      kind === "method" && !returnsValue && name !== way.roll && tests.uses(name),
  );
  return !tests.isEmpty && (failsOpenGame || usesMore);
}

/** @throws Unloadable if a wrong answer may be down to how the scorer was called */
async function settle(choice: Sampled, clues: Clues): Promise<Fit> {
  const { way, candidate, samples } = choice;
  const { asked, askedNotation } = clues;
  const writer = new CodeWriter(candidate, clues.syntax);
  const failure = samples.find((sample) => !isRight(sample));
  const fit = { way, candidate, getsSamplesRight: !failure, notes: [] };
  const isInsisted = Boolean(asked.shape || askedNotation);

  const clash = !isInsisted && (await clashWithTests(choice, clues));
  if (clash) throw whyNot.unlikeItsTests(way, clash.theirs, clash.ours, writer);
  if (!failure) return fit;
  mustBeCallable(candidate, way, samples[0], clues);

  if (!isFormAsked(clues)) {
    const other = await rightOtherwise(choice, clues);
    if (
      !clues.watchesAlways &&
      choice.watchedUses.length === 0 &&
      (other || mayNeedWatching(choice, clues))
    )
      return fitBy({ ...clues, watchesAlways: true });
    if (other) {
      const [success] = await play(other, [failure.rolls], clues);
      throw whyNot.otherNotation(choice, failure, other, success, writer);
    }
  }
  const markMethod = markMethodOf(choice);
  const doubt =
    (way.isGuess && "the arguments of its constructor were only guessed") ||
    ((await isGivenOtherwise(choice, clues)) &&
      "its tests write a game in no way that the harness can") ||
    (markMethod && `it has ${markMethod}() for a mark, which the harness does not call`);
  if (doubt && !isInsisted) throw whyNot.mayBeOurMistake(way, failure, doubt, writer);

  return { ...fit, notes: asked.score ? [] : await notesOnSiblings(choice, clues) };
}

/** @throws Unloadable if the tests read another member too, and only that one adds up a game */
async function notesOnSiblings(choice: Sampled, clues: Clues): Promise<string[]> {
  const { way, candidate, samples } = choice;
  const total = candidate.members.find(({ name }) => name === way.score);
  // getScore() may be the last ball's, where the tests ask overall() for the game's.
  const isTestedToo = (member: Member): boolean =>
    clues.tests.uses(member.name) && !reaches(total!, member, candidate.members);
  const rival =
    total &&
    !isRight(samples[0]) &&
    (await rightSibling(SAMPLE_GAMES.slice(0, OPEN_GAMES.length + 1), isTestedToo, choice, clues));
  if (rival) throw whyNot.severalWays([way, rival], new CodeWriter(candidate, clues.syntax));

  const isTotal = ({ name, isPrivate }: Member): boolean => isTotalName(name) && !isPrivate;
  const sibling = await rightSibling(SAMPLE_GAMES, isTotal, choice, clues);
  if (!sibling) return [];
  return [
    `${sibling.score} gets more games right than ${way.score}. If that is the total, add --score ${sibling.score}.`,
  ];
}

async function fitBy(clues: Clues): Promise<Fit> {
  const choices = await chooseScorer(clues);
  const [{ candidate }] = choices;
  const suspect = clues.inventory.broken.find((file) => mayBeMeant(file, candidate, clues));
  if (suspect) throw whyNot.brokenButMeant(suspect, candidate);
  if (choices.length > 1)
    throw whyNot.severalWays(
      choices.map(({ way }) => way),
      new CodeWriter(candidate, clues.syntax),
    );
  return settle(choices[0], clues);
}

/**
 * The one scorer in an attempt, and the one way to call it.
 * @throws Unloadable with the reason why there is none
 */
export function fit(
  inventory: Inventory,
  asked: Choices,
  trial: Trial,
  syntax: Syntax,
): Promise<Fit> {
  return fitBy({
    asked,
    askedNotation: asked.notation === undefined ? undefined : notationNamed(asked.notation),
    tests: new TestText(inventory.testText),
    inventory,
    code: inventory.sources.map(({ text }) => text).join("\n"),
    trial,
    syntax,
  });
}
