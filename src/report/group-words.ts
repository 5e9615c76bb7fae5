import { framesOf } from "../bowling/frames";
import { marksOf } from "../bowling/marks";
import { FRAMES, type Rolls } from "../bowling/rules";
import { describeReply } from "../spec/summary";
import type { GameFailure, Verdict } from "../spec/verdict";
import { count, plural } from "../spec/words";
import { tellingStage, type Group, type GroupKind } from "../workshop/groups";
import { ballsToDraw } from "./failure-words";

/** A game as a scorecard's marks: "X 1- -- …". */
export const marksLine = (rolls: Rolls): string =>
  framesOf(rolls)
    .slice(0, FRAMES)
    .map(({ balls }) => marksOf(balls).join(""))
    .join(" ") || "(no ball yet)";

/** A failing game in one line, for a list of mistakes. */
export function exampleOf(failure: GameFailure): string {
  const { question, expected, actual } = failure;
  const game = marksLine(ballsToDraw(failure));
  if (question.kind === "illegal" && expected === "throws")
    return `${game}, then ${question.ball}: not refused`;
  const due = expected === "throws" ? "a throw" : describeReply(expected);
  const isAnswer = typeof actual === "number" || actual.kind === "value";
  return isAnswer
    ? `${game} gives ${describeReply(actual)}, not ${due}`
    : `${game} should give ${due}, but ${describeReply(actual)}`;
}

/** What sets one member of a group apart, where the group's title does not say it all. */
export function memberRemark({ kind }: Group, verdict: Verdict): string | undefined {
  if (kind === "mistake" || kind === "passed") return undefined;
  const failure = kind === "mid-game" ? tellingStage(verdict)?.failure : undefined;
  if (failure?.kind !== "game") return verdict.message;
  return failure.cause?.text ?? exampleOf(failure);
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
