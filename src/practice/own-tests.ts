import { runOwnTests } from "../grade/own-tests";
import type { AttemptPath } from "../runner/find/find-attempts";
import type { Choices } from "../runner/find/kata-json";
import { languageOf } from "../runner/find/language";
import type { Sandbox } from "../runner/node/sandbox";
import type { Tests } from "./journal/record";
import { rememberedIn } from "../runner/find/layout";

/** Runs the learner's tests, if they are in a language whose tests we run. */
export async function testsOf(
  attempt: AttemptPath,
  flags: Choices,
  sandbox: Sandbox,
): Promise<Tests> {
  const { command, entry = rememberedIn(attempt.absolute).entry } = flags;
  const isOurs = languageOf(attempt.absolute, { command, entry }) === "javascript";
  return isOurs ? runOwnTests(attempt, flags, sandbox) : "elsewhere";
}
