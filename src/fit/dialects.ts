// The notations in which people write a game down. Each list starts with the commonest.
import type { Dialect, Layout } from "./notation";

const numbers = (frame: Layout["frame"], game: Layout["game"]): Layout => ({
  cells: "numbers",
  frame,
  game,
});
const line = (gap: string): Layout => ({ cells: "marks", frame: "word", game: "line", gap });

const OF_NUMBERS = (["list", "arguments", "calls"] as const).flatMap((game) => [
  numbers("flat", game),
  numbers("list", game),
]);

const LINES_OF_NUMBERS = [",", " "].map((gap) => ({ ...numbers("flat", "line"), gap }));

const OF_MARKS: Layout[] = [
  ...[" ", "", "|", ","].map(line),
  { ...line("|"), end: "||" },
  { cells: "marks", frame: "word", game: "list" },
  { cells: "marks", frame: "flat", game: "list" },
  { cells: "marks", frame: "list", game: "list" },
  { cells: "marks", frame: "word", game: "calls" },
];

const ORDINALS = [
  ["1", "2", "3"],
  ["first", "second", "third"],
  ["First", "Second", "Third"],
  ["one", "two", "three"],
  ["One", "Two", "Three"],
];

/** Properties that this code reads and that count balls, such as roll1, roll2 and roll3. */
function ballKeysIn(code: string): string[][] {
  const names = new Set(code.match(/(?<=[.{,]\s*)[A-Za-z_]\w*/g));
  const fill = [...names].find((name) => /bonus|extra|fill/i.test(name));
  return [...names].flatMap((name) =>
    ORDINALS.flatMap(([first, ...later]) => {
      const [second, third] = later.map((ordinal) => name.replace(first, ordinal));
      if (second === name || !names.has(second)) return [];
      return [[name, second, names.has(third) ? third : (fill ?? third)]];
    }),
  );
}

const LIST_IN_A_FRAME = /(?<=(?:\bf|frame|\])\.)(rolls|balls|throws|shots)\b/i;

/** @param hasFrameClass whether the attempt has a class of its own to make frames with */
export function layoutsFor(code: string, hasFrameClass: boolean): Layout[] {
  const [listKey] = LIST_IN_A_FRAME.exec(code) ?? [];
  const ofObjects = (["list", "calls"] as const).flatMap((game) => [
    ...(hasFrameClass ? [numbers("instance", game), numbers("instance-of-list", game)] : []),
    ...(listKey ? [{ ...numbers("object-of-list", game), keys: [listKey] }] : []),
    ...ballKeysIn(code)
      .slice(0, 3)
      .map((keys) => ({ ...numbers("object", game), keys })),
  ]);
  const numeric = [...OF_NUMBERS, ...ofObjects];
  const withThird = numeric.map((layout) => ({ ...layout, hasThird: true }));
  return [...numeric, ...OF_MARKS, ...LINES_OF_NUMBERS, ...withThird];
}

const SYMBOLS: Record<Layout["cells"], Dialect["symbols"][]> = {
  numbers: [{}, { X: "X", "/": "/" }, { X: "X" }, { X: "strike", "/": "spare" }],
  marks: [
    { X: "X", "/": "/", "-": "-" },
    { X: "X", "/": "/" },
    { X: "x", "/": "/", "-": "-" },
    { X: "x", "/": "/" },
    { X: "X" },
    {},
  ],
};

const TENTHS: Omit<Dialect, "symbols">[] = [
  { afterStrike: "within", afterSpare: "within" },
  { afterStrike: "as-frames", afterSpare: "within" },
  { afterStrike: "as-frames", afterSpare: "apart" },
  { afterStrike: "as-frames", afterSpare: "apart", padsFill: true },
  { afterStrike: "paired", afterSpare: "apart" },
  { afterStrike: "paired", afterSpare: "apart", padsFill: true },
  { afterStrike: "singly", afterSpare: "within" },
  { afterStrike: "singly", afterSpare: "apart" },
];

export const USUAL_DIALECTS: Record<Layout["cells"], Dialect> = {
  numbers: { symbols: SYMBOLS.numbers[0], ...TENTHS[0] },
  marks: { symbols: SYMBOLS.marks[0], ...TENTHS[0] },
};

/** Whether the code compares something with this text, or looks it up. */
const reads = (code: string, text: string): boolean =>
  new RegExp(
    `(==|case|includes\\()\\s*["'\`]${text}["'\`]|["'\`]${text}["'\`]\\s*(==|:)`,
    "i",
  ).test(code);

/** The dialects that this code may have been written for. One that it plainly was not could hide a mistake. */
export function dialectsOf({ cells, frame, game, end }: Layout, code: string): Dialect[] {
  const isLikely = (symbols: Dialect["symbols"]): boolean =>
    cells === "marks"
      ? ["X", "/", "-"].every((mark) => symbols[mark] || !reads(code, mark))
      : !symbols.X || (reads(code, symbols.X) && ("/" in symbols || !reads(code, "/")));
  const blanks =
    frame === "word" || game === "line" ? [] : ([cells === "marks" ? "" : null] as const);
  const pads: Dialect["pad"][] = end ? [undefined] : [undefined, 0, ...blanks];
  // Within the tenth frame's own box, X3/ has no other spelling.
  const respelled = TENTHS.filter(
    ({ afterStrike }) => cells === "marks" && afterStrike !== "within",
  );
  const tenths = [...TENTHS, ...respelled.map((tenth) => ({ ...tenth, hasNoFillSpare: true }))];
  return SYMBOLS[cells]
    .filter(isLikely)
    .filter(({ X }) => X || frame !== "word") // The word "10" is a 1 and a 0.
    .flatMap((symbols) =>
      pads.flatMap((pad) => tenths.map((tenth) => ({ symbols, pad, ...tenth }))),
    );
}
