// npm keeps for itself any flag that comes before `--`, and in PowerShell older versions never see
// the `--`. It leaves a trace of each in the environment.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command, Option } from "commander";
import type { Terminal } from "./terminal";

function isSwallowed(option: Option, args: readonly string[], { env, cwd }: Terminal): boolean {
  const name = option.name().replace(/^no-/, "");
  const trace = env[`npm_config_${name.replaceAll("-", "_")}`];
  if (args.some((arg) => arg.split("=")[0] === option.long)) return false;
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
