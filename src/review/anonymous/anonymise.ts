import { randomInt } from "node:crypto";
import { posix } from "node:path";
import type { AttemptPath } from "../../attempt/layout";
import { isArchive, relativeTo, type Layout } from "../../attempt/layout";
import { ownPartsOf } from "../labels";
import type { Exhibit, Review } from "../review";
import { emptyTally, nameMask, type Tally } from "./name-mask";
import { namesFrom } from "./names";
import { fileMask, namesIn, pathMask, type Mask } from "./path-masks";
import { walkOrNone } from "../../attempt/walk";
import { isCode } from "../../languages/locate";

/** Which attempt each label stands for, and what was masked in it, in the order of the labels. */
export type Key = readonly (Tally & { readonly label: string; readonly path: string })[];

/** Fields that hold only the harness's own words. Every other field is masked, new ones included. */
const OUR_FIELDS = new Set(
  "id kind call status outcome topic spec style rule cause gap caught".split(" "),
);

function masked<Value>(value: Value, mask: Mask): Value {
  if (typeof value === "string") return mask(value) as Value;
  if (Array.isArray(value)) return value.map((each) => masked(each, mask)) as Value;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      OUR_FIELDS.has(key) ? each : masked(each, mask),
    ]),
  ) as Value;
}

/** A to Z, then AA: letters, since folders are so often numbered. */
const lettersFor = (index: number): string =>
  (index < 26 ? "" : lettersFor(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

/** Not from the seed, which is printed on the page. */
function shuffledIndexes(length: number): number[] {
  const left = Array.from({ length }, (_, index) => index);
  return Array.from({ length }, () => left.splice(randomInt(left.length), 1)[0]);
}

function relabelled(exhibit: Exhibit, label: string, mask: Mask): Exhibit {
  const { verdict, grade } = exhibit;
  const rest = masked(
    {
      ...exhibit,
      label: "",
      link: "",
      grade: grade && { ...grade, path: "" },
      verdict: { ...verdict, path: "", stages: [] },
    },
    mask,
  );
  const stages = verdict.stages.map(({ title, ...stage }) => ({ ...masked(stage, mask), title }));
  const link = label.toLowerCase().replace(" ", "-");
  return { ...rest, label, link, verdict: { ...rest.verdict, stages } };
}

/** Every file of an attempt that its page might name, with those that it shows first. */
function filesOf({ files }: Exhibit, { absolute }: AttemptPath, layout?: Layout): string[] {
  const isWork = (name: string): boolean =>
    isCode(name) || isArchive(name) || /\.feature$/i.test(name);
  const work = walkOrNone(absolute)
    .map(({ path }) => path)
    .filter(isWork);
  const all = [...(layout?.sources ?? []), ...(layout?.tests ?? []), ...work];
  return [
    ...files.map(({ file }) => file),
    ...all.map((file) => relativeTo(layout?.folder ?? absolute, file)),
  ];
}

/** For each attempt, a mask for its texts, and a tally that fills as the mask is used. */
function masksFor(
  review: Review,
  attempts: readonly AttemptPath[],
  layouts: readonly (Layout | undefined)[],
  cwd: string,
): { mask: Mask; tally: Tally }[] {
  const files = attempts.map((attempt, index) =>
    filesOf(review.exhibits[index], attempt, layouts[index]),
  );
  const paths = attempts.flatMap(({ path, absolute }) => [path, absolute]);
  const sources = review.exhibits.map((exhibit) =>
    exhibit.files.map(({ file, text }) => ({ file, text: text.normalize() })),
  );
  const owners = ownPartsOf(attempts, cwd).map((parts) => namesIn(parts.join("/")));
  const withoutPaths = pathMask([...paths, ...files.flat().map((file) => posix.basename(file))]);
  // Everyone's name goes from everyone's code: people pair, and credit one another.
  const names = namesFrom({
    owners: owners.flat(),
    joined: owners
      .filter((_, index) => attempts[index].id)
      .flat()
      .filter((name) => !name.includes(" ")),
    files: files.flat().flatMap(namesIn),
    sources: sources.flat(),
  });
  return files.map((own, index) => {
    const tally = emptyTally();
    const withoutFiles = fileMask(own);
    const withoutNames = nameMask(names, sources[index], tally);
    return { tally, mask: (text) => withoutNames(withoutPaths(withoutFiles(text.normalize()))) };
  });
}

/** The review under neutral labels, in a shuffled order, with paths and people's names masked. */
export function anonymise(
  review: Review,
  attempts: readonly AttemptPath[],
  layouts: readonly (Layout | undefined)[],
  cwd: string = ".",
): { review: Review; key: Key } {
  const masks = masksFor(review, attempts, layouts, cwd);
  const order = shuffledIndexes(attempts.length);
  const key = order.map((index, place) => ({
    label: `Attempt ${lettersFor(place)}`,
    path: attempts[index].path,
    ...masks[index].tally,
  }));
  const { played, questions, answers } = review.crossPlay;
  return {
    key,
    review: {
      seed: review.seed,
      exhibits: order.map((index, place) =>
        relabelled(review.exhibits[index], key[place].label, masks[index].mask),
      ),
      crossPlay: {
        questions,
        played: order.map((index) => played[index]),
        answers: order.map((index) => masked(answers[index], masks[index].mask)),
      },
    },
  };
}
