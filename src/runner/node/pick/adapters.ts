import type { Advice } from "../../errors";

type Shape = "arguments" | "immutable" | "whole-game" | "whole-game-class" | "frames";

const BODIES: Record<Shape, (name: string, roll: string, score: string) => string[]> = {
  arguments: (name, roll, score) => [
    `  game = new ${name}(/* its arguments */);`,
    "  constructor() { /* any call that starts a game */ }",
    `  roll(pins) { this.game.${roll}(pins); }`,
    `  score() { return this.game.${score}; }`,
  ],
  immutable: (name, roll, score) => [
    `  game = new ${name}();`,
    `  roll(pins) { this.game = this.game.${roll}(pins); }`,
    `  score() { return this.game.${score}; }`,
  ],
  "whole-game": (name) => [
    "  rolls = [];",
    "  roll(pins) { this.rolls.push(pins); }",
    `  score() { return ${name}([...this.rolls]); }`,
  ],
  "whole-game-class": (name, _, score) => [
    "  rolls = [];",
    "  roll(pins) { this.rolls.push(pins); }",
    `  score() { return new ${name}([...this.rolls]).${score}; }`,
  ],
  frames: (name, roll, score) => [
    "  frames = [[]];",
    "  roll(pins) {",
    "    const frame = this.frames.at(-1);",
    "    frame.push(pins);",
    "    const isOver = pins === 10 || frame.length === 2;",
    "    if (isOver && this.frames.length < 10) this.frames.push([]);",
    "  }",
    "  score() {",
    `    const game = new ${name}();`,
    "    for (const [first, second = 0, ...fill] of this.frames) {",
    `      if (first !== undefined) game.${roll}(first, second, ...fill);`,
    "    }",
    `    return game.${score};`,
    "  }",
  ],
};

export interface Adaptee {
  readonly name: string;
  /** The line that brings it into the adapter; none for a script, whose names are global. */
  readonly importLine?: string;
  readonly roll?: string;
  readonly score?: string;
  /** Whether the score is read, not called. */
  readonly isField?: boolean;
}

/** A file to paste beside code with another interface, and how to check it. */
export function adapterAdvice(
  shape: Shape,
  { name, importLine, roll, score, isField }: Adaptee,
): Advice[] {
  const lines = [
    ...(importLine ? [importLine] : []),
    "export class Adapter {",
    ...BODIES[shape](
      name,
      roll ?? "roll",
      score ? `${score}${isField ? "" : "()"}` : "score(/* or however it gives its total */)",
    ),
    "}",
  ];
  return [
    {
      kind: "text",
      text: "Save this as adapter.js in the attempt's folder, and adjust it to fit:",
    },
    { kind: "code", code: lines.join("\n") },
    { kind: "flags", flags: ["--entry", "adapter.js"] },
  ];
}
