import { join } from "node:path";
import { compileFunction } from "node:vm";
import type * as Match from "../../katas/attempt-3/game";
import { UsageError, whyFailed } from "../attempt/errors";
import { PACKAGE_ROOT } from "../languages/package-root";

const MATCH = join("katas", "attempt-3", "game.ts");

/**
 * The model answer's match, as it is now. It is no part of our bundles, so that an edit to it
 * shows at once, and a slip in it stops no other command.
 * @throws UsageError
 */
export async function loadMatch(): Promise<typeof Match> {
  const { build } = await import("esbuild");
  const module = { exports: {} };
  try {
    const { outputFiles } = await build({
      absWorkingDir: PACKAGE_ROOT,
      entryPoints: [join(PACKAGE_ROOT, MATCH)],
      bundle: true,
      platform: "node",
      write: false,
      logLevel: "silent",
    });
    compileFunction(outputFiles[0].text, ["module", "require"])(module, require);
  } catch (error) {
    throw new UsageError(
      `The match is played by ${MATCH}, which did not load: ${whyFailed(error)}`,
    );
  }
  return module.exports as typeof Match;
}
