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
    .replace(/\b(knock|throw|threw|hit)\w*/g, "rolls")
    .replace(/\b(total|result)\b/g, "score")
    .match(/[#$]|\b[a-z]{4}/g) ?? [];

/** The known step that shares most words with `text`, and of those the nearest in spelling. */
export function nearestStep(text: string, knownSteps: readonly string[]): string {
  const shape = shapeOf(text);
  const shapes = knownSteps.map(shapeOf);
  const stems = [...new Set(stemsOf(shape))];
  const shared = shapes.map((it) => stems.filter((stem) => stemsOf(it).includes(stem)).length);
  const best = shapes.filter((_, index) => shared[index] === Math.max(...shared));
  return knownSteps[shapes.indexOf(closest(shape, best))];
}
