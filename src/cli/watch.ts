import type { Command } from "commander";
import { addCheckOptions, formatOption } from "./options";
import type { Terminal } from "./terminal";
import type { WatchFlags } from "./watch/flags";
import { runWatch } from "./watch/run";

export function addWatch(program: Command, terminal: Terminal): void {
  addCheckOptions(
    program
      .command("watch")
      .description("run your tests and the spec on every save")
      .argument("[path]", "an attempt (default: the one last made by new)"),
  )
    .option("--tdd", "lead with your own tests, and keep the ladder behind a key")
    .option("--poll", "look for saves, where the file system does not report them")
    .addOption(formatOption("text", "json"))
    .action(async (path: string | undefined, flags: WatchFlags) => {
      await runWatch(path, flags, terminal);
    });
}
