export interface Thrown {
  readonly kind: "thrown";
  readonly call: "constructor" | "roll" | "score";
  /** How many balls the game had taken before. */
  readonly ball: number;
  readonly text: string;
  /** A slip that the engine caught, rather than the learner's own `throw`. */
  readonly accident: boolean;
  /** Only in a traced run. */
  readonly stack?: string;
}

/** What came back from one call. A finite number is a score. */
export type Reply =
  | number
  | { readonly kind: "value"; readonly text: string }
  | { readonly kind: "accepted" }
  | Thrown;

/** What came back from one question. If the scorer throws on a legal ball, that is the last reply. */
export type Observation = readonly Reply[];

export const isThrown = (reply: Reply | undefined): reply is Thrown =>
  typeof reply === "object" && reply.kind === "thrown";

/** NaN equals NaN, and a throw equals a throw at the same spot, whatever it says. */
export function isSameReply(a: Reply | undefined, b: Reply | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  if (a.kind === "thrown") return b.kind === "thrown" && a.call === b.call && a.ball === b.ball;
  return a.kind === "value" ? b.kind === "value" && a.text === b.text : a.kind === b.kind;
}

export const isSameObservation = (a: Observation, b: Observation): boolean =>
  a.length === b.length && a.every((reply, index) => isSameReply(reply, b[index]));

/** A reply in a word or two: 13, NaN, "roll threw: …". */
export function describeReply(reply: Reply | "throws" | { kind: "stopped"; text: string }): string {
  if (typeof reply !== "object") return String(reply);
  if (reply.kind === "thrown") return `${reply.call} threw: ${reply.text}`;
  return reply.kind === "accepted" ? "roll accepted it" : reply.text;
}
