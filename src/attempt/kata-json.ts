import { basename } from "node:path";
import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import * as v from "valibot";
import { SPECS, type Spec } from "../laws/specs";
import { TWISTS, type Twist } from "../twists/twists";
import { Unloadable, advise, didYouMean, whyFailed } from "./errors";
import { fileInAnyCase } from "./any-case";
import { statOf } from "./entries";
import { readText } from "./read-text";

export const STYLES = ["classic", "interview", "objects"] as const;
export type Style = (typeof STYLES)[number];

/** How a scorer takes a game, other than a ball at a time. */
export const SHAPES = ["balls", "padded", "frames", "marks", "per-frame", "immutable"] as const;
export type Shape = (typeof SHAPES)[number];

export const CONSTRAINTS = ["no-loops", "no-ifs", "immutable", "short-functions"] as const;
export type Constraint = (typeof CONSTRAINTS)[number];

const LARGEST_BYTES = 64 * 1024;
const A_NAME = "a name in quotes";
const SOME_MINUTES = "a number of minutes above 0";
const A_LESSON = "the number of a lesson";
const name = v.optional(v.pipe(v.string(A_NAME), v.nonEmpty(A_NAME)));

const oneOf = <Name extends string>(names: readonly Name[]): v.GenericSchema<Name | undefined> =>
  v.optional(v.picklist(names, `one of ${names.join(", ")}`));
const NAMES: Record<string, readonly string[]> = {
  spec: SPECS,
  style: STYLES,
  shape: SHAPES,
  constraint: CONSTRAINTS,
  twist: TWISTS,
};

const SCHEMA = v.object({
  spec: oneOf(SPECS),
  style: oneOf(STYLES),
  entry: name,
  export: name,
  roll: name,
  score: name,
  shape: oneOf(SHAPES),
  notation: name,
  constraint: oneOf(CONSTRAINTS),
  twist: oneOf(TWISTS),
  minutes: v.optional(v.pipe(v.number(SOME_MINUTES), v.gtValue(0, SOME_MINUTES))),
  lesson: v.optional(v.pipe(v.number(A_LESSON), v.integer(A_LESSON), v.minValue(1, A_LESSON))),
});
const KEYS = Object.keys(SCHEMA.entries);

/** What kata.json, or a flag in its place, says about an attempt. */
export interface Choices {
  readonly spec?: Spec;
  readonly style?: Style;
  readonly entry?: string;
  readonly export?: string;
  readonly roll?: string;
  readonly score?: string;
  readonly shape?: Shape;
  /** Names of a form and its variations, with commas between. */
  readonly notation?: string;
  readonly constraint?: Constraint;
  readonly twist?: Twist;
  readonly minutes?: number;
  readonly lesson?: number;
  /** The program that is the scorer. Only ever a flag: no file in an attempt can name one. */
  readonly command?: string;
  /** Loose files that are each someone's attempt, and so nobody's helper. Never from kata.json. */
  readonly looseAttempts?: readonly string[];
  /** In a mixed room, the attempts to which `command` does not apply. Never from kata.json. */
  readonly withoutCommand?: readonly string[];
}

const EXAMPLE = advise('A kata.json looks like this: { "spec": "strict", "export": "Player" }');

function parseJson(file: string, size: number): unknown {
  if (size > LARGEST_BYTES)
    throw new Unloadable("kata.json is larger than the limit of 64 KB.", [EXAMPLE]);
  const errors: ParseError[] = [];
  let text: string;
  let value: unknown;
  try {
    text = readText(file);
    value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (error) {
    throw new Unloadable(`kata.json can't be read: ${whyFailed(error)}.`, [EXAMPLE]);
  }
  if (errors.length === 0) return value === undefined ? {} : value;
  const line = text.slice(0, errors[0].offset).split("\n").length;
  const what = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  const place = { file: "kata.json", line, text: text.split(/\r?\n/)[line - 1].slice(0, 200) };
  throw new Unloadable(`kata.json:${line} is not valid JSON: ${what}.`, [EXAMPLE], place);
}

/** What an editor may make of the name. Notepad adds ".txt", and Windows hides it. */
const MISNAMED = ["kata.json.txt", "kata.json.json", "kata.jsonc", "kata.json5", ".kata.json"];

function kataJsonIn(folder: string): string | undefined {
  const file = fileInAnyCase(folder, "kata.json");
  const misnamed = !file && MISNAMED.map((each) => fileInAnyCase(folder, each)).find(Boolean);
  if (!misnamed) return file;
  throw new Unloadable(
    `${basename(misnamed)} is not read under that name. Rename it to kata.json.`,
  );
}

/** @throws Unloadable if the folder has a kata.json that is not right */
export function readKataJson(folder: string): Choices {
  const file = kataJsonIn(folder);
  if (!file) return {};
  const value = parseJson(file, statOf(file)?.size ?? 0);
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new Unloadable("kata.json must hold one object, in braces.", [EXAMPLE]);
  }
  const unknown = Object.keys(value).find((key) => !KEYS.includes(key) && key !== "$schema");
  if (unknown !== undefined) {
    throw new Unloadable(
      `kata.json has an unknown key, "${unknown}".${didYouMean(unknown, KEYS)}`,
      [advise(`The keys are: ${KEYS.join(", ")}.`)],
    );
  }
  const result = v.safeParse(SCHEMA, value);
  if (result.success) return result.output;
  const [{ path, input, message }] = result.issues;
  const key = String(path?.[0].key);
  const guess = didYouMean(String(input), NAMES[key] ?? []);
  throw new Unloadable(
    `In kata.json, "${key}" must be ${message}, not ${JSON.stringify(input)}.${guess}`,
  );
}
