import type { Command } from "commander";
import {
  addScorerOptions,
  addStageOptions,
  addViewOptions,
  noJournalOption,
} from "./option-groups";
import { formatOption } from "./options";
import type { Terminal } from "./terminal";
import type { WatchFlags } from "./watch/flags";
import { runWatch } from "./watch/run";

export function addWatch(program: Command, terminal: Terminal): void {
  const command = program
    .command("watch")
    .description("run your tests and the spec on every save")
    .argument("[path]", "an attempt (default: the one last made by new)")
    .option("--tdd", "lead with your own tests, and keep the ladder behind a key");
  addViewOptions(command);
  addStageOptions(command);
  addScorerOptions(command);
  command
    .optionsGroup("For a container or a script:")
    .option("--poll", "look for saves, where the file system does not report them")
    .addOption(formatOption("text", "json"))
    .addOption(noJournalOption())
    .action(async (path: string | undefined, flags: WatchFlags) => {
      await runWatch(path, flags, terminal);
    });
}
