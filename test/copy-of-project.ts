import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./scratch";

const PARTS = ["bin", "scripts", "src", "step_definitions", "features", "katas", "lessons"];
const FILES = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "cucumber.js",
  ".mocharc.json",
];

/** A checkout that a test may edit. It borrows this one's packages, and is not built yet. */
export function copyProjectTo(folder: string) {
  for (const name of [...PARTS, ...FILES])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
}
