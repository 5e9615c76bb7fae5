import type { Choices } from "../../attempt/kata-json";
import type { Candidate, Inventory } from "../members";
import type { NamedNotation } from "../notation/named";
import type { SampleGames } from "../sample-games";
import type { TestText } from "../test-text";
import type { Trial } from "../trial";
import { CodeWriter, type Syntax } from "../words/code";

/** All that choosing goes by. */
export interface Clues {
  /** What flags or kata.json have settled. */
  readonly asked: Pick<Choices, "export" | "roll" | "score" | "shape" | "style" | "twist">;
  readonly games: SampleGames;
  readonly askedNotation?: NamedNotation;
  readonly tests: TestText;
  readonly inventory: Inventory;
  /** The text of all the source. */
  readonly code: string;
  readonly trial: Trial;
  readonly syntax: Syntax;
  /** Whether the tests are run even where their text shows only a plain roll and score. */
  readonly watchesAlways?: boolean;
}

export const writerFor = (candidate: Candidate, { syntax, inventory }: Clues): CodeWriter =>
  new CodeWriter(candidate, syntax, inventory.candidates);

/** Whether the code compares something with this mark, or looks it up. */
export function readsMark(mark: "X" | "/" | "-", { code }: Clues): boolean {
  const quoted = `["'\`]${mark}["'\`]`;
  const before = String.raw`(==|!=|case|when|\bin|(includes|equals|contains|include\?)\()\s*`;
  const after = String.raw`\s*(==|!=|:|=>|->|\.equals|in\b)`;
  return new RegExp(`${before}${quoted}|${quoted}${after}`, "i").test(code);
}

/** Code that knows what "X" is was written for marks, even if it takes a 10 as well. */
export const readsMarks = (clues: Clues): boolean => readsMark("X", clues);
