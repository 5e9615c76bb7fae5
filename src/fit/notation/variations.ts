// How people depart from the standard way to write strikes, spares, misses and the tenth frame.
import type { Form } from "./forms";

/** By the names that `--notation` takes, each with the words that a report has for it. */
export const VARIATIONS = {
  "small-x": "x for a strike",
  "ten-for-strike": "10 for a strike",
  "x-for-strike": '"X" for a strike',
  "pins-for-spare": "a spare's pins in place of /",
  "slash-for-spare": '"/" for a spare',
  "zero-for-miss": "0 for a miss",
  "zero-after-strike": "a 0 after each strike",
  "blank-after-strike": "an empty box after each strike",
  "lone-strike": "nothing after a strike",
  "third-zero": "a 0 after an open tenth frame",
  "fills-as-frames": "a tenth strike's fill balls as further frames",
  "fills-paired": "a tenth strike's fill balls as one more frame",
  "fills-singly": "a tenth strike's fill balls as a frame each",
  "spare-fill-apart": "a tenth spare's fill ball as one more frame",
  "zero-after-fill": "a 0 after a lone fill ball",
  "no-spare-in-fills": "no / among the fill balls",
  "fills-argument": "the fill balls as a second argument",
} as const;

export type Variation = keyof typeof VARIATIONS;

/** Sets of variations, of which a notation has one. The standard, which has none, comes first. */
type Alternatives = readonly (readonly Variation[])[];

const combined = (...groups: Alternatives[]): Variation[][] =>
  groups.reduce<Variation[][]>(
    (sets, group) => sets.flatMap((set) => group.map((more) => [...set, ...more])),
    [[]],
  );

export const fewestFirst = (sets: Alternatives): Alternatives =>
  sets.toSorted((a, b) => a.length - b.length);

/** `addFrame(10, 0)` is how most people enter a strike, where a list has just `[10]`. */
export const isPaddedAsStandard = ({ frame, game }: Form): boolean =>
  frame === "instance" || (frame === "flat" && game === "calls");

/** The variations that change what is written in a box. */
export function spellingsOf({ cells, frame, gap }: Form): Alternatives {
  if (cells === "numbers") return [[], ["x-for-strike", "slash-for-spare"], ["x-for-strike"]];
  // In a word, "10" would be a 1 and a 0.
  const strikes: Alternatives =
    frame === "word" ? [[], ["small-x"]] : [[], ["small-x"], ["ten-for-strike"]];
  const misses: Alternatives = gap === "-" ? [["zero-for-miss"]] : [[], ["zero-for-miss"]];
  const spares: Alternatives = [[], ["pins-for-spare"], ["no-spare-in-fills"]];
  return fewestFirst(combined(strikes, spares, misses));
}

const TENTHS: Alternatives = [
  [],
  ["fills-as-frames"],
  ["fills-singly"],
  ["fills-as-frames", "spare-fill-apart"],
  ["fills-paired", "spare-fill-apart"],
  ["fills-singly", "spare-fill-apart"],
  ["fills-as-frames", "spare-fill-apart", "zero-after-fill"],
  ["fills-paired", "spare-fill-apart", "zero-after-fill"],
];

function paddingsOf(form: Form): Alternatives {
  if (isPaddedAsStandard(form)) return [[], ["lone-strike"], ["blank-after-strike"]];
  const hasBlanks = form.frame !== "word" && form.game !== "line" && form.game !== "balls";
  return hasBlanks
    ? [[], ["zero-after-strike"], ["blank-after-strike"]]
    : [[], ["zero-after-strike"]];
}

/** The variations that change how many boxes there are, and how many balls each holds. */
export function boxingsOf(form: Form): Alternatives {
  if (form.end) return paddingsOf(form);
  const tenths: Alternatives = form.game === "list" ? [...TENTHS, ["fills-argument"]] : TENTHS;
  const all = fewestFirst(combined(paddingsOf(form), tenths));
  if (form.frame !== "flat" || form.game === "calls") return all;
  // In a run of balls, the tenth frame has no boxes to vary unless strikes are padded.
  const padded = all.filter(([first]) => first?.endsWith("after-strike"));
  return [[], ...padded];
}
