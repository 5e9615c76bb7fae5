import { run } from "./run";
import { folderWith } from "./scratch";

export const DAY = 24 * 60;

export const withJournals = (journals: Record<string, string>) =>
  folderWith(
    Object.fromEntries(
      Object.entries(journals).map(([name, text]) => [`katas/${name}/journal.jsonl`, text]),
    ),
  );

export const history = (cwd: string, ...args: string[]) =>
  run(["history", ...args], { cwd, env: { TZ: "UTC" } });
