import { inspect, stripVTControlCharacters } from "node:util";
import { Unavailable, stackOf, textOf } from "../../child/realm";
import type { TestError } from "../../../test-runner";

const LONGEST_MESSAGE = 400;
const TIMED_OUT = /^(Error: )?(Timeout of \d+ms|Timeout - |(Test|test|Hook) timed out)/;
const DIFF = /- Expected +- \d|\+ actual - expected/;
const CRASH = /^(Type|Range|Reference|Syntax)Error\b/;
const MISSING_WORD = /([\w$]+) is not (defined|a function)$/;

/** A test that misses one of these words may be sound where it was written. By whose words they are. */
const FOREIGN_WORDS: Record<string, RegExp> = {
  "A browser's": /^(document|window|\$|jQuery|localStorage|alert|prompt) is not defined/,
  "Jasmine 1's": /^(and(Return|CallThrough|CallFake|Throw)|addMatchers|waitsFor|runs) /,
  "jasmine-jquery's": /^((load|set)Fixtures|getFixtures|spyOnEvent) /,
  "Outside Jasmine, the global": /^(spyOn|jasmine) is not defined/,
};

/** The stand-in's own throws, to know one when it comes back up through a test. */
export const refusals = new WeakSet<object>();

export const notSupported = (what: string): Error =>
  new Unavailable(`${what} is not supported here`);

/** What was thrown, or what a framework reports in its place. */
interface Reported {
  name?: string;
  message?: unknown;
  stack?: unknown;
  cause?: unknown;
  actual?: unknown;
  expected?: unknown;
  /** Jest's. */
  matcherResult?: Reported;
  /** Jasmine's. */
  matcherName?: string;
}

function kindOf(thrown: unknown, failure: Reported): TestError["kind"] {
  if (thrown instanceof Unavailable) return "unsupported";
  if (refusals.has(failure)) return "refusal";
  if (failure.matcherResult || failure.matcherName || failure.name === "AssertionError")
    return "assertion";
  if (TIMED_OUT.test(String(failure.message))) return "timeout";
  return CRASH.test(textOf(thrown)) ? "crash" : "other";
}

/** Vitest reports its numbers as text. */
function numberIn(value: unknown, failure: Reported): number | undefined {
  if (typeof value === "number") return value;
  return "diff" in failure && /^-?\d+$/.test(String(value)) ? Number(value) : undefined;
}

const oneLine = (text: string): string =>
  stripVTControlCharacters(text)
    // Jest opens with a line that only restates the matcher.
    .replace(/^expect\(.*\n\n/, "")
    // It also quotes the stack of an error that it did not expect.
    .replace(/^\s*(at .*(:\d+:\d+|<anonymous>)\)?|>? *\d+ \|.*| +\| +\^)$/gm, "")
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, LONGEST_MESSAGE);

/** fast-check keeps the reason in `cause`, and has none for a property that gave false. */
function propertyError({ cause, stack, message }: Reported, counterexample: string): TestError {
  const [, seed, path] = /seed: (-?\d+), path: "([\d:]*)"/.exec(String(message)) ?? [];
  const reason: TestError =
    cause === undefined || /^Property failed by/.test(String(Object(cause).message))
      ? { kind: "assertion", message: "The property gave false." }
      : testError(cause);
  return {
    ...reason,
    stack: `${reason.stack ?? ""}\n${String(stack)}`,
    replay: seed ? { seed: Number(seed), path } : undefined,
    counterexample: counterexample.slice(0, LONGEST_MESSAGE),
  };
}

export function testError(thrown: unknown): TestError {
  const failure = Object(thrown) as Reported;
  const property = /^Property failed[^]*?^Counterexample: (.*)/m.exec(String(failure.message));
  if (property) return propertyError(failure, property[1]);
  const stack = typeof failure.stack === "string" ? failure.stack : stackOf(thrown);
  const [missing = "", word] = MISSING_WORD.exec(textOf(thrown)) ?? [];
  const whose = Object.keys(FOREIGN_WORDS).find((it) => FOREIGN_WORDS[it].test(missing));
  if (whose)
    return { kind: "unsupported", message: `${whose} ${word} is not supported here`, stack };

  const kind = kindOf(thrown, failure);
  const { actual, expected } = failure.matcherResult ?? failure;
  const said = kind === "assertion" ? String(failure.message) : textOf(thrown);
  // A diff can't be read on one line.
  const isDiff = DIFF.test(stripVTControlCharacters(said)) && expected !== undefined;
  const text = isDiff ? `Expected: ${inspect(expected)} Received: ${inspect(actual)}` : said;
  const limit = kind === "timeout" && /(\d+)ms/.exec(text);
  return {
    kind,
    message: limit ? `It did not finish within ${Number(limit[1]) / 1000} s.` : oneLine(text),
    stack,
    actual: numberIn(actual, failure),
    expected: numberIn(expected, failure),
  };
}
