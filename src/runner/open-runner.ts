import type { Choices } from "./find/kata-json";
import { openNodeRunner } from "./node/node-runner";
import { PATIENCE_MS, type Sandbox } from "./node/sandbox";
import type { Limits, Runner } from "./runner";

export const DEFAULT_SECONDS = 60;

/** Whoever allows more time in all has a slow scorer, so one call may take longer too. */
export const limitsFor = (timeout?: number, otherwise: number = DEFAULT_SECONDS): Limits => ({
  seconds: timeout ?? otherwise,
  patienceMs: Math.max(PATIENCE_MS, ((timeout ?? 0) * 1000) / 20),
});

/**
 * Finds the scorer at a path, and readies it to be played. The caller closes the runner.
 * @param sandbox a child process that is kept warm from one attempt to the next
 * @throws Unloadable or Stopped
 */
export function openRunner(
  absolute: string,
  choices: Choices,
  sandbox: Sandbox,
  limits: Limits = limitsFor(),
): Promise<Runner> {
  return openNodeRunner(absolute, choices, sandbox, limits);
}
