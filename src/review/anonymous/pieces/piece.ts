/** A stretch of a source. Joined, a source's pieces are its text again. */
export interface Piece {
  /** A docstring counts as a comment. A "field" is a value that says who the author is. */
  readonly kind: "code" | "string" | "comment" | "field";
  readonly text: string;
}

/** How many more brackets this code opens than it closes. */
export const depthOf = (code: string): number =>
  code.split(/[([{]/).length - code.split(/[)\]}]/).length;

export const textsOf = (pieces: readonly Piece[], wanted: Piece["kind"]): string[] =>
  pieces.filter(({ kind }) => kind === wanted).map(({ text }) => text);

/** Neighbours of one kind as one piece, but for comments: each has its own delimiters. */
export function joined(pieces: readonly Piece[]): Piece[] {
  const all: Piece[] = [];
  for (const { kind, text } of pieces.filter(({ text }) => text !== "")) {
    const goesOn = kind !== "comment" && all.at(-1)?.kind === kind;
    all.push({ kind, text: goesOn ? all.pop()!.text + text : text });
  }
  return all;
}
