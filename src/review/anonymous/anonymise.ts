import { randomInt } from "node:crypto";
import {
  isArchive,
  isFeature,
  relativeTo,
  type AttemptPath,
  type Layout,
} from "../../attempt/layout";
import { walkOrNone } from "../../attempt/walk";
import { isCode } from "../../languages/locate";
import { ownPartsOf } from "../labels";
import type { Review } from "../review";
import { cleanExhibit, cleaned } from "./clean-exhibit";
import { Cleaner } from "./cleaner";
import { NameMask } from "./name-mask";
import { namesFrom, signersOf, type Names } from "./names";
import { Sources } from "./sources";

/** Which attempt each label stands for, and what was changed in it, in the order of the labels. */
export type Key = readonly (Pick<NameMask, "changed" | "kept"> & {
  readonly label: string;
  readonly path: string;
})[];

/** A to Z, then AA: letters, since folders are so often numbered. */
const lettersFor = (index: number): string =>
  (index < 26 ? "" : lettersFor(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

/** Not from the seed, which is printed on the page. */
function shuffledIndexes(length: number): number[] {
  const left = Array.from({ length }, (_, index) => index);
  return Array.from({ length }, () => left.splice(randomInt(left.length), 1)[0]);
}

const isWork = (name: string): boolean => isCode(name) || isArchive(name) || isFeature(name);

/** Every file of an attempt that a message might name. */
function filesOf({ absolute }: AttemptPath, layout?: Layout): string[] {
  const found = walkOrNone(absolute).map(({ path }) => path);
  const all = [...(layout?.sources ?? []), ...(layout?.tests ?? []), ...found.filter(isWork)];
  return all.map((file) => relativeTo(layout?.folder ?? absolute, file));
}

/** Everyone's name goes from everyone's code: people pair, and credit one another. */
function namesIn(
  attempts: readonly AttemptPath[],
  sources: readonly Sources[],
  cwd: string,
): Names {
  // A folder called ida.lime has no extension.
  const owners = ownPartsOf(attempts, cwd).map((parts) =>
    parts.map((part) => (isWork(part) ? part.replace(/(\.tar)?\.\w+$/, "") : part)),
  );
  const signers = sources.flatMap((each) => each.versionsOf()).flatMap(signersOf);
  const fromClassroom = owners.filter((_, index) => attempts[index].id).flat();
  return namesFrom(
    [...owners.flat(), ...new Set(signers)],
    fromClassroom.filter((name) => !name.includes(" ")),
  );
}

/** The review under neutral labels, in a shuffled order, with no comments, paths or people's names. */
export function anonymise(
  review: Review,
  attempts: readonly AttemptPath[],
  layouts: readonly (Layout | undefined)[],
  cwd: string = ".",
): { review: Review; key: Key } {
  const { played, questions, answers } = review.crossPlay;
  const sources = review.exhibits.map((exhibit) => new Sources(exhibit));
  const names = namesIn(attempts, sources, cwd);
  const paths = attempts.flatMap(({ path, absolute }) => [path, absolute]);
  const shown = shuffledIndexes(attempts.length).map((index, place) => {
    const label = `Attempt ${lettersFor(place)}`;
    const mask = new NameMask(names);
    const cleaner = new Cleaner(
      sources[index],
      mask,
      filesOf(attempts[index], layouts[index]),
      paths,
    );
    return {
      row: { label, path: attempts[index].path, changed: mask.changed, kept: mask.kept },
      exhibit: cleanExhibit(review.exhibits[index], label, cleaner),
      played: played[index],
      answers: cleaned(answers[index], cleaner),
    };
  });
  return {
    key: shown.map(({ row }) => row),
    review: {
      ...review,
      exhibits: shown.map(({ exhibit }) => exhibit),
      crossPlay: {
        questions,
        played: shown.map((each) => each.played),
        answers: shown.map((each) => each.answers),
      },
    },
  };
}
