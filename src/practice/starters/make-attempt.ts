import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError, whyFailed } from "../../attempt/errors";
import type { Style } from "../../attempt/kata-json";
import { lineOf, now } from "../journal/entry";
import { JOURNAL } from "../journal/journal";
import { lessonBrief, lessonFiles } from "../lessons/lesson-files";
import type { Lesson } from "../lessons/lessons";
import { briefFor, type Commands } from "./brief";
import { classicStarter } from "./classic";
import { drillStarter } from "./drill";
import { interviewStarter } from "./interview";
import { objectsStarter } from "./objects";
import type { Order } from "./order";
import type { Starter } from "./starter";
import { TOOLING } from "./tooling";
import { starterIn } from "./other-language";

export const BRIEF = "README.md";

const STARTERS: Record<Style, (order: Order) => Starter> = {
  classic: classicStarter,
  interview: interviewStarter,
  objects: objectsStarter,
};

export function starterFor(order: Order): Starter {
  if (order.drill !== undefined) return drillStarter(order.drill);
  return order.languageFiles
    ? starterIn(order.languageFiles, order.spec)
    : STARTERS[order.style](order);
}

/** Making a folder succeeds for one process only, so two at once never share it. */
function claim(folder: string): boolean {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

function claimNext(katas: string): string {
  const numbers = readdirSync(katas).map((name) => Number(/^attempt-(\d{1,9})$/i.exec(name)?.[1]));
  for (let number = Math.max(0, ...numbers.filter(Boolean)) + 1; ; number++) {
    const folder = join(katas, `attempt-${number}`);
    if (claim(folder)) return folder;
  }
}

function filesFor(order: Order, commands: Commands): Record<string, string> {
  const { style, spec, constraint, language, drill, minutes } = order;
  const starter = starterFor(order);
  return {
    ...starter.files,
    [BRIEF]: briefFor(starter, order, commands),
    "kata.json": `${JSON.stringify({ style, spec, export: starter.export, constraint, minutes })}\n`,
    ...(language ? {} : TOOLING),
    // Last, because other commands take a folder with a journal for a whole attempt.
    [JOURNAL]: lineOf({ kind: "start", at: now(), style, spec, constraint, language, drill }),
  };
}

/** It never replaces a file. */
export function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content, { flag: "wx" });
  }
}

/**
 * @returns the folder, or undefined if `name` is taken
 * @throws UsageError if it can't be written
 */
export function makeFolder(
  katas: string,
  name: string | undefined,
  fill: (folder: string) => void,
): string | undefined {
  let folder: string | undefined;
  try {
    mkdirSync(katas, { recursive: true });
    if (name !== undefined && !claim(join(katas, name))) return undefined;
    folder = name === undefined ? claimNext(katas) : join(katas, name);
    fill(folder);
    return folder;
  } catch (error) {
    if (folder) rmSync(folder, { recursive: true, force: true });
    const isFile = (error as NodeJS.ErrnoException).code === "EEXIST" && !folder;
    throw new UsageError(
      `No attempt can be made in ${katas}: ${isFile ? "it is not a folder" : whyFailed(error)}. Mend that, or run this in another folder.`,
    );
  }
}

/** Writes a starter into a new folder of `katas`, and starts its clock. */
export const makeAttempt = (
  katas: string,
  name: string | undefined,
  order: Order,
  commandsFor: (name: string) => Commands,
): string | undefined =>
  makeFolder(katas, name, (made) => writeFiles(made, filesFor(order, commandsFor(basename(made)))));

/** @param watch the command that its brief gives */
export const makeLesson = (
  katas: string,
  name: string,
  lesson: Lesson,
  watch: string,
): string | undefined =>
  makeFolder(katas, name, (folder) =>
    writeFiles(folder, {
      ...lessonFiles(lesson),
      [BRIEF]: lessonBrief(lesson, watch),
      "kata.json": `${JSON.stringify({ lesson: lesson.number })}\n`,
      ...TOOLING,
      [JOURNAL]: lineOf({ kind: "start", at: now(), style: "classic", spec: "classic" }),
    }),
  );
