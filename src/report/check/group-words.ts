import type { Rolls } from "../../bowling/rules";
import type { Verdict } from "../../check/verdict";
import type { GameFailure } from "../../explain/failure";
import { describeReply } from "../../laws/observation";
import type { Question } from "../../laws/question";
import { capitalised, tellingStage, type Group, type GroupKind } from "../../review/groups";
import type { Twist } from "../../twists/twists";
import { count, plural } from "../../words";
import { ballsToDraw } from "./failure-words";
import { sheetOf } from "../parts/sheet";

const CIRCUMSTANCES: Partial<Record<Question["kind"], string>> = {
  twice: " when asked again",
  between: " when asked after every ball",
  after: " after another game",
  interleaved: " beside another game",
  illegal: " after a refused ball",
  calls: " after other calls",
};

/** A game as a scorecard's marks: "X 1- -- …". */
export const marksLine = (rolls: Rolls, twist?: Twist): string =>
  sheetOf(rolls, twist)
    .frames.map(({ marks }) => marks.join(""))
    .join(" ") || "(no ball yet)";

/** What is wrong with the answer to a failing game. It follows the game, or "This game". */
export function answerOf({ question, expected, actual }: GameFailure): string {
  if (question.kind === "illegal" && expected === "throws")
    return `must refuse roll(${question.ball}) next, and does not`;
  const due = expected === "throws" ? "a throw" : describeReply(expected);
  const when = CIRCUMSTANCES[question.kind] ?? "";
  return typeof actual === "number" || actual.kind === "value"
    ? `gives ${describeReply(actual)}${when}, not ${due}`
    : `should give ${due}${when}, but ${describeReply(actual)}`;
}

/** A failing game in one line. */
export const exampleOf = (failure: GameFailure): string =>
  `${marksLine(ballsToDraw(failure), failure.twist)} ${answerOf(failure)}`;

export const stoppedLater = ({ message }: Verdict): string =>
  `Stopped at a later stage: ${message}`;

function remarkOn(verdict: Verdict, kind: GroupKind): string | undefined {
  if (kind === "mistake" && verdict.outcome === "stopped") return stoppedLater(verdict);
  if (kind === "mistake" || kind === "passed") return undefined;
  const failure = kind === "mid-game" ? tellingStage(verdict)?.failure : undefined;
  if (failure?.kind !== "game") return verdict.message;
  return failure.cause ? `${capitalised(failure.cause.text)}.` : exampleOf(failure);
}

/** A group's members, parted by what there is to say of them beyond its title: first, nothing. */
export function membersByRemark(
  { kind, members }: Group,
  verdicts: readonly Verdict[],
): { remark?: string; members: number[] }[] {
  const remarks = members.map((index) => remarkOn(verdicts[index], kind));
  return [...new Set([undefined, ...remarks])]
    .map((remark) => ({ remark, members: members.filter((_, place) => remarks[place] === remark) }))
    .filter((part) => part.members.length > 0);
}

const TALLIES: Record<GroupKind, string> = {
  passed: "passed",
  mistake: "with a mistake",
  "mid-game": "different only mid-game",
  stopped: "stopped",
  unloadable: "not loaded",
  unchecked: "not checked in full",
};

/** How many attempts came to each end, leaving out the ends that none came to. */
export const talliesOf = (
  groups: readonly Group[],
): { kind: GroupKind; size: number; words: string }[] =>
  (Object.keys(TALLIES) as GroupKind[])
    .map((kind) => ({
      kind,
      size: groups.reduce(
        (sum, group) => sum + (group.kind === kind ? group.members.length : 0),
        0,
      ),
      words: TALLIES[kind],
    }))
    .filter(({ size }) => size > 0);

/** "6 attempts: 1 passed, 5 with a mistake." */
export function tallyLine(groups: readonly Group[]): string {
  const tallies = talliesOf(groups);
  const all = tallies.reduce((sum, { size }) => sum + size, 0);
  const parts = tallies.map(({ size, words }) => `${count(size)} ${words}`);
  return `${plural(all, "attempt")}: ${parts.join(", ")}.`;
}
