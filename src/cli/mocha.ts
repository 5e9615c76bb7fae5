import type { Command } from "commander";
import { findsTestPackages, runPackagedMocha } from "../languages/packaged-mocha";
import { LAUNCHER, type Terminal } from "./terminal";

/** The words that start mocha where the user stands. */
export const mochaCommand = ({ cwd }: Terminal): string[] =>
  findsTestPackages(cwd) ? ["npx", "mocha"] : [LAUNCHER, "bowling-kata", "mocha"];

export function addMocha(
  program: Command,
  terminal: Terminal,
  exitWith: (code: number) => void,
): void {
  program
    .command("mocha", { hidden: true })
    .description("run the mocha that comes with the harness")
    .argument("[word...]", "what mocha is given")
    .helpOption(false)
    .allowUnknownOption()
    .action((words: string[]) => exitWith(runPackagedMocha(words, terminal.cwd)));
}
