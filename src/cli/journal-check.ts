import { whyFailed } from "../attempt/errors";
import type { AttemptPath } from "../attempt/find/find-attempts";
import { hasJournal } from "../practice/journal/journal";
import type { CheckOptions } from "../spec/check";
import type { Verdict } from "../spec/verdict";
import type { ViewFlags } from "./options";
import { tell, type Terminal } from "./terminal";

/** Records the check of one attempt, if `new` made it. Nothing here can change the verdict. */
export async function journalCheck(
  attempt: AttemptPath,
  verdict: Verdict,
  options: CheckOptions,
  { journal, hint = 0 }: ViewFlags & { journal: boolean },
  terminal: Terminal,
): Promise<void> {
  if (!journal || !hasJournal(attempt.absolute)) return;
  const { recordCheck } = await import("../practice/journal/record-check.js");
  const notes = await recordCheck(attempt, verdict, options, hint).catch((error) => [
    `Not recorded: ${whyFailed(error)}.`,
  ]);
  for (const note of notes) tell(terminal, note);
}
