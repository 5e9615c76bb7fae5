// Steps that an attempt defines for its own features, and the command that runs them.
import { relativeTo } from "../../../../attempt/layout";
import { glanceAt } from "../../../../attempt/read-text";
import { isTypeScript } from "../../files";

const DEFINES_STEPS = /(from|require\()\s*["'](@cucumber\/cucumber|(jest-)?cucumber)["']/;

export const definesSteps = (text: string): boolean => DEFINES_STEPS.test(text);

/** By itself, Cucumber finds only JavaScript, and only in the folder "features". */
function cucumberCommand(features: readonly string[], steps: readonly string[]): string {
  const isFound = (name: string): boolean => name.startsWith("features/") && !isTypeScript(name);
  // No one way of quoting suits every shell, so an odd letter is left to a pattern.
  const pattern = (name: string): string => `"${name.replace(/[^\w ./-]/g, "?")}"`;
  const loading = steps.some(isTypeScript) ? "--require" : "--import";
  return [
    "npx @cucumber/cucumber",
    ...(features.every(isFound) ? [] : features.map(pattern)),
    ...(steps.some(isTypeScript) ? ["--require-module ts-node/register/transpile-only"] : []),
    ...([...features, ...steps].every(isFound)
      ? []
      : steps.map((name) => `${loading} ${pattern(name)}`)),
  ].join(" ");
}

/** The command is for typing in `folder`. The paths given are absolute. */
export function commandToRun(
  features: readonly string[],
  steps: readonly string[],
  folder: string,
): string {
  if (glanceAt(steps[0]).includes("jest-cucumber")) return "npx jest";
  const nameOf = (file: string): string => relativeTo(folder, file);
  return cucumberCommand(features.map(nameOf), steps.map(nameOf));
}
