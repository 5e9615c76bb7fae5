// What is asked of an attempt: its flags, then its kata.json, then what its other files imply.
import { dirname, join } from "node:path";
import { statOf } from "./entries";
import { readKataJson, type Choices } from "./kata-json";
import { glanceAt } from "./read-text";

/** The choices alone, out of a command's options. */
export const choicesIn = (options: Choices): Choices => ({
  spec: options.spec,
  twist: options.twist,
  entry: options.entry,
  export: options.export,
  roll: options.roll,
  score: options.score,
  shape: options.shape,
  notation: options.notation,
  constraint: options.constraint,
  command: options.command,
  looseAttempts: options.looseAttempts,
  withoutCommand: options.withoutCommand,
});

function packageNameIn(folder: string): unknown {
  try {
    return JSON.parse(glanceAt(join(folder, "package.json"))).name;
  } catch {
    return undefined;
  }
}

/** A download has a hidden folder, which is often left out of a repository. Its package's name stays. */
export const isFromExercism = (folder: string): boolean =>
  statOf(join(folder, ".exercism")) !== undefined ||
  String(packageNameIn(folder)).startsWith("@exercism/");

/** What kata.json says, with flags in place of its values. Exercism's downloads get its spec. */
export function choicesFor(absolute: string, flags: Choices): Choices {
  const command = flags.withoutCommand?.includes(absolute) ? undefined : flags.command;
  const given = Object.entries({ ...flags, command }).filter(([, value]) => value !== undefined);
  const folder = statOf(absolute)?.isFile() ? dirname(absolute) : absolute;
  const implied: Choices = isFromExercism(folder) ? { spec: "exercism" } : {};
  return { ...implied, ...readKataJson(absolute), ...Object.fromEntries(given) };
}

/** An attempt's choices, if they can be read. The check is what complains of a bad kata.json. */
export function rememberedIn(folder: string): Choices {
  try {
    return choicesFor(folder, {});
  } catch {
    return {};
  }
}
