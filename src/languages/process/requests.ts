// A batch is walked twice by the same `playBatch` that plays it in a child: once to write down its
// calls as requests, and once more, when the replies are in, to turn those into observations.
import { describePlace, type Place } from "../../attempt/errors";
import type { Observation, Reply } from "../../laws/observation";
import { clip, playBatch, observationsOf, replyFor, type Subject } from "../play-batch";
import { Step, type Batch } from "../script";
import { isThrow } from "./conversation";

/** The lines that a program is sent for one game. */
interface GameRequests {
  readonly open: string;
  /** Undefined while the ball is only kept, for a scorer that takes several at once. */
  roll(pins: number): string | undefined;
  /** Undefined where the scorer can't be asked. */
  score(): string | undefined;
}

/** What a program understands. */
export interface Protocol {
  /** The request that loads the code anew, if there is one. */
  readonly reload?: string;
  /** @param game 0 or 1 */
  requestsOf(game: number): GameRequests;
}

type Purpose = "reload" | "constructor" | "roll" | "score";

export interface Requests {
  readonly lines: string[];
  readonly purposes: Purpose[];
  /** For each line, the offset of its step in the batch. */
  readonly offsets: number[];
  /** For each script its first line, and then the number of lines. */
  readonly starts: number[];
}

const NOT_ASKED = "crashed not asked, as it can't be given part of a frame or game";

/** @param reloads whether to ask for the code to be loaded anew wherever a script starts over */
export function requestsFor(batch: Batch, protocol: Protocol, reloads: boolean): Requests {
  const requests: Requests = { lines: [], purposes: [], offsets: [], starts: [] };
  const { lines, purposes, offsets, starts } = requests;
  const position = new Int32Array(1);
  let [games, end] = [0, -1];
  function write(purpose: Purpose, line: string | undefined): number {
    if (line === undefined) return 0;
    if (position[0] > end) {
      starts.push(lines.length);
      end = batch.steps.indexOf(Step.end, position[0]);
    }
    purposes.push(purpose);
    offsets.push(position[0]);
    return lines.push(line);
  }
  const writer: Subject<GameRequests> = {
    startOver() {
      games = 0;
      if (reloads) write("reload", protocol.reload);
    },
    newGame() {
      const game = protocol.requestsOf(games++);
      write("constructor", game.open);
      return game;
    },
    roll: (game, pins) => write("roll", game.roll(pins)),
    score: (game) => write("score", game.score()),
    describe(error) {
      throw error;
    },
  };
  playBatch(batch, writer, position);
  starts.push(lines.length);
  return requests;
}

/** Whether the rest of a script counts for nothing after this reply to this line. */
export const abandons = (batch: Batch, sent: Requests, line: number, reply: string): boolean =>
  isThrow(reply) &&
  (sent.purposes[line] === "constructor" || batch.steps[sent.offsets[line]] < Step.score);

/** The place that "game.py:12" stands for, if that is a file of the attempt. */
type PlaceFinder = (fileAndLine: string) => Place | undefined;

/** A throw's message may end with where it happened: "crashed index out of range at game.py:12". */
export function throwIn(reply: string, placeOf: PlaceFinder): { text: string; place?: Place } {
  const message = reply.replace(/^\w+\s*/, "");
  const at = message.lastIndexOf(" at ");
  const place = at >= 0 ? placeOf(message.slice(at + " at ".length)) : undefined;
  return { text: clip(place ? message.slice(0, at) : message) || "(no message)", place };
}

/** A reply that is no throw. */
export function valueIn(text: string): Reply {
  const isNumber = /^-?\d+(\.\d+)?$/.test(text);
  return isNumber ? replyFor(Number(text)) : { kind: "value", text: clip(text) || "nothing" };
}

/** @param replies one for each line, but for those in the abandoned rest of a script */
export function observationsFrom(
  batch: Batch,
  { purposes, offsets }: Requests,
  replies: readonly string[],
  placeOf: PlaceFinder,
): Observation[] {
  const position = new Int32Array(1);
  let line = 0;
  /** @param otherwise the reply where no request was sent */
  function next(otherwise: string): string {
    while (offsets[line] < position[0] || purposes[line] === "reload") line++;
    const reply = offsets[line] === position[0] ? replies[line++] : otherwise;
    if (reply !== "ok" && isThrow(reply)) throw reply;
    return reply;
  }
  const reader: Subject<string> = {
    startOver: () => undefined,
    newGame: () => next("ok"),
    roll: () => next("ok"),
    score: () => next(NOT_ASKED),
    replyFor: (text) => valueIn(text as string),
    describe(reply) {
      const { text, place } = throwIn(reply as string, placeOf);
      const accident = (reply as string).startsWith("crashed");
      return { text, accident, stack: place && describePlace(place) };
    },
  };
  return observationsOf(playBatch(batch, reader, position));
}
