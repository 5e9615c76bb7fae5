// What a scorer's answers may do: raise a doubt about how it was called. They never settle one.
import { scoreOf } from "../../bowling/reference";
import { stateAfter, type Rolls } from "../../bowling/rules";
import { requiredBy, type Member } from "../members";
import { standard, varied, type Notation } from "../notation/notation";
import { ballsIn } from "../notation/read-back";
import { LOAD, asking, handingOver, opening, planFor, type Plan, type Step } from "../plan";
import { distinct } from "../ranking";
import { gistOf, isPlainData, rightOn, type Answer, type WatchedUse } from "../trial";
import type { Intake, Way } from "../way";
import { readsMark, type Clues } from "./clues";
import { examplesIn } from "./examples";
import { isOffered, plainlyTakesBall } from "./intakes";
import { isRight, type Sample, type Sampled } from "./samples";
import type { Choice } from "./ways";

const MOST_REPLAYED = 40;

/** A test's own calls, up to where it asks for the total. */
interface Replay {
  readonly plan: Plan;
  /** The game in them, if it can be read. */
  readonly rolls?: Rolls;
  /** Whether they do nothing but hand over that game. */
  readonly isBare: boolean;
}

function replaysOf(use: WatchedUse, way: Way): Replay[] {
  const { made, calls } = use;
  const own = { ...way, made: made.length > 0 ? made : way.made };
  const notation = way.notation ?? standard("number-calls");
  if (way.takes === "game")
    return examplesIn(use, way).map((example) => ({
      rolls: ballsIn(example, notation),
      plan: [LOAD, ...opening(own), handingOver(way, example[0]), ...asking(way)],
      isBare: true,
    }));
  const steps = calls
    .filter(({ name }) => name !== way.score && name !== way.refresh && name !== way.start)
    .map(({ name, args }): Step => ({ does: "call", on: "game", name, args }));
  const [example] = examplesIn(use, way);
  const plan = [LOAD, ...opening(own), ...steps, ...asking(way)];
  return [{ rolls: ballsIn(example, notation), plan, isBare: steps.length === example.length }];
}

const replaysIn = (watchedUses: readonly WatchedUse[], way: Way): Replay[] =>
  distinct(watchedUses.filter(isPlainData), (use) => JSON.stringify(use)).flatMap((use) =>
    replaysOf(use, way),
  );

const isReadable = (use: WatchedUse, way: Way): boolean =>
  examplesIn(use, way).some((example) =>
    ballsIn(example, way.notation ?? standard("number-calls")),
  );

/** A game on which a test's own calls and ours get different answers. */
export async function clashWithTests(
  { way, watchedUses }: Choice,
  { trial }: Clues,
): Promise<{ theirs: Sample; ours: Sample } | undefined> {
  if (way.takes === "state" || way.takes === "next-game" || way.player) return undefined;
  const replays = replaysIn(watchedUses, way)
    .flatMap(({ rolls, plan, isBare }) => {
      const ours = rolls?.length ? planFor(way, rolls) : undefined;
      return rolls && ours ? [{ rolls, plan, isBare, ours }] : [];
    })
    .slice(0, MOST_REPLAYED);
  if (replays.length === 0) return undefined;
  const answers = await trial.run(replays.flatMap(({ plan, ours }) => [plan, ours]));
  for (const [index, { rolls, plan, isBare, ours }] of replays.entries()) {
    const [answer, ourAnswer] = answers.slice(2 * index);
    // A test may mean its game to be refused, or may do something else to it, such as reset().
    const isScore = typeof answer === "number" || gistOf(answer) === "NaN";
    const counts = answer === scoreOf(rolls) || (isScore && isBare && stateAfter(rolls).over);
    if (counts && gistOf(answer) !== gistOf(ourAnswer))
      return { theirs: { rolls, plan, answer }, ours: { rolls, plan: ours, answer: ourAnswer } };
  }
  return undefined;
}

