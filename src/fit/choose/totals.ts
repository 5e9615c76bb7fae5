// From which member the total comes.
import { reaches, requiredBy, type Candidate, type Member } from "../members";
import { isRefreshName, isScoringName, isSideName, isStartName, isTotalName } from "../names";
import { inTiers } from "../ranking";
import { PLAYER, type Intake, type Total } from "../way";
import type { Clues } from "./clues";
import { callersOf, methodsOf, type WayIn } from "./entries";

/** A member that may give the total. With none, it is what the call with the balls returns. */
export interface TotalSource {
  readonly member?: Member;
  /** Whether its name alone says that it gives the total. */
  readonly isNamed: boolean;
}

const MOST_TRIED = 12;

/** calculateScore() that gives nothing back, and only sets this.total. */
const onlyRefreshes = (member: Member): boolean =>
  member.kind === "method" && !member.returnsValue && /^(calc|comput|updat)/i.test(member.name);

function possibleMembers(entry: WayIn, candidate: Candidate, { asked }: Clues): Member[] {
  const { members } = candidate;
  if (asked.score) return members.filter(({ name }) => name === asked.score);
  const offered = members.filter(
    (member) =>
      member !== entry &&
      (!member.isPrivate || isTotalName(member.name.replace(/^_+/, ""))) &&
      !isStartName(member.name) &&
      !isSideName(member.name) &&
      (isTotalName(member.name) ||
        (member.returnsValue && (requiredBy(member).length === 0 || candidate.kind === "module"))),
  );
  const hasOtherTotal = (member: Member): boolean =>
    offered.some((other) => other !== member && isTotalName(other.name));
  return offered.filter((member) => !(onlyRefreshes(member) && hasOtherTotal(member)));
}

/** What the tests read comes first. After that a method comes before a field, which may be only a part. */
function standingOf({ member, isNamed }: TotalSource, { tests }: Clues): number {
  if (!member) return isNamed ? 6 : 1;
  const isTested = tests.uses(member.name);
  if (isNamed) return isTested ? 7 : 3;
  if (isTotalName(member.name)) return isTested ? 5 : 2;
  return isTested ? 4 : 0;
}

/** Where the total may come from, in tiers of equals, with what the author points at first. */
export function totalTiers(entry: WayIn, candidate: Candidate, clues: Clues): TotalSource[][] {
  const { asked, tests } = clues;
  const sources: TotalSource[] = possibleMembers(entry, candidate, clues).map((member) => ({
    member,
    isNamed:
      Boolean(asked.score) ||
      (isTotalName(member.name) &&
        member.kind !== "field" &&
        (requiredBy(member).length === 0 || candidate.kind === "module")),
  }));
  const isFunction = entry === candidate && candidate.kind === "function";
  const mayReturnIt =
    entry === candidate ? isFunction : entry.returnsValue || isTotalName(entry.name);
  if (mayReturnIt && (!asked.score || asked.score === entry.name || isFunction))
    sources.push({ isNamed: isFunction || (isScoringName(entry.name) && entry.returnsValue) });

  // If finalScore() adds the bonuses to score(), then score() is only its helper.
  const isHelper = (source: TotalSource): boolean =>
    sources.some(
      (other) =>
        source.isNamed &&
        standingOf(other, clues) === standingOf(source, clues) &&
        other.member &&
        source.member &&
        reaches(other.member, source.member, candidate.members),
    );
  const tiers = inTiers(sources, (source) => {
    const name = source.member?.name ?? "";
    return [
      !source.member?.isPrivate || tests.uses(name),
      standingOf(source, clues),
      !isHelper(source),
      // currentScore() may be one frame's, beside totalScore().
      !/current|running/i.test(name),
      name === "score" && !tests.uses(name),
    ];
  });
  return tiers.map((tier) => tier.slice(0, MOST_TRIED));
}

/** The methods that may have to be called first, and undefined for none, in the order to try them. */
function refreshesFor(
  total: Member,
  candidate: Candidate,
  { tests }: Clues,
): (string | undefined)[] {
  const { members } = candidate;
  const fields = members.filter(
    (it) => it.kind === "field" && (it === total || total.uses.includes(it.name)),
  );
  const refreshes = members.filter(
    (method) =>
      method !== total &&
      method.kind === "method" &&
      !method.isPrivate &&
      requiredBy(method).length === 0 &&
      isRefreshName(method.name) &&
      (tests.isEmpty || tests.uses(method.name) || !tests.uses(total.name)) &&
      callersOf(method, candidate).length === 0 &&
      fields.some((field) => reaches(method, field, members)),
  );
  // calculateBonus() that nothing calls, beside a total that is only stored, is the caller's to call.
  const isStored = total.kind === "field" || total.uses.length <= 1;
  const isDue = (method: Member): boolean => isStored && !method.returnsValue;
  const names = (some: Member[]): string[] => some.map(({ name }) => name);
  return [
    ...names(refreshes.filter(isDue)),
    undefined,
    ...names(refreshes.filter((it) => !isDue(it))),
  ];
}

/** The usual names that the code has, for a member of a result that can't be looked at beforehand. */
function keysOfResult({ asked, code, tests }: Clues): string[] {
  if (asked.score) return [asked.score];
  const names = [...new Set(code.match(/\w+/g))].filter(isTotalName);
  return inTiers(names, (name) => [tests.uses(name)]).flat();
}

/** The ways to get a total out of one source, in the order to try them. */
export function totalsFrom(
  { member }: TotalSource,
  intake: Intake,
  candidate: Candidate,
  clues: Clues,
): Total[] {
  // Game.from_line(line) gives a game, whose score is a method.
  const isMethod = (name: string): boolean =>
    intake.takes === "game" &&
    clues.inventory.candidates.some(
      (it) => it.kind === "class" && methodsOf(it).some((method) => method.name === name),
    );
  const inResult = (): Total[] =>
    keysOfResult(clues).flatMap((score) => [
      ...(isMethod(score) ? [{ score, isInResult: true, scoreIsMethod: true }] : []),
      { score, isInResult: true },
    ]);
  if (!member) {
    if (intake.takes === "state") return inResult();
    return intake.takes === "game" ? [{}, { isLastItem: true }, ...inResult()] : [];
  }
  const total = { score: member.name, scoreIsMethod: member.kind === "method" };
  if (intake.takes === "state") return total.scoreIsMethod ? [total] : [];
  // score(frame) wants the last frame's number, counted from 1 or from 0.
  const given = member.parameters.length > 0 ? [10, 9, PLAYER] : [];
  return [
    ...refreshesFor(member, candidate, clues).map((refresh) => ({ ...total, refresh })),
    ...given.map((scoreOf) => ({ ...total, scoreOf })),
    ...(isScoringName(member.name) ? [{ ...total, isLastItem: true }] : []),
  ];
}
