import { mustAskSomething } from "./check/asked-stages";
import { check, randomSeed } from "./check/check";
import { SPECS } from "./laws/specs";
import { TOPICS } from "./laws/stages";
import type { AttemptReport } from "./report/check/report-types";
import { attemptReport } from "./report/check/verdict-json";
import { UsageError, didYouMean } from "./attempt/errors";
import { CONSTRAINTS } from "./attempt/kata-json";
import { findAttempt } from "./languages/find-attempts";
import { withSandbox } from "./languages/sandbox";
import { TWISTS } from "./twists/twists";

export type { Scorer } from "./bowling/scorer";
export { finishedGames, illegalBalls, referenceScore, unfinishedGames } from "./generators.js";

/** The options of the `check` command. Each wins over the attempt's kata.json. */
export interface CheckOptions {
  spec?: "classic" | "strict" | "exercism";
  topic?: "finished" | "unfinished" | "state" | "illegal";
  constraint?: "no-loops" | "no-ifs" | "immutable" | "short-functions";
  twist?: "five-frames" | "no-tap" | "candlepin";
  seed?: number;
  thorough?: boolean;
  types?: boolean;
  /** In seconds. */
  timeout?: number;
  entry?: string;
  export?: string;
  roll?: string;
  score?: string;
}

/** One attempt of `check --format json`, with the seed that replays it. */
export interface Verdict extends AttemptReport {
  seed: number;
}

function mustBeOneOf(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new UsageError(
    `${name} must be one of ${choices.join(", ")}.${didYouMean(String(value), choices)}`,
  );
}

/**
 * Checks the scorer in a folder or file. One that fails, hangs or won't load gives a verdict too.
 * @throws Error if the path does not hold exactly one attempt, or an option is not valid
 */
export async function checkAttempt(path: string, options: CheckOptions = {}): Promise<Verdict> {
  const { topic, seed = randomSeed(), ...others } = options;
  mustBeOneOf("spec", options.spec, SPECS);
  mustBeOneOf("topic", topic, TOPICS);
  mustBeOneOf("constraint", options.constraint, CONSTRAINTS);
  mustBeOneOf("twist", options.twist, TWISTS);
  if (!Number.isInteger(seed)) throw new UsageError("seed must be a whole number.");
  if (options.timeout !== undefined && !(options.timeout > 0 && options.timeout <= 86_400)) {
    throw new UsageError("timeout must be a number of seconds, up to 86400.");
  }
  const attempt = findAttempt(path, process.cwd());
  const asked = { ...others, seed, topics: topic && [topic] };
  mustAskSomething([attempt], asked);
  const verdict = await withSandbox((sandbox) => check(attempt, asked, sandbox));
  return { ...attemptReport(verdict), seed };
}
