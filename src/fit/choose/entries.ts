// Through which member the balls go in.
import { reaches, type Candidate, type Routine } from "../members";
import {
  isBallName,
  isFillName,
  isFrameMethodName,
  isMarkMethodName,
  isOneOfSeveral,
  isScoringName,
  isSideName,
} from "../names";
import { inTiers } from "../ranking";
import type { Clues } from "./clues";

/** A method that takes arguments; or the candidate itself, for its constructor or its own call. */
export type WayIn = Routine;

const MOST_TRIED = 12;

export const methodsOf = ({ members }: Candidate): Routine[] =>
  members.filter(({ kind }) => kind === "method");

export const callersOf = (member: Routine, candidate: Candidate): Routine[] =>
  candidate.members.filter((other) => other !== member && other.uses.includes(member.name));

const takesList = ({ parameters: [first] }: Routine): boolean =>
  /^(rolls|balls|throws|frames|line|list)$/i.test(first?.name ?? "") && !first.isRest;

/** knock(pins) takes a ball, whatever its name, unless it is a helper or a setter. */
export function takesPins(entry: WayIn, candidate: Candidate): boolean {
  const { name, parameters, returnsValue } = entry;
  return (
    entry !== candidate &&
    parameters.length === 1 &&
    /^pins(_?(down|hit|knocked\w*))?$/i.test(parameters[0].name) &&
    !returnsValue &&
    !/^(set|check|assert|remove|reset)/i.test(name) &&
    callersOf(entry, candidate).length === 0
  );
}

/** A ball at a time comes before a frame at a time, and that before setRolls(list) or a constructor. */
function meritOfName(entry: WayIn, candidate: Candidate): number {
  if (entry === candidate) return 1;
  if (isBallName(entry.name)) return takesList(entry) ? 1 : 3;
  if (isFrameMethodName(entry.name) || takesPins(entry, candidate)) return 2;
  return isScoringName(entry.name) || takesList(entry) ? 1 : 0;
}

export function isEntryTested(entry: WayIn, candidate: Candidate, { tests }: Clues): boolean {
  return entry === candidate ? tests.givesArgumentsTo(entry.name) : tests.uses(entry.name);
}

/** Whether `helper` is reached through `entry`, as addRoll(pins) is through lanzar(bolos). */
export const isBehind = (helper: WayIn, entry: WayIn, candidate: Candidate): boolean =>
  entry !== candidate &&
  entry.parameters.length === helper.parameters.length &&
  reaches(entry, helper, candidate.members);

function possibleEntries(candidate: Candidate, { asked, tests }: Clues): WayIn[] {
  const self = candidate.parameters.length > 0 ? [candidate] : [];
  const methods = methodsOf(candidate);
  if (asked.roll) return [...methods, ...self].filter(({ name }) => name === asked.roll);
  const offered = methods.filter(
    ({ name, parameters, isPrivate }) =>
      // A stub may not have its parameter yet.
      (parameters.length > 0 || name === "roll") &&
      (!isPrivate || tests.uses(name)) &&
      ![isOneOfSeveral, isSideName, isFillName, isMarkMethodName].some((is) => is(name)) &&
      // The functions of a module that take a whole game are candidates in their own right.
      (candidate.kind !== "module" || !isScoringName(name) || isBallName(name)),
  );
  return [...offered, ...self];
}

/** The ways in, in tiers of equals, with those that the author points at first. */
export function entryTiers(candidate: Candidate, clues: Clues): WayIn[][] {
  const entries = possibleEntries(candidate, clues);
  const merit = (entry: WayIn): number => meritOfName(entry, candidate);
  const tested = entries.filter((entry) => isEntryTested(entry, candidate, clues));
  const isHelper = (entry: WayIn): boolean =>
    (tested.includes(entry) ? tested : entries).some(
      (other) =>
        other !== candidate &&
        merit(other) >= merit(entry) &&
        reaches(other, entry, candidate.members),
    );
  const tiers = inTiers(entries, (entry) => [
    tested.includes(entry),
    merit(entry),
    !isHelper(entry),
    entry.name === "roll",
    // A constructor that takes the balls too would go round a mistake in the method that is meant to.
    entry !== candidate,
  ]);
  return tiers.map((tier) => tier.slice(0, MOST_TRIED));
}
