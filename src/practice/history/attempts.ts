import { foldersByAuthorOf, foldersIn, practisedAmong } from "../katas";
import { rememberedIn } from "../../attempt/choices";
import { isLesson } from "../lessons/progress";
import { summaryOf, type Summary } from "./summary";

const attemptsAmong = (folders: readonly string[]): Summary[] =>
  practisedAmong(folders)
    .filter((it) => !isLesson(it))
    .map(({ folder, journal }) => summaryOf(folder, journal.entries, rememberedIn(folder)));

/** The attempts that `new` made in a folder, oldest first, less lessons. Each has its absolute path. */
export const attemptsIn = (katas: string): Summary[] => attemptsAmong(foldersIn(katas));

/** The other attempts that are known to be the same person's. */
export const attemptsBeside = (folder: string): Summary[] =>
  attemptsAmong(foldersByAuthorOf(folder).filter((other) => other !== folder));
