import { runOwnTests } from "../grade/own-tests";
import type { AttemptPath } from "../attempt/layout";
import type { Choices } from "../attempt/kata-json";
import { languageOf } from "../languages/locate";
import type { Sandbox } from "../languages/sandbox";
import type { Tests } from "./journal/record";
import { rememberedIn } from "../attempt/choices";

/** Runs the learner's tests, if they are in a language whose tests we run. */
export async function testsOf(
  attempt: AttemptPath,
  flags: Choices,
  sandbox: Sandbox,
): Promise<Tests> {
  const { command, entry = rememberedIn(attempt.absolute).entry } = flags;
  const { tests } = languageOf(attempt.absolute, { command, entry });
  return tests ? runOwnTests(attempt, flags, sandbox) : "elsewhere";
}
