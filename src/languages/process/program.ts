import { basename, resolve } from "node:path";
import type { Place } from "../../attempt/errors";
import { relativeTo } from "../../attempt/layout";
import { placeAt } from "../../attempt/read-text";
import type { Limits } from "../runner";
import { Conversation } from "./conversation";
import type { Launch } from "./process-tree";

/** A virtual machine or a build tool may take a while to start. */
const CALLS_TO_A_START = 3;

/** A program that speaks the line protocol, and what it is allowed. */
export interface LineProgram extends Launch, Limits {
  readonly megabytes: number;
  readonly timeUp: AbortSignal;
  /** The attempt's own folder, of which the program may run in a copy. */
  readonly attempt: string;
  /** Its files, for the places that the program names. */
  readonly files: readonly string[];
  /** One of our own drivers logs why and where before it is stopped, as in "exit at game.py:12". */
  readonly isOurs?: boolean;
  /** Whether it was seen to reply only once its input was closed. */
  readonly holdsReplies?: boolean;
}

export const startMsOf = ({ patienceMs }: Limits): number => patienceMs * CALLS_TO_A_START;

export const start = (program: LineProgram): Conversation =>
  new Conversation(program, { ...program, startMs: startMsOf(program) });

/** The place that "game.py:12" stands for. A bare name will do, if just one file has it. */
export function placeIn(
  { attempt: folder, files }: LineProgram,
  fileAndLine: string,
): Place | undefined {
  const [, name, line] = /^(.+):(\d+)$/.exec(fileAndLine) ?? [];
  if (!name) return undefined;
  const namesakes = [...new Set(files)].filter((file) => basename(file) === name);
  const file = namesakes.length === 1 ? namesakes[0] : resolve(folder, name);
  if (!files.includes(file)) return undefined;
  return placeAt(folder, relativeTo(folder, file), Number(line));
}
