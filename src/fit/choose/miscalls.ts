// Signs that a scorer which failed a sample game was not called as its author meant.
import { scoreOf } from "../../bowling/reference";
import type { Rolls } from "../../bowling/rules";
import { reaches, requiredBy } from "../members";
import { isMarkMethodName, isPositionName } from "../names";
import { GameCalls, LOAD, asking, type Plan } from "../plan";
import { isPlainData, type WatchedUse } from "../trial";
import { hasOneGame, type Way } from "../way";
import type { Clues } from "./clues";
import { isGivenOtherwise } from "./doubts";
import { callersOf, methodsOf } from "./entries";
import { isRight, type Sample, type Sampled } from "./samples";

/** Gives what it saw, in words that complete "It may need to be called in another way: …". */
type Sign = (
  choice: Sampled,
  clues: Clues,
  failure: Sample,
) => string | undefined | Promise<string | undefined>;

/** Their total is no ball's, and no frame's. */
const TWO_FRAMES: Rolls = [3, 4, 2, 6];

/** The steps that start a game and hand over its first balls. */
function startOf(way: Way, rolls: Rolls): Plan {
  const game = new GameCalls(way);
  return [LOAD, ...game.open(), ...rolls.flatMap((pins) => game.roll(pins))];
}

/** new Game(bonus) was given "Ann". */
const guessedArguments: Sign = ({ way }) =>
  way.isGuess ? "the arguments of its constructor were only guessed" : undefined;

/** Its tests write "1:1 1:1 …". */
const ownNotation: Sign = async (choice, clues, failure) =>
  (await isGivenOtherwise(choice, failure, clues))
    ? "its tests write a game in no way that the harness can"
    : undefined;

/** Marks go in by strike() and spare(first), beside addFrame(a, b). */
const markMethod: Sign = ({ way, candidate }) => {
  if (way.takes !== "frame") return undefined;
  const method = methodsOf(candidate).find(
    (it) => isMarkMethodName(it.name) && callersOf(it, candidate).length === 0,
  );
  return method && `it has ${method.name}() for a mark, which the harness does not call`;
};

/** add(frameNumber, points) takes two numbers, but not two balls. */
const ballForPosition: Sign = ({ way, entry, samples }) => {
  if (way.notation?.name !== "frame-calls" || isRight(samples[0])) return undefined;
  const position = entry.parameters.slice(0, 2).find(({ name }) => isPositionName(name));
  return position && `the harness gave ${entry.name}() a ball for its parameter ${position.name}`;
};

/** The first ball throws, where the tests begin with new Game(Frame) or game.addFrame(new Frame()). */
const missingParts: Sign = async ({ way, candidate, watchedUses }, { trial }) => {
  const takesParts = ({ name, args }: WatchedUse["calls"][number]): boolean =>
    !isPlainData(args) && candidate.members.some((it) => it.name === name && it.parameters.length);
  const [receiver] = watchedUses.flatMap(({ made, calls }) => {
    if (!isPlainData(made) && requiredBy(candidate).length > 0) return "its constructor";
    const firstBall = calls.findIndex(({ name }) => name === way.roll);
    const setUp = calls.find((call, index) => index < firstBall && takesParts(call));
    return setUp ? `${setUp.name}()` : [];
  });
  if (!receiver || way.takes === "game") return undefined;
  const [answer] = await trial.run([startOf(way, TWO_FRAMES.slice(0, 2))]);
  if (typeof answer === "number" || answer.kind !== "thrown") return undefined;
  return `its tests first give ${receiver} an object or a class, and the harness gives none`;
};

/** `roll(10)` or `forEach(roll)`, but not `def roll(pins)` or `roll(pins) {`. */
function isCalledIn(code: string, name: string): boolean {
  const word = name.replaceAll("$", "\\$");
  const call = String.raw`(?<!def (self\.)?)\b${word}\([^()]+\)(?!\s*[{:])`;
  return new RegExp(String.raw`${call}|\(${word}\)`).test(code);
}

/** A demo at the foot of the file calls game.roll(10), on the only game that there is. */
const playedOnLoading: Sign = async ({ way }, { code, trial }) => {
  if (!hasOneGame(way) || !isCalledIn(code, way.roll!)) return undefined;
  const [total] = await trial.run([[...startOf(way, []), ...asking(way)]]);
  if (typeof total !== "number" || total <= 0) return undefined;
  return `it holds one game for the whole program, and that has ${total} points as soon as the code has loaded`;
};

/** The tests call calculateScore() on a line of its own, and then look in frames[9].score. */
const returnsNothingByDesign: Sign = ({ way, candidate }, { asked, tests }) => {
  const total = candidate.members.find(({ name }) => name === way.score);
  if (asked.score || !total || total.returnsValue) return undefined;
  const isStub = total.uses.length === 0;
  if (isStub || !tests.dropsResultOf(total.name)) return undefined;
  return `${total.name}() returns nothing, and its tests expect nothing from it`;
};

/** The tests never ask getScore(). They read a list of running totals, which does add up. */
const totalKeptElsewhere: Sign = async ({ way, candidate, samples }, { asked, tests, trial }) => {
  const { members } = candidate;
  const total = members.find(({ name }) => name === way.score);
  if (asked.score || !total || tests.uses(total.name)) return undefined;
  if (way.takes === "game" || isRight(samples[0])) return undefined;
  const others = members
    .filter((it) => tests.uses(it.name) && it.returnsValue && requiredBy(it).length === 0)
    .filter((it) => !reaches(total, it, members))
    .flatMap(({ name, kind }) =>
      [false, true].map((isLastItem) => ({
        ...way,
        score: name,
        scoreIsMethod: kind === "method",
        isLastItem,
      })),
    );
  const ways = [way, ...others];
  const answers = await trial.run(ways.map((it) => [...startOf(it, TWO_FRAMES), ...asking(it)]));
  const first = ways.find((_, index) => answers[index] === scoreOf(TWO_FRAMES));
  if (!first || first === way) return undefined;
  return `its tests never read ${total.name}. They read ${first.score}, which does add up two open frames`;
};

const SIGNS: readonly Sign[] = [
  guessedArguments,
  missingParts,
  ownNotation,
  markMethod,
  ballForPosition,
  playedOnLoading,
  returnsNothingByDesign,
  totalKeptElsewhere,
];

/** The first sign that this failure is down to the harness's way of calling. */
export async function signOfMiscall(
  choice: Sampled,
  failure: Sample,
  clues: Clues,
): Promise<string | undefined> {
  for (const sign of SIGNS) {
    const seen = await sign(choice, clues, failure);
    if (seen) return seen;
  }
  return undefined;
}
