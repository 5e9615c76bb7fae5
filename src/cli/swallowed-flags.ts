// npm keeps for itself any flag that comes before `--`, and in PowerShell older versions never see
// the `--`. It leaves a trace of each in the environment.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Command, Option } from "commander";
import { entriesOf } from "../attempt/entries";
import { glanceAt } from "../attempt/read-text";
import type { Terminal } from "./terminal";

/** These read --min as their own --min-release-age. */
const EXPANDS_MIN = /^npm\/11\.1[0-6]\./;

/** Some of those leave no trace but in the log that they are still writing. */
function hasLoggedMin({ env }: Terminal): boolean {
  const logs = env.npm_config_logs_dir ?? join(env.npm_config_cache ?? "", "_logs");
  if (!existsSync(logs)) return false;
  const argsOfRun = (log: string): string | undefined =>
    / verbose exit /.test(log) ? undefined : / verbose argv (.*)/.exec(log)?.[1];
  const args = entriesOf(logs)
    .map(({ path }) => argsOfRun(glanceAt(path)))
    .findLast((line) => line?.includes(`"${env.npm_lifecycle_event}"`));
  return args?.includes('"--min"') ?? false;
}

function isSwallowed(option: Option, args: readonly string[], terminal: Terminal): boolean {
  const { env, cwd } = terminal;
  const name = option.name().replace(/^no-/, "");
  const trace = env[`npm_config_${name.replaceAll("-", "_")}`];
  if (args.some((arg) => arg.split("=")[0] === option.long)) return false;
  if (name === "min" && EXPANDS_MIN.test(env.npm_config_user_agent!)) return hasLoggedMin(terminal);
  // npm reads this as short for a flag of its own, so only the value is left.
  if (name === "format") {
    const isStray = (arg: string): boolean =>
      /^(text|json|junit|csv)$/.test(arg) && !existsSync(resolve(cwd, arg));
    return args.some(isStray) && !args.some((arg) => arg.startsWith("--"));
  }
  // Many an .npmrc has a timeout, in milliseconds, and that leaves the same trace.
  if (name === "timeout" && Number(trace) >= 1000) return false;
  return trace !== undefined;
}

/** What to say if npm kept any of the command's flags. A lost --min would pass any build. */
export function swallowedFlags(
  command: Command,
  args: readonly string[],
  terminal: Terminal,
): string | undefined {
  const { npm_command = "", npm_config_user_agent = "", npm_lifecycle_event } = terminal.env;
  if (!/^run(-script)?$/.test(npm_command) || !npm_config_user_agent.startsWith("npm/"))
    return undefined;
  const lost = command.options.filter((option) => isSwallowed(option, args, terminal));
  if (lost.length === 0) return undefined;
  const flags = lost.map(({ long }) => long).join(" and ");
  return `npm kept ${flags} for itself, so nothing was run. Flags must come after --. In PowerShell, put that in quotes:\n  npm run ${npm_lifecycle_event} -- …\n  npm run ${npm_lifecycle_event} '--' …`;
}
