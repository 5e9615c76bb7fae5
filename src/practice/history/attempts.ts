import { dirname } from "node:path";
import { foldersIn, practisedAmong } from "../katas";
import { rememberedIn } from "../../attempt/choices";
import { isLesson } from "../lessons/progress";
import { summaryOf, type Summary } from "./summary";

/** The attempts that `new` made in a folder, oldest first, less lessons. Each has its absolute path. */
export const attemptsIn = (katas: string): Summary[] =>
  practisedAmong(foldersIn(katas))
    .filter((it) => !isLesson(it))
    .map(({ folder, journal }) => summaryOf(folder, journal.entries, rememberedIn(folder)));

export const attemptsBeside = (folder: string): Summary[] =>
  attemptsIn(dirname(folder)).filter(({ path }) => path !== folder);
