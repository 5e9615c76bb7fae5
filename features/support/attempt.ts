// Opens an attempt for plain `cucumber-js` and plain `mocha`. In a check, the harness does that.
import type { Spec } from "../../src/laws/specs";
import { ask } from "../../src/languages/ask";
import { findAttempt } from "../../src/languages/find-attempts";
import type { Choices } from "../../src/attempt/kata-json";
import { choicesFor } from "../../src/attempt/choices";
import { Sandbox } from "../../src/languages/sandbox";
import { limitsFor, openRunner } from "../../src/languages/open-runner";
import type { Asker } from "../../step_definitions/world";

/** The test runner decides how long a run may take. One call still has its limit. */
const A_DAY = 86_400;

export function attemptIn(path: string = process.env.ATTEMPT ?? "katas/attempt-3"): {
  path: string;
  absolute: string;
  choices: Choices;
  spec: Spec;
} {
  const { absolute } = findAttempt(path, process.cwd());
  const choices = choicesFor(absolute, {});
  return { path, absolute, choices, spec: choices.spec ?? "classic" };
}

export async function openAttempt(path?: string): Promise<Asker & { close(): void }> {
  const { absolute, choices, spec } = attemptIn(path);
  const sandbox = new Sandbox();
  const runner = await openRunner(absolute, choices, sandbox, limitsFor(undefined, A_DAY)).catch(
    (error: unknown) => {
      sandbox.close();
      throw error;
    },
  );
  return {
    spec,
    twist: choices.twist,
    ask: async (question) => (await ask(runner, [question], "apart"))[0],
    close() {
      runner.close();
      sandbox.close();
    },
  };
}
