import type { Command } from "commander";
import { formatOption } from "./options";
import type { Terminal } from "./terminal";

export function addHistory(program: Command, terminal: Terminal): void {
  program
    .command("history")
    .description("show your attempts, and whether you improve")
    .argument("[path...]", "an attempt, for its timeline; or several, or a folder of them")
    .addOption(formatOption("text", "json"))
    .action(async (paths: string[], { format }: { format: "text" | "json" }) => {
      const { runHistory } = await import("./history-run.js");
      runHistory(paths, format, terminal);
    });
}
