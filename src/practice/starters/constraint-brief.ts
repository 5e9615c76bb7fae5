import type { Constraint, Style } from "../../attempt/kata-json";

const BRIEFS: Record<Constraint, { means: string; teaches: string }> = {
  "no-loops": {
    means: `No \`for\`, \`while\` or \`do\`. Recursion is allowed, and so are methods such as \`map\` and
\`reduce\`.`,
    teaches: `It teaches you to see a game as one frame and the rest, with no counter to keep in step.`,
  },
  "no-ifs": {
    means: `No \`if\`, \`switch\` or \`?:\`, and no \`&&\`, \`||\` or \`??\` that stands as a statement, as in
\`isSpare && addBonus()\`. Comparisons are allowed, and so is \`balls[2] ?? 0\`.`,
    teaches: `It teaches you to turn cases into data or into objects, so that a new kind of frame is a new row
and not a new branch.`,
  },
  immutable: {
    means: `Nothing changes once it is made: no assignment, \`++\`, \`--\` or \`delete\`, and no method such as
\`push\`, \`sort\` or \`set\` on a value that is in use already. A constructor may set its own fields.`,
    teaches: `It teaches you to pass state along in the open. Asking for a score can't disturb a game, and any
earlier game can be kept.`,
  },
  "short-functions": {
    means: `No function's body holds more than 5 lines of code, or more than 5 statements. Empty lines and
comments are free. A function within another is measured by itself.`,
    teaches: `It teaches you to name each rule of the game, and to keep a function to one level of detail.`,
  },
};

const RETURNS_THE_NEXT =
  "So `roll(pins)` returns a new object that has the ball, and leaves the old one as it was.";

export function constraintSection(constraint: Constraint, style: Style): string[] {
  const { means, teaches } = BRIEFS[constraint];
  const isFunction = style === "interview";
  return [
    `## The constraint: ${constraint}`,
    constraint === "immutable" && !isFunction ? `${means}\n${RETURNS_THE_NEXT}` : means,
    teaches,
    `It is the last stage of the ladder, and names each line that breaks it. It does not apply to your
tests${isFunction ? " or to adapter.ts" : ""}.`,
  ];
}