/** A `throw` of the code's own, and no crash. */
const isRefusal = (answer: Answer): boolean =>
  typeof answer === "object" &&
  answer.kind === "thrown" &&
  /\b(throw|raise)\b/.test(answer.place?.text ?? "");

/**
 * Whether the tests mostly give it games that we can't write, and it scores those.
 * If it refuses our "--", then one test that writes that frame as "-" is enough.
 */
export async function isGivenOtherwise(
  { way, watchedUses, matches }: Choice,
  failure: Sample,
  { trial }: Clues,
): Promise<boolean> {
  if (way.notation?.frameClass || way.takes === "state" || way.player || watchedUses.length === 0)
    return false;
  if (way.takes !== "game") return matches === 0 && watchedUses.every((it) => !isReadable(it, way));
  const strange = replaysIn(watchedUses, way).filter(
    ({ rolls }) => !rolls || (matches === 0 && stateAfter(rolls).over),
  );
  const answers = await trial.run(strange.slice(0, MOST_REPLAYED).map(({ plan }) => plan));
  const isOpaque = !watchedUses.some(isPlainData);
  const scored = answers.filter((answer) => typeof answer === "number").length;
  return isOpaque || scored > (isRefusal(failure.answer) ? 0 : matches);
}

/** A parser that looks for "/" was written for it, however well it does on the pins of a spare. */
function avoidsOwnMarks({ cells, variations }: Notation, clues: Clues): boolean {
  const avoided = {
    X:
      cells === "numbers"
        ? !variations.includes("x-for-strike")
        : variations.includes("ten-for-strike"),
    "/":
      cells === "numbers"
        ? !variations.includes("slash-for-spare")
        : variations.includes("pins-for-spare"),
    "-": variations.includes("zero-for-miss"),
  };
  return (["X", "/", "-"] as const).some((mark) => avoided[mark] && readsMark(mark, clues));
}

/** The same members in another notation, in which every sample game is right. */
export async function rightOtherwise(
  { way, entry, candidate, alternatives, samples }: Sampled,
  clues: Clues,
): Promise<Way | undefined> {
  const { trial, games } = clues;
  const hasThird = way.notation?.variations.includes("third-zero");
  const isOfMarks = way.notation?.cells === "marks";
  // A roll(pins) that adds up open frames does not take a line of marks, and there are thousands to try.
  const takesPins = !way.notation && isRight(samples[0]) && plainlyTakesBall(entry, candidate);
  const isPlausible = (intake: Intake): boolean =>
    !takesPins || intake.notation?.game === "balls" || isOffered(intake, entry, candidate);
  const others = alternatives
    .filter(isPlausible)
    .filter(({ notation }) => !(isOfMarks && avoidsOwnMarks(notation!, clues)))
    .map((intake) => {
      const notation = hasThird ? varied(intake.notation!, "third-zero") : intake.notation;
      return { ...way, ...intake, notation } as Way;
    });
  // Nearly every other notation fails where this one did, so that game comes first.
  const failed = samples.filter((sample) => !isRight(sample)).map(({ rolls }) => rolls);
  const [other] = await rightOn([...new Set([...failed, ...games.all])], others, trial);
  return other;
}

/** Another member that may be the total, and is right on these games, where the chosen one is not. */
export async function rightSibling(
  games: readonly Rolls[],
  mayBeTotal: (member: Member) => boolean,
  { way, candidate }: Choice,
  { trial }: Clues,
): Promise<Way | undefined> {
  const siblings = candidate.members
    .filter((it) => it.name !== way.score && requiredBy(it).length === 0 && it.returnsValue)
    .filter(mayBeTotal)
    .map(({ name, kind }) => ({ ...way, score: name, scoreIsMethod: kind === "method" }));
  const [sibling] = way.score ? await rightOn(games, siblings, trial) : [];
  return sibling;
}
