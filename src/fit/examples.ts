// The games that an author has written down, in tests or beside the code, show the dialect meant.
// Without them a scorer could pass by luck, in a dialect that nobody gives it.
import type { Calls } from "./calls";
import type { Dialect } from "./notation";

type Sign = readonly [written: RegExp, test: (dialect: Dialect) => boolean];

const isPadded = ({ pad }: Dialect): boolean => pad !== undefined;
const isUnpadded = ({ pad }: Dialect): boolean => pad === undefined;
const hasTenthOfThree = ({ afterStrike, afterSpare }: Dialect): boolean =>
  afterStrike === "within" && afterSpare === "within";

function signsFor({ notation, roll }: Calls): Sign[] {
  if (!notation) return [];
  const { cells, frame, game, gap } = notation;
  if (cells === "marks") return gap === " " ? [[/ [X\d][X\d/-]{2}["'`]/, hasTenthOfThree]] : [];
  if (frame === "list")
    return [
      [/\],\[\d+,\d+,[1-9]0?\],?\]/, hasTenthOfThree],
      [/\[10,0\],\[/, isPadded],
      [/\[10\],\[/, isUnpadded],
    ];
  if (frame !== "flat") return [];
  if (game === "calls") {
    const call = `\\b${roll?.replaceAll("$", "\\$")}(=function)?\\([^(),]+,[^(),]+,`;
    return [[new RegExp(`${call}([1-9]|\\w*(3|three|third))`, "i"), hasTenthOfThree]];
  }
  return [
    [/(10,0,){4}/, isPadded],
    [/Array\(12\)\.fill\(10\)|(10,){11}10/, isUnpadded],
  ];
}

/** A test of whether a dialect agrees with the games in this text. Signs that conflict say nothing. */
export function agreesWith(text: string, calls: Calls): (dialect: Dialect) => boolean {
  const searched = calls.notation?.cells === "marks" ? text : text.replace(/\s+/g, "");
  const tests = signsFor(calls).flatMap(([written, test]) =>
    written.test(searched) ? [test] : [],
  );
  const isMixed = tests.includes(isPadded) && tests.includes(isUnpadded);
  return (dialect) => isMixed || tests.every((test) => test(dialect));
}
