import { recordCheck } from "../practice/journal/record-check";
import type { CheckOptions, Verdict } from "../check/verdict";
import { hasJournal } from "../practice/journal/journal";
import { isLesson } from "../practice/lessons/progress";
import { whyFailed } from "../attempt/errors";
import type { AttemptPath } from "../attempt/layout";
import type { ViewFlags } from "./options";
import { pageFor, tell, type Terminal } from "./terminal";

/** Records the check of one attempt, if `new` made it. Nothing here can change the verdict. */
export async function journalCheck(
  attempt: AttemptPath,
  verdict: Verdict,
  options: CheckOptions,
  { journal, hint = 0 }: ViewFlags & { journal: boolean },
  terminal: Terminal,
): Promise<void> {
  if (!journal || !hasJournal(attempt.absolute) || isLesson({ folder: attempt.absolute })) return;
  const { notes, isFirstGreen } = await recordCheck(attempt, verdict, options, hint).catch(
    (error) => ({ notes: [`Not recorded: ${whyFailed(error)}.`], isFirstGreen: false }),
  );
  for (const note of notes) tell(terminal, note);
  if (!isFirstGreen) return;
  const history = pageFor(terminal, terminal.stderr).command("history", attempt.path);
  tell(terminal, `The attempt is green. For your debrief, and what to do next:\n  ${history}`);
}
