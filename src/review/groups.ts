import { rollsOf } from "../check/summary";
import { isRightOnFinishedGames, type StageResult, type Verdict } from "../check/verdict";
import { describeReply } from "../laws/observation";

/** In the order in which they are shown: the real bugs first. */
const KINDS = ["mistake", "mid-game", "stopped", "unloadable", "unchecked", "passed"] as const;
export type GroupKind = (typeof KINDS)[number];

/** Attempts that have the same thing to discuss. */
export interface Group {
  readonly kind: GroupKind;
  readonly title: string;
  /** Indexes into the verdicts, in their order. */
  readonly members: readonly number[];
  /** For a mistake: the stage that shows it, as the first member failed it. */
  readonly stage?: StageResult;
}

const TITLES: Record<Exclude<GroupKind, "mistake">, string> = {
  "mid-game": "Right on finished games, and different only mid-game",
  stopped: "Stopped before the end",
  unloadable: "Could not be loaded",
  unchecked: "Could not be checked in full",
  passed: "Passed every stage",
};

/** As the start of a sentence, unless it starts with a call such as score(). */
export const capitalised = (text: string): string =>
  /^\w+\(/.test(text) ? text : text[0].toUpperCase() + text.slice(1);

/** The failure to talk about: the earliest, except that any real bug comes before a mid-game score. */
export function tellingStage({ stages }: Pick<Verdict, "stages">): StageResult | undefined {
  const failed = stages.filter(({ status }) => status === "failed");
  return failed.find(({ topic }) => topic !== "unfinished") ?? failed[0];
}

/** With no known cause, two mistakes are the same only if one smallest game gets one answer. */
function mistakeOf({ id, title, failure }: StageResult): { key: string; title: string } {
  if (failure?.kind !== "game") return { key: id, title: `Fails "${title}"` };
  if (failure.cause) return { key: failure.cause.text, title: capitalised(failure.cause.text) };
  const { actual } = failure;
  const answer = typeof actual === "object" && actual.kind === "thrown" ? actual.call : actual;
  return {
    key: `${failure.twist} ${id} ${rollsOf(failure)} ${typeof answer === "string" ? answer : describeReply(answer)}`,
    title: failure.twist
      ? `Fails "${title}" under the ${failure.twist} twist`
      : `Fails "${title}", in a way that fits no known mistake`,
  };
}

/** Whether a stopped attempt gave a wrong answer here, and did not just hang or differ mid-game. */
const isMistake = ({ topic, failure }: StageResult): boolean =>
  topic !== "unfinished" &&
  failure?.kind === "game" &&
  (typeof failure.actual === "number" || failure.actual.kind !== "stopped");

function kindOf(verdict: Verdict, stage: StageResult | undefined): GroupKind {
  if (verdict.outcome === "stopped" && stage && isMistake(stage)) return "mistake";
  if (verdict.outcome !== "failed") return verdict.outcome;
  if (!stage) return "unchecked";
  return stage.topic === "unfinished" && isRightOnFinishedGames(verdict) ? "mid-game" : "mistake";
}

/** Puts each attempt in one group. Mistakes come commonest first, then in teaching order. */
export function groupsOf(verdicts: readonly Verdict[]): Group[] {
  const groups = new Map<string, Group & { members: number[] }>();
  verdicts.forEach((verdict, index) => {
    const stage = tellingStage(verdict);
    const kind = kindOf(verdict, stage);
    const { key, title } =
      kind === "mistake" ? mistakeOf(stage!) : { key: kind, title: TITLES[kind] };
    if (!groups.has(key))
      groups.set(key, { kind, title, members: [], ...(kind === "mistake" && { stage }) });
    groups.get(key)!.members.push(index);
  });
  const position = ({ stage, members }: Group): number =>
    stage ? verdicts[members[0]].stages.indexOf(stage) : 0;
  return [...groups.values()].sort(
    (a, b) =>
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
      b.members.length - a.members.length ||
      position(a) - position(b),
  );
}
