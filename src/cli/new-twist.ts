import { basename } from "node:path";
import { choicesFor } from "../attempt/choices";
import { Unloadable, UsageError } from "../attempt/errors";
import type { AttemptPath } from "../attempt/layout";
import { check, randomSeed } from "../check/check";
import { findAttempt } from "../languages/find-attempts";
import { LANGUAGES } from "../languages/all";
import { locate, type Located } from "../languages/locate";
import { withSandbox } from "../languages/sandbox";
import { KATAS, katasFolder } from "../practice/katas";
import { makeTwist } from "../practice/starters/make-twist";
import { paragraph } from "../report/parts/ink";
import { CHANGED_RULE, type Twist } from "../twists/twists";
import { announce, commandsFor } from "./new-output";
import { pageFor, tell, type Terminal } from "./terminal";

const refusal = ({ path }: AttemptPath, why: string): UsageError =>
  new UsageError(`No twist was made from ${path}. ${why}`);

/** @throws UsageError if the twist could give this attempt no verdict */
async function startingPoint(
  attempt: AttemptPath,
  twist: Twist,
  terminal: Terminal,
): Promise<Located> {
  const choices = choicesFor(attempt.absolute, {});
  if (choices.lesson) throw refusal(attempt, "It is a lesson: give an attempt at the kata.");
  if (choices.twist)
    throw refusal(attempt, "It has a twist already: give the attempt that it was made from.");
  const located = locate(attempt.absolute, choices);
  // Another language needs --command, which only a check is given.
  if (!LANGUAGES.includes(located.language)) return located;

  const options = { seed: randomSeed(), causeOnly: true, earliestOnly: true };
  const [usual, twisted] = await withSandbox(async (sandbox) => [
    await check(attempt, { ...options, topics: ["finished"] }, sandbox),
    await check(attempt, { ...options, twist, topics: ["state"] }, sandbox),
  ]);
  if (twisted.outcome === "unloadable") throw refusal(attempt, twisted.message);
  if (usual.outcome !== "passed")
    tell(
      terminal,
      `Note: ${attempt.path} does not pass the usual rules, so the cost will include mending it.`,
    );
  return located;
}

/** `new --from PATH --twist NAME`. */
export async function newTwist(
  path: string,
  { twist, minutes }: { twist: Twist; minutes?: number },
  name: string | undefined,
  terminal: Terminal,
): Promise<void> {
  const attempt = findAttempt(path, terminal.cwd);
  try {
    const from = await startingPoint(attempt, twist, terminal);
    const folder = makeTwist(katasFolder(terminal.cwd), name, { from, twist, minutes }, (made) =>
      commandsFor(`${KATAS}/${basename(made)}`, terminal),
    );
    const details = paragraph(CHANGED_RULE[twist], pageFor(terminal, terminal.stdout), 2);
    const what = `a copy of ${attempt.path}, with the ${twist} twist`;
    announce({ folder, name, what, details, minutes }, terminal);
  } catch (error) {
    if (!(error instanceof Unloadable)) throw error;
    throw refusal(attempt, error.message);
  }
}
