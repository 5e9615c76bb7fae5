// "Only when…" speaks of every game, so it is said only after a search for one that refutes it.
import fc from "fast-check";
import { framesOf } from "../bowling/frames";
import { EVERY_FRAME, GUTTER, STRIKE, amongGutters } from "../bowling/possible-frames";
import { FRAMES, type Rolls } from "../bowling/rules";
import { finishedGame, scoreAfter, type Question } from "../laws/question";
import { hasFailed, type Ask, type Result } from "../laws/result";
import type { Spec } from "../laws/specs";
import { spread } from "./evidence";
import { lineOf, type Trait } from "./traits";

/** How many games are enough to tell which of two traits is narrower. */
const SAMPLE = 600;
const MIXED_GAMES = 1000;
const FAILURES_TO_VARY = 10;
const KINDS_OF_FRAME: readonly Rolls[] = [GUTTER, [1, 0], [0, 1], [4, 5], [6, 4], [0, 10], STRIKE];

const lines = new WeakMap<Question, string>();

/** Kept, since each attempt of a run looks at the same games. */
function has({ pattern }: Trait, question: Question): boolean {
  let line = lines.get(question);
  if (line === undefined) lines.set(question, (line = lineOf(question.rolls)));
  return pattern.test(line);
}

/** A game with any one frame changed, taken out or put in. */
function neighboursOf(rolls: Rolls): Rolls[] {
  const frames = framesOf(rolls).flatMap(({ balls }) => asPlainFrames(balls));
  return frames
    .flatMap((_, at) => [
      frames.toSpliced(at, 1),
      ...KINDS_OF_FRAME.flatMap((frame) => [
        frames.with(at, frame),
        frames.toSpliced(at, 0, frame),
      ]),
    ])
    .map((changed) => amongGutters(0, changed));
}

/** A tenth frame that moves to an earlier place is two or three frames there. */
const asPlainFrames = (balls: Rolls): Rolls[] =>
  framesOf(balls).map((frame) => (frame.kind === "unfinished" ? [...frame.balls, 0] : frame.balls));

let mixedGames: Rolls[] | undefined;

/** Games made of a few frames each: with most traits missing, one that is not needed shows. */
function mixed(): Rolls[] {
  const frame = fc.oneof(fc.constantFrom(...KINDS_OF_FRAME), fc.constantFrom(...EVERY_FRAME));
  const games = fc
    .tuple(fc.array(frame, { minLength: 2, maxLength: 4 }), fc.nat())
    .map(([few, order]) => {
      const pick = (at: number): Rolls => few[Math.floor(order / few.length ** at) % few.length];
      return amongGutters(
        0,
        Array.from({ length: FRAMES + 2 }, (_, at) => pick(at)),
      );
    });
  return (mixedGames ??= fc.sample(fc.noBias(games), { seed: 1, numRuns: MIXED_GAMES }));
}

/** Questions like the failures, and these others. For unfinished games, cut off at every length in turn. */
function challengesTo(
  failures: readonly Result[],
  others: readonly Rolls[],
  spec: Spec,
): Question[] {
  const { kind } = failures[0].question;
  const near = spread(failures, FAILURES_TO_VARY).flatMap(({ question }) =>
    neighboursOf(question.rolls),
  );
  return [...near, ...others].flatMap((rolls, index) =>
    kind === "finished"
      ? finishedGame(rolls)
      : (scoreAfter(rolls.slice(0, index % rolls.length), spec) ?? []),
  );
}

/** The traits that all failures share and that come near to foretelling one, the narrowest first. */
function suspectsIn(results: readonly Result[], traits: readonly Trait[]): Trait[] {
  const failures = results.filter(hasFailed);
  const right = results.filter(({ judgement }) => judgement === "right");
  const sample = spread(right, SAMPLE);
  return traits
    .filter((trait) => failures.every(({ question }) => has(trait, question)))
    .map((trait) => {
      const having = sample.filter(({ question }) => has(trait, question));
      return { trait, share: having.length / sample.length };
    })
    .filter(({ share }) => share <= 0.6 && share * right.length <= 5 * failures.length)
    .sort((a, b) => a.share - b.share)
    .map(({ trait }) => trait);
}

/**
 * What every game that goes wrong has in common, if a search finds none without it.
 * @param fixed the results that do not depend on the seed. They alone choose the trait.
 * @param generated those that do, which can only refute it
 */
export async function triggerOf(
  fixed: readonly Result[],
  generated: readonly Result[],
  traits: readonly Trait[],
  spec: Spec,
  ask: Ask,
): Promise<Trait | undefined> {
  const failures = fixed.filter(hasFailed);
  const suspects = failures.length > 0 ? suspectsIn(fixed, traits) : [];
  if (suspects.length === 0) return undefined;
  const found = (await ask(challengesTo(failures, mixed(), spec))).filter(hasFailed);
  const foundNext = found.length > 0 ? await ask(challengesTo(found, [], spec)) : [];
  const others = [...found, ...foundNext, ...generated].filter(hasFailed);
  return suspects.find((trait) => others.every(({ question }) => has(trait, question)));
}
