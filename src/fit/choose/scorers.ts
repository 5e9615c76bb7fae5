// Which class or function is the scorer. No answer counts here: an old draft may well be more
// right than the file that was meant.
import { namesOf, reaches, requiredBy, type Candidate } from "../members";
import {
  isBallName,
  isFrameMethodName,
  isFrameName,
  isFrontName,
  isGameName,
  isScoringName,
  isTotalName,
} from "../names";
import { inTiers } from "../ranking";
import type { Clues } from "./clues";

/** How much like a scorer's a candidate's names are. */
export const Likeness = {
  none: 0,
  /** class BowlingGame { lanzar(bolos); puntos() } */
  name: 1,
  /** function scoreLine(line), or class Game { constructor(balls); score() } */
  wholeGame: 2,
  /** class Anything { roll(pins); score() } */
  members: 3,
} as const;

export function likenessOf(candidate: Candidate): number {
  const { kind, members, parameters } = candidate;
  const takesBalls = members.some(
    ({ name, kind }) => kind === "method" && (isBallName(name) || isFrameMethodName(name)),
  );
  const totals = members.filter(({ name }) => isTotalName(name));
  // A module of functions may keep its total in the state that they pass round.
  const passesState = members.some((it) => isBallName(it.name) && it.parameters.length === 2);
  if (takesBalls && (totals.length > 0 || (kind === "module" && passesState)))
    return Likeness.members;
  if (kind === "module" || !isScoringName(candidate.name)) return Likeness.none;
  const takesGame =
    totals.some((total) => total.parameters.length > 0) ||
    (parameters.length > 0 && (kind === "function" || totals.length > 0));
  return takesGame ? Likeness.wholeGame : Likeness.name;
}

/** It has `roll(pins)` and `score()`, by just those names. */
export function isExact({ members }: Candidate): boolean {
  const [roll, score] = ["roll", "score"].map((name) => members.find((it) => it.name === name));
  return (
    roll?.kind === "method" &&
    score !== undefined &&
    score.kind !== "field" &&
    requiredBy(score).length === 0
  );
}

/** Of two classes called Game, the tests mean the one whose file they import. */
export function isTested(candidate: Candidate, { tests, inventory }: Clues): boolean {
  const { candidates, testedFiles } = inventory;
  const names = namesOf(candidate);
  if (testedFiles.includes(candidate.file)) {
    if (candidate.kind === "module") return candidate.members.some(({ name }) => tests.uses(name));
    return names.includes("default") || names.some((name) => tests.mentions(name));
  }
  const hasTestedNamesake = candidates.some(
    ({ name, file }) => name === candidate.name && testedFiles.includes(file),
  );
  return !hasTestedNamesake && candidate.name !== "default" && tests.mentions(candidate.name);
}

/** If Game creates Frame objects, or TenPin extends BaseGame, the second is a part of the first. */
function isPartOf(part: Candidate, whole: Candidate, all: readonly Candidate[]): boolean {
  if (whole.bases?.includes(part.name)) return true;
  if (part.bases?.includes(whole.name)) return false;
  if (whole.kind === "module" && likenessOf(whole) < Likeness.members) return false;
  return reaches(whole, part, all) && !reaches(part, whole, all);
}

/** `export default new Game()` and `newGame()` have just the members of their class. */
function onlyMakes(maker: Candidate, made: Candidate): boolean {
  const outline = ({ members }: Candidate): string =>
    members
      .map((it) => `${it.name} ${it.uses}`)
      .sort()
      .join();
  return maker.kind !== "class" && made.kind === "class" && outline(maker) === outline(made);
}

/** Whether `whole` is the one to check, where `part` could be the scorer too. */
function outranks(whole: Candidate, part: Candidate): boolean {
  if (whole.bases?.includes(part.name)) return true;
  if (onlyMakes(whole, part)) return false;
  // A controller or a scoreboard around a proper game is not the scorer.
  if (likenessOf(part) === Likeness.members && isGameName(part.name))
    return (
      likenessOf(whole) === Likeness.members &&
      !isFrontName(whole.name) &&
      (isExact(whole) || !isExact(part) || /game|bowling/i.test(whole.name))
    );
  // Nor is main(args), which calls scoreLine(line).
  return likenessOf(whole) > Likeness.none || !isFrontName(whole.name);
}

/** The candidates that come before this one because they use it. */
export const usersOf = (
  part: Candidate,
  among: readonly Candidate[],
  { inventory }: Clues,
): Candidate[] =>
  among.filter((whole) => isPartOf(part, whole, inventory.candidates) && outranks(whole, part));

/** Something in it takes an argument, so it could be given balls. */
const takesAnything = ({ parameters, members }: Candidate): boolean =>
  [{ parameters }, ...members].some((routine) => routine.parameters.length > 0);

/** All that could be the scorer, in tiers of equals, with those that the author points at first. */
export function scorerTiers(clues: Clues): Candidate[][] {
  const { asked, inventory } = clues;
  const hasAskedMembers = ({ name, members }: Candidate): boolean =>
    [asked.roll, asked.score].every(
      (wanted) => !wanted || wanted === name || members.some((it) => it.name === wanted),
    );
  // A frame often has roll and score too, and adds up open games just as well.
  const possible = inventory.candidates.filter((candidate) =>
    asked.export
      ? namesOf(candidate).includes(asked.export)
      : !isFrameName(candidate.name) && (takesAnything(candidate) || likenessOf(candidate) > 0),
  );
  const tested = possible.filter((candidate) => isTested(candidate, clues));
  return inTiers(possible, (candidate) => {
    const rivals = tested.includes(candidate) ? tested : possible;
    return [
      hasAskedMembers(candidate),
      // Every style is checked a ball at a time. The interview's tests use only the function behind its adapter.
      Boolean(asked.style) && likenessOf(candidate) === Likeness.members,
      tested.includes(candidate),
      usersOf(candidate, rivals, clues).length === 0,
      likenessOf(candidate),
      isExact(candidate),
      !possible.some((other) => onlyMakes(candidate, other)),
      !candidate.isPrivate,
      candidate.kind !== "module",
      // Game, beside a Player that has roll and score too.
      likenessOf(candidate) === Likeness.members && isGameName(candidate.name),
    ];
  });
}
