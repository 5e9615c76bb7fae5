// npm lets a project use the harness's own mocha, ts-node and chai. pnpm keeps them out of its sight.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { UsageError } from "../attempt/errors";

const TEST_PACKAGES = ["mocha", "ts-node", "chai"];

function isInstalledFor(folder: string, name: string): boolean {
  if (existsSync(join(folder, "node_modules", name))) return true;
  return folder !== dirname(folder) && isInstalledFor(dirname(folder), name);
}

/** Whether a starter in this folder finds all that its tests need. */
export const findsTestPackages = (folder: string): boolean =>
  TEST_PACKAGES.every((name) => isInstalledFor(folder, name));

/** Runs the harness's own mocha, and lends the tests its other packages. Gives the exit code. */
export function runPackagedMocha(args: readonly string[], cwd: string): number {
  if (process.versions.pnp)
    throw new UsageError(
      "Mocha does not run under Yarn's Plug'n'Play. The watch and grade commands run your tests there. To use mocha itself, first:\n  yarn config set nodeLinker node-modules\n  yarn install",
    );
  const { resolve } = createRequire(__filename);
  const mocha = join(dirname(resolve("mocha/package.json")), "bin", "mocha.js");
  const env = { ...process.env, NODE_PATH: resolve.paths("mocha")?.join(delimiter) };
  return spawnSync(process.execPath, [mocha, ...args], { cwd, env, stdio: "inherit" }).status ?? 2;
}
