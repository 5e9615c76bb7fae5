import type { Choices } from "../attempt/kata-json";
import { locate } from "./locate";
import type { Limits, Runner } from "./runner";
import { PATIENCE_MS, type Sandbox } from "./sandbox";

export const DEFAULT_SECONDS = 60;

/** Whoever allows more time in all has a slow scorer, so one call may take longer too. */
export const limitsFor = (timeout?: number, otherwise: number = DEFAULT_SECONDS): Limits => ({
  seconds: timeout ?? otherwise,
  patienceMs: Math.max(PATIENCE_MS, ((timeout ?? 0) * 1000) / 20),
});

/**
 * Finds the scorer at a path, and readies it to be played. The caller closes the runner.
 * @throws Unloadable or Stopped
 */
export async function openRunner(
  absolute: string,
  choices: Choices,
  sandbox: Sandbox,
  limits: Limits = limitsFor(),
): Promise<Runner> {
  const { language, layout } = locate(absolute, choices);
  sandbox.begin(limits.seconds, limits.patienceMs);
  const runner = await language.open(layout, sandbox, limits).catch((error: unknown) => {
    sandbox.rest();
    throw error;
  });
  return {
    ...runner,
    allow: (seconds) => sandbox.allow(seconds),
    close() {
      sandbox.rest();
      runner.close();
    },
  };
}
