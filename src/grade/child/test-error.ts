import { stripVTControlCharacters } from "node:util";
import { Unavailable, stackOf, textOf } from "../../runner/node/child/realm";
import type { TestError } from "../protocol";

const LONGEST_MESSAGE = 400;

export class TimedOut extends Error {}

/** The stand-in's own throws, to know one when it comes back up through a test. */
export const refusals = new WeakSet<object>();

interface Assertion {
  name?: string;
  message?: unknown;
  actual?: unknown;
  expected?: unknown;
  matcherResult?: Assertion;
}

function kindOf(thrown: unknown, { name, matcherResult, message }: Assertion): TestError["kind"] {
  if (thrown instanceof TimedOut) return "timeout";
  if (thrown instanceof Unavailable) return "unsupported";
  if (refusals.has(Object(thrown))) return "refusal";
  return matcherResult || name === "AssertionError" || /^Property failed/.test(String(message))
    ? "assertion"
    : "other";
}

export function testError(thrown: unknown): TestError {
  const error = Object(thrown) as Assertion;
  const kind = kindOf(thrown, error);
  const { actual, expected } = error.matcherResult ?? error;
  const text = kind === "assertion" || kind === "timeout" ? String(error.message) : textOf(thrown);
  // Jest opens with a line that only restates the matcher.
  const message = stripVTControlCharacters(text)
    .replace(/^expect\(.*\n\n/, "")
    .replace(/\s+/g, " ")
    .trim();
  return {
    kind,
    message: message.slice(0, LONGEST_MESSAGE),
    stack: stackOf(thrown),
    actual: typeof actual === "number" ? actual : undefined,
    expected: typeof expected === "number" ? expected : undefined,
  };
}
