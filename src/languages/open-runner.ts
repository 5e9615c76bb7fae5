import { openCommand } from "./command/command";
import { openPython } from "./python/open-python";
import type { Choices } from "../attempt/kata-json";
import { languageOf } from "./locate";
import { openNodeRunner } from "./node/node-runner";
import { PATIENCE_MS, type Sandbox } from "./node/node-child";
import type { Limits, Runner } from "./runner";

export const DEFAULT_SECONDS = 60;

/** Whoever allows more time in all has a slow scorer, so one call may take longer too. */
export const limitsFor = (timeout?: number, otherwise: number = DEFAULT_SECONDS): Limits => ({
  seconds: timeout ?? otherwise,
  patienceMs: Math.max(PATIENCE_MS, ((timeout ?? 0) * 1000) / 20),
});

/**
 * Finds the scorer at a path, and readies it to be played. The caller closes the runner.
 * @param sandbox a child process that is kept warm from one attempt to the next. It keeps the
 * deadline for every language, so that there is one way to interrupt a check.
 * @throws Unloadable or Stopped
 */
export async function openRunner(
  absolute: string,
  choices: Choices,
  sandbox: Sandbox,
  limits: Limits = limitsFor(),
): Promise<Runner> {
  if (languageOf(absolute, choices) === "javascript")
    return openNodeRunner(absolute, choices, sandbox, limits);
  sandbox.begin(limits.seconds);
  const opening =
    choices.command === undefined
      ? openPython(absolute, choices, limits, sandbox.timeUp)
      : openCommand(absolute, choices.command, limits, sandbox.timeUp);
  const runner = await opening.catch((error: unknown) => {
    sandbox.rest();
    throw error;
  });
  return { ...runner, close: () => (sandbox.rest(), runner.close()) };
}
