import { closest } from "fastest-levenshtein";

/** With a sign in place of each value: "$" for one in quotes, and "#" for numbers. */
const shapeOf = (step: string): string =>
  step
    .toLowerCase()
    .replace(/\{string\}|"[^"]*"/g, "$")
    .replace(/\{\w+\}|\d+(?:(?:, | and )\d+)*/g, "#");

/** Its values and its longer words. Each is cut to four letters, so that "roll" meets "rolls". */
const stemsOf = (shape: string): string[] =>
  shape
    .replace(/\b(knock|throw|threw|hit|bowl\b)\w*/g, "rolls")
    .replace(/\b(total|result)\b/g, "score")
    .match(/[#$]|\b[a-z]{4}/g) ?? [];

export interface KnownStep {
  readonly keyword: string;
  readonly pattern: string | RegExp;
}

const KEYWORDS: Record<string, string> = { Context: "Given", Action: "When", Outcome: "Then" };

/**
 * The known step of its kind that shares most words with `text`, and of those the nearest in spelling.
 * @param type as Cucumber gives it, if a Given, When or Then tells
 */
export function nearestStep(
  text: string,
  type: string | undefined,
  all: readonly KnownStep[],
): string {
  const knownSteps = all
    .filter(({ keyword }) => keyword === (KEYWORDS[type ?? ""] ?? keyword))
    .map(({ pattern }) => (typeof pattern === "string" ? pattern : pattern.source));
  const shape = shapeOf(text);
  const shapes = knownSteps.map(shapeOf);
  const stems = [...new Set(stemsOf(shape))];
  const shared = shapes.map((it) => stems.filter((stem) => stemsOf(it).includes(stem)).length);
  const best = shapes.filter((_, index) => shared[index] === Math.max(...shared));
  return knownSteps[shapes.indexOf(closest(shape, best))];
}
