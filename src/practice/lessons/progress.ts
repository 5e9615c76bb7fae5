import { rememberedIn } from "../../attempt/choices";
import { practisedAmong, type Practised } from "../katas";
import { lessonCount } from "./lessons";

/** How far a learner has come in the course. */
export interface Progress {
  readonly total: number;
  /** The numbers of the lessons that have been met, in order. */
  readonly met: readonly number[];
  /** The first that has not. */
  readonly next?: number;
}

export const isLesson = ({ folder }: Pick<Practised, "folder">): boolean =>
  rememberedIn(folder).lesson !== undefined;

export function progressAmong(folders: readonly string[]): Progress {
  const done = practisedAmong(folders)
    .filter(({ journal }) => journal.entries.some((entry) => entry.kind === "grade" && entry.met))
    .map(({ folder }) => rememberedIn(folder).lesson);
  const all = Array.from({ length: lessonCount() }, (_, index) => index + 1);
  return {
    total: all.length,
    met: all.filter((number) => done.includes(number)),
    next: all.find((number) => !done.includes(number)),
  };
}
