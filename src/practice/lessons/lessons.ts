// The course. Each lesson is one file in lessons/, and they go in the order of their names.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { UsageError } from "../../attempt/errors";
import { PACKAGE_ROOT, loadBundle } from "../../languages/package-root";
import type * as Yaml from "../../languages/yaml.bundle";

const FOLDER = join(PACKAGE_ROOT, "lessons");

const LESSON = v.strictObject({
  title: v.string(),
  /** One sentence, which `watch` keeps in view. */
  task: v.string(),
  /** Markdown. */
  brief: v.string(),
  /** The kind of test that it teaches. Only such a test's catches count. */
  means: v.picklist(["scenario", "outline", "property", "two-games", "shrinking", "commands"]),
  /** What its tests may not use, beyond the package's reference score. */
  bars: v.optional(v.array(v.picklist(["filter", "generators"])), []),
  /** The ids of the faults to catch. */
  faults: v.array(v.string()),
  /** Faults that its means can't catch. A test that does is by some other means. */
  leaves: v.optional(v.array(v.string()), []),
  hints: v.tuple([v.string(), v.string()]),
  /** The test file, less its imports. GAP stands for the learner's part. */
  file: v.string(),
  gap: v.string(),
  answer: v.string(),
  /** What to take away, once it is met. */
  moral: v.string(),
});

export type Lesson = v.InferOutput<typeof LESSON> & { readonly number: number };

const fileNames = (): string[] =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".yml"))
    .sort();

export const lessonCount = (): number => fileNames().length;

/** @throws UsageError if there is none with that number, counted from 1 */
export function lessonNumbered(number: number): Lesson {
  const name = fileNames()[number - 1];
  if (!name)
    throw new UsageError(`There is no lesson ${number}. They go from 1 to ${lessonCount()}.`);
  const { parse } = loadBundle<typeof Yaml>("yaml");
  return { ...v.parse(LESSON, parse(readFileSync(join(FOLDER, name), "utf8"))), number };
}
