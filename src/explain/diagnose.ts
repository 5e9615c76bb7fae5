import { faultsUnder } from "../faults/catalogue";
import type { Fault, Flaw } from "../faults/fault";
import { isMismatch, judge } from "../laws/judge";
import { isThrown, isSameObservation, type Observation } from "../laws/observation";
import { hasFailed, type Result } from "../laws/result";
import type { Spec } from "../laws/specs";
import type { Stage } from "../laws/stages";
import { playFlaw } from "./play-flaw";

/** How many games that tell faults apart are enough to go by. */
const TELLING_GAMES = 60;
const NEARLY_ALL = 0.75;

interface Suspect {
  readonly fault: Fault;
  readonly flaw: Flaw;
}

const suspectsAt = (stage: Stage, spec: Spec): Suspect[] =>
  faultsUnder(spec)
    .filter((fault) => fault.stage === stage.id)
    .flatMap((fault) => fault.forms.map((flaw) => ({ fault, flaw })));

/** Where a throw is wanted, all that matters is whether it came, not what the scorer said instead. */
function agrees({ question, observation, judgement }: Result, theirs: Observation): boolean {
  // No fault crashes: one that refuses a ball where the attempt crashes would be a false cause.
  if (observation.some((reply) => isThrown(reply) && reply.accident && reply.call === "roll"))
    return judgement === "moot";
  const wantsThrow =
    question.kind === "illegal" || ("expected" in question && question.expected === "throws");
  if (!wantsThrow) return isSameObservation(observation, theirs);
  const verdict = judge(question, theirs);
  if (!isMismatch(judgement) || !isMismatch(verdict))
    return judgement === "moot" || judgement === verdict;
  if (judgement.expected !== "throws") return isSameObservation(observation, theirs);
  return verdict.expected === "throws" && isThrown(judgement.actual) === isThrown(verdict.actual);
}

/** In growing slices, since nearly every suspect is cleared by the first few games. */
function* slicesOf(results: readonly Result[]): Generator<readonly Result[]> {
  for (
    let start = 0, size = 4;
    start < results.length;
    start += size, size = Math.min(4 * size, 512)
  ) {
    yield results.slice(start, start + size);
  }
}

const answersOf = ({ flaw }: Suspect, results: readonly Result[], spec: Spec): Observation[] =>
  playFlaw(
    flaw,
    results.map(({ question }) => question),
    spec,
  );

function explainsAll(suspect: Suspect, results: readonly Result[], spec: Spec): boolean {
  for (const slice of slicesOf(results)) {
    if (!answersOf(suspect, slice, spec).every((theirs, index) => agrees(slice[index], theirs)))
      return false;
  }
  return true;
}

/** The first games for which the suspects' answers are `telling`. */
function tellingResults(
  suspects: readonly Suspect[],
  results: readonly Result[],
  spec: Spec,
  telling: (answers: Observation[], result: Result) => boolean,
): Result[] {
  const found: Result[] = [];
  for (const slice of slicesOf(results)) {
    const answers = suspects.map((suspect) => answersOf(suspect, slice, spec));
    found.push(
      ...slice.filter((result, index) =>
        telling(
          answers.map((each) => each[index]),
          result,
        ),
      ),
    );
    if (found.length >= TELLING_GAMES) break;
  }
  return found;
}

/** Any slip can give NaN. So a match on NaN alone must be borne out where the fault gives a wrong number. */
function isBorneOut(suspect: Suspect, elsewhere: readonly Result[], spec: Spec): boolean {
  const witnesses = tellingResults(
    [suspect],
    elsewhere,
    spec,
    ([theirs], { question }) =>
      typeof theirs[0] === "number" && isMismatch(judge(question, theirs)),
  );
  return witnesses.length > 0 && explainsAll(suspect, witnesses, spec);
}

/** Narrows a tie by games of other stages. An attempt with later faults of its own may fit none. */
function breakTie(
  tied: readonly Suspect[],
  elsewhere: readonly Result[],
  spec: Spec,
): readonly Suspect[] {
  if (tied.every(({ fault }) => fault === tied[0].fault)) return tied;
  const differing = tellingResults(tied, elsewhere, spec, ([first, ...others]) =>
    others.some((other) => !isSameObservation(first, other)),
  );
  const left = tied.filter((suspect) => explainsAll(suspect, differing, spec));
  return left.length === 0 || left.length === tied.length ? tied : breakTie(left, elsewhere, spec);
}

/** On how many of these a fault gives the attempt's answer, if on nearly all where either is wrong. */
function nearFit(suspect: Suspect, results: readonly Result[], spec: Spec): number | undefined {
  const answers = answersOf(suspect, results, spec);
  const differing = results.filter((result, index) => !agrees(result, answers[index])).length;
  const telling = results.filter(
    (result, index) => hasFailed(result) || isMismatch(judge(result.question, answers[index])),
  ).length;
  return differing <= telling * (1 - NEARLY_ALL) ? results.length - differing : undefined;
}

/**
 * The fault that gives the wrong number which is shown, and nearly all the others. A scorer that
 * takes any two balls for a spare may have a second slip, at the end of the game, say.
 */
export function diagnoseNearly(
  stage: Stage,
  shown: Result,
  results: readonly Result[],
  spec: Spec,
): { fault: Fault; agreeing: number } | undefined {
  if (stage.topic !== "finished" || typeof shown.observation[0] !== "number") return undefined;
  const fits = suspectsAt(stage, spec)
    .filter((suspect) => explainsAll(suspect, [shown], spec))
    .map((suspect) => ({ fault: suspect.fault, agreeing: nearFit(suspect, results, spec) ?? 0 }))
    .filter(({ agreeing }) => agreeing > 0)
    .sort((a, b) => b.agreeing - a.agreeing);
  return fits.every(({ fault }) => fault.cause === fits[0].fault.cause) ? fits[0] : undefined;
}

/**
 * The fault that gives the attempt's own answers on every question of a stage, if just one cause does.
 * @param elsewhere the results of the other stages of finished games
 */
export function diagnose(
  stage: Stage,
  results: readonly Result[],
  elsewhere: readonly Result[],
  spec: Spec,
): Fault | undefined {
  const failures = results.filter(hasFailed);
  const failuresFirst = [...failures, ...results.filter((result) => !hasFailed(result))];
  let suspects: readonly Suspect[] = suspectsAt(stage, spec).filter((suspect) =>
    explainsAll(suspect, failuresFirst, spec),
  );
  const isTelling = failures.some(
    ({ judgement: { actual } }) => typeof actual === "number" || isThrown(actual),
  );
  if (stage.topic === "finished" && !isTelling)
    suspects = suspects.filter((each) => isBorneOut(each, elsewhere, spec));
  if (suspects.length === 0) return undefined;
  const [{ fault }, ...others] = breakTie(suspects, elsewhere, spec);
  return others.every((other) => other.fault.cause === fault.cause) ? fault : undefined;
}
