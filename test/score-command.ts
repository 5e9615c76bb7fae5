import { run } from "./run";

export const documents = (stdout: string) =>
  stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const score = (args: string[], options = {}) =>
  run(["score", "--format", "json", ...args], options);
