import { recorderOfCheck } from "../practice/journal/record-check";
import type { CheckOptions, Verdict } from "../check/verdict";
import { hasJournal } from "../practice/journal/journal";
import { isLesson } from "../practice/lessons/progress";
import { whyFailed } from "../attempt/errors";
import type { AttemptPath } from "../attempt/layout";
import type { ViewFlags } from "./options";
import { pageFor, tell, type Terminal } from "./terminal";

/**
 * Call it before a check of one attempt. What it gives records that check, if `new` made the
 * attempt. Nothing here can change the verdict.
 */
export function journalling(
  attempt: AttemptPath,
  options: CheckOptions,
  { journal, hint = 0 }: ViewFlags & { journal: boolean },
  terminal: Terminal,
): ((verdict: Verdict) => Promise<void>) | undefined {
  const folder = attempt.absolute;
  if (!journal || !hasJournal(folder) || isLesson({ folder })) return undefined;
  const record = recorderOfCheck(attempt, options, hint);
  return async (verdict) => {
    const { notes, isFirstGreen } = await record(verdict).catch((error) => ({
      notes: [`Not recorded: ${whyFailed(error)}.`],
      isFirstGreen: false,
    }));
    for (const note of notes) tell(terminal, note);
    if (!isFirstGreen) return;
    const history = pageFor(terminal, terminal.stderr).command("history", attempt.path);
    tell(terminal, `The attempt is green. For your debrief, and what to do next:\n  ${history}`);
  };
}
