// Each step with what it changed, and why it may be worth a discussion.
import type { RunEntry } from "../journal/entry";
import type { Snapshot } from "../journal/snapshot";
import { changesBetween, linesTouched, type FileChange } from "./changes";
import { redSpellsIn } from "./red-spells";
import type { Step } from "./steps";

export interface Replayed extends Step {
  /** Undefined if the step has no code. */
  readonly changes?: readonly FileChange[];
  /** The step that they are counted from: the last one before it that has code. 0 is the start. */
  readonly since?: number;
  /** How the tests last came out before it. */
  readonly testsBefore?: RunEntry["tests"];
  readonly isLargest: boolean;
  /** Only on the step that ended the longest time in red: how long that was. */
  readonly secondsInRed?: number;
}

function firstWithMost<Item>(
  items: readonly Item[],
  size: (item: Item) => number,
): Item | undefined {
  const most = Math.max(1, ...items.map(size));
  return items.find((item) => size(item) === most);
}

function withChanges(steps: readonly Step[], start?: Snapshot): Omit<Replayed, "isLargest">[] {
  let lastWithCode: Pick<Step, "number" | "code"> | undefined = start && { number: 0, code: start };
  let testsBefore: RunEntry["tests"];
  return steps.map((step) => {
    const changes = step.code && changesBetween(lastWithCode?.code ?? [], step.code);
    const changed = { ...step, changes, since: lastWithCode?.number, testsBefore };
    if (step.code) lastWithCode = step;
    testsBefore = step.run.tests ?? testsBefore;
    return changed;
  });
}

/** @param start the code before the first step, where that is known */
export function replayOf(steps: readonly Step[], start?: Snapshot): Replayed[] {
  const changed = withChanges(steps, start);
  // What changed over several steps is no measure of the last of them.
  const measured = changed.filter(({ changes, since, number }) => changes && since === number - 1);
  const largest = firstWithMost(measured, ({ changes }) => linesTouched(changes!));
  const ended = redSpellsIn(changed).filter(({ endedBy }) => endedBy);
  const longestRed = firstWithMost(ended, ({ seconds }) => seconds);
  return changed.map((step) => ({
    ...step,
    isLargest: step === largest,
    secondsInRed: step === longestRed?.endedBy ? longestRed.seconds : undefined,
  }));
}
