// A batch is walked twice by the same `playBatch` that plays JavaScript: once to write down its
// calls as requests, and once more, when the replies are in, to turn those into observations.
import type { Observation } from "../../laws/observation";
import { describePlace, type Place } from "../../attempt/errors";
import { clip, playBatch, observationsOf, replyFor, type Subject } from "../play-batch";
import { Step, type Batch } from "../script";
import { isThrow } from "./conversation";

const RELOAD = "reload";

export interface Requests {
  readonly lines: string[];
  /** For each line, the offset of its step in the batch. */
  readonly offsets: number[];
  /** For each script its first line, and then the number of lines. */
  readonly starts: number[];
}

/** @param reloads whether to ask for the code to be loaded anew wherever a script starts over */
export function requestsFor(batch: Batch, reloads: boolean): Requests {
  const [lines, offsets, starts]: [string[], number[], number[]] = [[], [], []];
  const position = new Int32Array(1);
  let [games, end] = [0, -1];
  const write = (line: string): void => {
    if (position[0] > end) {
      starts.push(lines.length);
      end = batch.steps.indexOf(Step.end, position[0]);
    }
    lines.push(line);
    offsets.push(position[0]);
  };
  const writer: Subject<number> = {
    startOver() {
      games = 0;
      if (reloads) write(RELOAD);
    },
    newGame: () => (write(`new ${games}`), games++),
    roll: (game, pins) => write(ROLLS[game][pins] ?? `roll ${game} ${pins}`),
    score: (game) => (write(`score ${game}`), 0),
    describe(error) {
      throw error;
    },
  };
  playBatch(batch, writer, position);
  return { lines, offsets, starts: [...starts, lines.length] };
}

/** Written once, since a check rolls some 600,000 balls. */
const ROLLS = [0, 1].map((game) => Array.from({ length: 11 }, (_, pins) => `roll ${game} ${pins}`));

/** Whether the rest of a script counts for nothing after this reply to this line. */
export const abandons = (batch: Batch, sent: Requests, line: number, reply: string): boolean =>
  isThrow(reply) &&
  (sent.lines[line].startsWith("new") || batch.steps[sent.offsets[line]] < Step.score);

/** The place that "game.py:12" stands for, if that is a file of the attempt. */
export type PlaceFinder = (fileAndLine: string) => Place | undefined;

/** A throw's message may end with where it happened: "list index out of range at game.py:12". */
export function splitPlace(message: string, placeOf: PlaceFinder): { text: string; place?: Place } {
  const at = message.lastIndexOf(" at ");
  const place = at >= 0 ? placeOf(message.slice(at + " at ".length)) : undefined;
  return { text: clip(place ? message.slice(0, at) : message) || "(no message)", place };
}

function thrownFrom(reply: string, placeOf: PlaceFinder): ReturnType<Subject<never>["describe"]> {
  const { text, place } = splitPlace(reply.replace(/^\w+\s*/, ""), placeOf);
  return { text, accident: reply.startsWith("crashed"), stack: place && describePlace(place) };
}

/** @param replies one for each line, but for those in the abandoned rest of a script */
export function observationsFrom(
  batch: Batch,
  { lines, offsets }: Requests,
  replies: readonly string[],
  placeOf: PlaceFinder,
): Observation[] {
  const position = new Int32Array(1);
  let line = 0;
  const next = (): string => {
    while (offsets[line] < position[0] || lines[line] === RELOAD) line++;
    const reply = replies[line++];
    if (reply !== "ok" && isThrow(reply)) throw reply;
    return reply;
  };
  const reader: Subject<string> = {
    startOver: () => undefined,
    newGame: next,
    roll: next,
    score: next,
    replyFor(text) {
      const isNumber = /^-?\d+(\.\d+)?$/.test(text as string);
      return isNumber
        ? replyFor(Number(text))
        : { kind: "value", text: clip(`${text}`) || "nothing" };
    },
    describe: (reply) => thrownFrom(reply as string, placeOf),
  };
  return observationsOf(playBatch(batch, reader, position));
}
