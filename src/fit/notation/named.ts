// A notation as `--notation` spells it: "packed-line,zero-for-miss".
import { Unloadable, advise, didYouMean } from "../../attempt/errors";
import { FORM_NAMES, type FormName } from "./forms";
import { shapeOf, standard, type Notation } from "./notation";
import { VARIATIONS, type Variation } from "./variations";

/** Stands for no variation at all. */
const STANDARD = "standard";

export interface NamedNotation {
  readonly form?: FormName;
  readonly variations: readonly Variation[];
}

/** @throws Unloadable for a word that names nothing */
export function notationNamed(text: string): NamedNotation {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const known = [STANDARD, ...FORM_NAMES, ...Object.keys(VARIATIONS)];
  const unknown = words.find((word) => !known.includes(word));
  if (unknown !== undefined)
    throw new Unloadable(`No notation is called "${unknown}".${didYouMean(unknown, known)}`, [
      advise("docs/loading.md lists the names that --notation takes."),
    ]);
  return {
    form: FORM_NAMES.find((name) => words.includes(name)),
    variations: words.filter((word): word is Variation => Object.hasOwn(VARIATIONS, word)),
  };
}

/** The flags that ask for just this notation. A ball at a time, as its pins, has no notation. */
export function flagsFor(notation: Notation | undefined): string[] {
  if (!notation) return ["--notation", STANDARD];
  const { name, variations } = notation;
  const shape = shapeOf(notation);
  if (shape === "padded" && name === "list" && variations.join() === "zero-after-strike")
    return ["--shape", shape];
  const isStandard = FORM_NAMES.find((each) => shapeOf(standard(each)) === shape) === name;
  return shape && isStandard && variations.length === 0
    ? ["--shape", shape]
    : ["--notation", [name, ...variations].join()];
}
