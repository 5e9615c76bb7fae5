import type { Command } from "commander";
import { runHistory } from "./history-run";
import { formatOption } from "./options";
import type { Terminal } from "./terminal";

export function addHistory(program: Command, terminal: Terminal): void {
  program
    .command("history")
    .description("show your attempts, and whether you improve")
    .argument("[path...]", "an attempt, for its timeline; or several, or a folder of them")
    .addOption(formatOption("text", "json"))
    .action(async (paths: string[], { format }: { format: "text" | "json" }) => {
      runHistory(paths, format, terminal);
    });
}
