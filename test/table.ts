import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The rows of a file in test/data, without its header. */
export function table(name: string): string[][] {
  const lines = readFileSync(join(__dirname, "data", name), "utf8").split("\n");
  return lines
    .slice(1)
    .filter(Boolean)
    .map((line) => line.split("\t"));
}
