// Every text of an attempt's files, each tokenised once, however many steps it is in.
import type { SourceText } from "../../languages/language";
import type { Exhibit } from "../review";
import type { Piece } from "./pieces/piece";
import { piecesOf } from "./pieces/pieces-of";

export class Sources {
  /** The files as they are now. */
  readonly current: readonly SourceText[];
  private readonly read = new Map<string, Map<string, Piece[] | undefined>>();

  constructor({
    files,
    tests,
    steps,
    change,
  }: Pick<Exhibit, "files" | "tests" | "steps" | "change">) {
    this.current = [...files, ...tests];
    const snapshots = [...steps.map(({ code }) => code), change?.start, change?.end];
    for (const source of [...this.current, ...snapshots.flatMap((code) => code ?? [])])
      this.piecesOf(source);
  }

  get files(): string[] {
    return [...this.read.keys()];
  }

  /** The pieces of every version of one file, or of all files. */
  versionsOf(file?: string): Piece[][] {
    return (file ? [file] : this.files)
      .flatMap((each) => [...(this.read.get(each)?.values() ?? [])])
      .filter((pieces) => pieces !== undefined);
  }

  piecesOf({ file, text }: SourceText): Piece[] | undefined {
    if (!this.read.has(file)) this.read.set(file, new Map());
    const versions = this.read.get(file)!;
    if (!versions.has(text))
      versions.set(text, piecesOf(file, text.replace(/\r\n?/g, "\n").normalize()));
    return versions.get(text);
  }
}
