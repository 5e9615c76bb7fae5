import { NO_TEST, type TestResult } from "../languages/test-runner";

/** What part a test plays in the grade. */
type TestRole =
  | { readonly kind: "counts" }
  /** A broken one throws by a slip of its own. A wrong one contradicts the rules. */
  | { readonly kind: "wrong" | "broken"; readonly message: string }
  /** The reason completes "It …". */
  | { readonly kind: "set-aside"; readonly reason: string };

/** How the same test fares beyond its run on the usual right scorer. */
interface Elsewhere {
  readonly passesOnTheOther: boolean;
  /** It fails on the learner's own code too, and here at a line of its own. */
  readonly failsByItself: boolean;
}

const EXPECTS_A_THROW =
  /to throw|did not throw|missing expected exception|did not raise|not raised/i;

const setAside = (reason: string): TestRole => ({ kind: "set-aside", reason });
const wrong = (message: string): TestRole => ({ kind: "wrong", message });
const broken = (why: string): TestRole => ({
  kind: "broken",
  message: `It breaks, even on a right scorer. ${why}`,
});

/**
 * Judges a test by how it fares on two right scorers that differ in all that the spec leaves open.
 * A test is blamed only when it is plain that it contradicts the rules.
 */
export function roleOf(
  { number, usage, error }: TestResult,
  graded: string,
  { passesOnTheOther, failsByItself }: Elsewhere,
): TestRole {
  const { spied, touched, called, open, refused, scores } = usage;
  if (error?.kind === "crash" && failsByItself) return broken(error.message);
  if (spied) return setAside("uses spies");
  const passesOnBoth = !error && passesOnTheOther;
  if (touched && !(passesOnBoth && scores.length > 0))
    return setAside(`touches another member of ${graded}. A test of the score alone would count`);
  if (error?.kind === "unsupported") return setAside(`can't be run: ${error.message}`);
  if (!called && number === NO_TEST) return setAside(`fails outside any test (${error?.message})`);
  if (!called) return setAside(`never calls ${graded}`);
  if (passesOnBoth) return { kind: "counts" };

  const isAboutAScore = error?.actual !== undefined && scores.includes(error.actual);
  // However a scorer counts an unfinished frame, it has no more than the pins and bonuses so far.
  if (open?.startsWith("asks for the score") && isAboutAScore && error.expected! > error.actual!)
    return wrong(`It expects ${error.expected}, but its balls have earned only ${error.actual}.`);
  if (open) return setAside(`${open}, which the spec leaves open`);
  if (error?.kind === "timeout") return setAside("does not finish in time");
  if (error?.kind === "refusal") return wrong(`The rules refuse its game: ${refused}.`);
  if (refused !== undefined && !isAboutAScore)
    return setAside("depends on an error's wording or class, which the spec leaves open");
  if (!error) return setAside("depends on something that the spec leaves open");
  const notOverAScore = setAside(
    `fails on a right scorer, but not over a score (${error.message})`,
  );
  if (error.kind !== "assertion") return failsByItself ? broken(error.message) : notOverAScore;
  if (EXPECTS_A_THROW.test(error.message))
    return wrong("It expects a throw, but the rules allow what it does.");
  // A bare `assert(score === 24)` says only true or false; anything else names the score that it got.
  const mayBeAScore =
    error.actual === undefined &&
    (/\b(true|false|falsy|truthy)\b/.test(error.message) ||
      scores.some((score) => new RegExp(`\\b${score}\\b`).test(error.message)));
  if (scores.length === 0 || !(isAboutAScore || mayBeAScore)) return notOverAScore;
  const right = isAboutAScore ? error.actual : scores.at(-1);
  return wrong(
    isAboutAScore && error.expected !== undefined
      ? `It expects ${error.expected}. The rules give ${right}.`
      : `The rules give ${right}. The test says: ${error.message}`,
  );
}
