import type { Command } from "commander";
import { runHistory } from "./history-run";
import { showStep } from "./history-step";
import { formatOption, numberThat } from "./options";
import type { Terminal } from "./terminal";

interface HistoryFlags {
  format: "text" | "json";
  run?: number;
}

const runNumber = numberThat(
  (number) => Number.isInteger(number) && number > 0,
  "the number of a run, counted from 1",
);

export function addHistory(program: Command, terminal: Terminal): void {
  program
    .command("history")
    .description("show your attempts, and whether you improve")
    .argument("[path...]", "an attempt, for its timeline; or several, or a folder of them")
    .option("--run <number>", "show what changed at that run of one attempt", runNumber)
    .addOption(formatOption("text", "json"))
    .action(async (paths: string[], { format, run }: HistoryFlags) => {
      if (run === undefined) runHistory(paths, format, terminal);
      else showStep(paths, run, format, terminal);
    });
}
