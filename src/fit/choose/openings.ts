// How a game begins: what its constructor is given, and whether a method must start it.
import { FRAMES } from "../../bowling/rules";
import { requiredBy, type Candidate, type Parameter } from "../members";
import { isStartName } from "../names";
import { PLAYER, type Intake, type Opening, type Way } from "../way";
import type { Clues } from "./clues";
import { methodsOf } from "./entries";
import { isPlainData, type WatchedUse } from "../trial";

const MOST_STARTS = 3;

/** What a parameter's name asks for: Game(player), Game(players), Game(rolls). */
function plainValueFor({ name }: Parameter): unknown {
  if (/^(players|names)$/i.test(name)) return [PLAYER];
  if (/name|player|bowler/i.test(name)) return PLAYER;
  return /^(rolls|balls|throws)$/i.test(name) ? [] : undefined;
}

const holdsBalls = (args: readonly unknown[]): boolean =>
  args.some((arg) =>
    typeof arg === "string"
      ? /[\d/]|XX/.test(arg)
      : Array.isArray(arg) && arg.flat().some(Number.isInteger),
  );

/** What the tests are seen or read to give the constructor. */
const argumentsInTests = (
  candidate: Candidate,
  uses: readonly WatchedUse[],
  { tests }: Clues,
): (readonly unknown[])[] => [
  ...uses.filter(({ made, isRead }) => !isRead && isPlainData(made)).map(({ made }) => made),
  ...tests.literalCalls(candidate.name),
];

function argumentsOf(candidate: Candidate, uses: readonly WatchedUse[], clues: Clues): Opening[] {
  const wanted = requiredBy(candidate);
  if (wanted.length === 0) return [{}];
  const inTests = argumentsInTests(candidate, uses, clues).find((args) => !holdsBalls(args));
  const plain = wanted.map(plainValueFor);
  const wantsNumber = wanted.some(({ name }) => /pins|count|max|num/i.test(name));
  const guesses = (wantsNumber ? [FRAMES] : [PLAYER, [], FRAMES]).map((guess) =>
    plain.map((value) => value ?? guess),
  );
  return [
    ...(inTests ? [{ made: inTests }] : []),
    ...(plain.includes(undefined)
      ? [[], ...guesses].map((made) => ({ made, isGuess: made.length > 0 }))
      : [{ made: plain }, {}]),
  ];
}

/** With no first state of its own, it starts from an empty list or from nothing. */
function firstStatesOf({ members }: Candidate): Opening[] {
  const starts = members.filter((it) => requiredBy(it).length === 0 && it.returnsValue);
  const named = starts.toSorted(
    (a, b) => Number(isStartName(b.name)) - Number(isStartName(a.name)),
  );
  return [...named.slice(0, MOST_STARTS).map(({ name }) => ({ start: name })), { made: [[]] }, {}];
}

/** The ways to begin a game, in the order to try them. */
export function openingsOf(
  intake: Intake,
  candidate: Candidate,
  uses: readonly WatchedUse[],
  clues: Clues,
): Opening[] {
  if (!intake.roll) return [{}];
  if (intake.takes === "state") return firstStatesOf(candidate);
  const starts = methodsOf(candidate)
    .filter((it) => isStartName(it.name) && !it.isPrivate && it.name !== intake.roll)
    .filter((method) => requiredBy(method).every((it) => plainValueFor(it) !== undefined))
    .slice(0, MOST_STARTS)
    .map((method) => ({ start: method.name, startWith: requiredBy(method).map(plainValueFor) }));
  const made = argumentsOf(candidate, uses, clues);
  return [{}, ...starts].flatMap((start) => made.map((args) => ({ ...args, ...start })));
}

/** Whether a game that goes wrong after this opening can't be the opening's fault. */
export function isBeyondDoubt(
  { roll, made }: Way,
  candidate: Candidate,
  uses: readonly WatchedUse[],
  clues: Clues,
): boolean {
  const isAsInTests = argumentsInTests(candidate, uses, clues).some(
    (args) => JSON.stringify(args) === JSON.stringify(made ?? []),
  );
  return !roll || requiredBy(candidate).length === 0 || isAsInTests;
}
