// Whether the way that was chosen may give a verdict, or its wrong answers may be the harness's doing.
import { scoreOf } from "../bowling/reference";
import { writerFor, type Clues } from "./choose/clues";
import { clashWithTests, rightOtherwise, rightSibling } from "./choose/doubts";
import { signOfMiscall } from "./choose/miscalls";
import { isRight, play, type Sample, type Sampled } from "./choose/samples";
import { isFormAsked } from "./choose/ways";
import { reaches, type Candidate, type Member } from "./members";
import { isBallName, isTotalName } from "./names";
import type { Answer } from "./trial";
import type { Way } from "./way";
import { mayBeOurMistake, otherNotation, severalWays, unlikeItsTests } from "./why-not/in-doubt";
import { hiddenMethod, picksAtRandom } from "./why-not/not-callable";

export interface Fit {
  readonly way: Way;
  readonly candidate: Candidate;
  readonly getsSamplesRight: boolean;
  readonly notes: readonly string[];
}

/** @throws Unloadable if the game reached code that can't be run here */
function mustHaveRun(answer: Answer): void {
  if (typeof answer === "object" && answer.kind === "thrown" && answer.problem)
    throw answer.problem;
}

/** @throws Unloadable if an open game went wrong for a reason that is no matter of scoring */
export function mustBeCallable(
  candidate: Candidate,
  way: Way,
  { rolls, answer }: Sample,
  { asked, code }: Clues,
): void {
  if (answer === scoreOf(rolls)) return;
  mustHaveRun(answer);
  const hidden = candidate.members.find(
    ({ name, hiddenAt }) => hiddenAt && (name === way.score || isBallName(name)),
  );
  if (hidden) throw hiddenMethod(hidden, candidate);
  const roll = candidate.members.find(({ name }) => name === way.roll);
  const isRandom = roll?.parameters.length === 0 && /\b(rand(om|int)?|sample)\b/i.test(code);
  if (isRandom && !asked.roll) throw picksAtRandom(candidate);
}

/** Whether running the tests could show that a plain roll and score are not all that it needs. */
function mayNeedWatching({ way, candidate, samples }: Sampled, { tests }: Clues): boolean {
  const failsOpenGame = !isRight(samples[0]);
  const usesMore = candidate.members.some(
    ({ name, kind, returnsValue }) =>
      kind === "method" && !returnsValue && name !== way.roll && tests.uses(name),
  );
  return !tests.isEmpty && (failsOpenGame || usesMore);
}

/**
 * Undefined if that can't be told until the attempt's tests have been watched.
 * @throws Unloadable if a wrong answer may be down to how the scorer was called
 */
export async function settle(choice: Sampled, clues: Clues): Promise<Fit | undefined> {
  const { way, candidate, samples } = choice;
  const { asked, askedNotation } = clues;
  const writer = writerFor(candidate, clues);
  const failure = samples.find((sample) => !isRight(sample));
  const fit = { way, candidate, getsSamplesRight: !failure, notes: [] };
  const isInsisted = Boolean(asked.shape || askedNotation);

  const clash = !isInsisted && (await clashWithTests(choice, clues));
  if (clash) throw unlikeItsTests(way, clash.theirs, clash.ours, writer);
  if (!failure) return fit;
  mustBeCallable(candidate, way, samples[0], clues);
  mustHaveRun(failure.answer);

  if (!isFormAsked(clues)) {
    const other = await rightOtherwise(choice, clues);
    if (
      !clues.watchesAlways &&
      choice.watchedUses.length === 0 &&
      (other || mayNeedWatching(choice, clues))
    )
      return undefined;
    if (other) {
      const [success] = await play(other, [failure.rolls], clues);
      throw otherNotation(choice, failure, other, success, writer);
    }
  }
  const sign = !isInsisted && (await signOfMiscall(choice, failure, clues));
  if (sign) throw mayBeOurMistake(way, failure, sign, writer);

  return { ...fit, notes: asked.score ? [] : await notesOnSiblings(choice, clues) };
}

/** @throws Unloadable if the tests read another member too, and only that one adds up a game */
async function notesOnSiblings(choice: Sampled, clues: Clues): Promise<string[]> {
  const { way, candidate, samples } = choice;
  const total = candidate.members.find(({ name }) => name === way.score);
  // getScore() may be the last ball's, where the tests ask overall() for the game's.
  const isTestedToo = (member: Member): boolean =>
    clues.tests.uses(member.name) && !reaches(total!, member, candidate.members);
  const rival =
    total &&
    !isRight(samples[0]) &&
    (await rightSibling(
      clues.games.all.slice(0, clues.games.open.length + 1),
      isTestedToo,
      choice,
      clues,
    ));
  if (rival) throw severalWays([way, rival], candidate);

  const isTotal = ({ name, isPrivate }: Member): boolean => isTotalName(name) && !isPrivate;
  const sibling = await rightSibling(clues.games.all, isTotal, choice, clues);
  if (!sibling) return [];
  return [
    `${sibling.score} gets more games right than ${way.score}. If that is the total, add --score ${sibling.score}.`,
  ];
}
