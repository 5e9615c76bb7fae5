// Makes a failing game under a twist as small as it can be.
import { sum } from "../bowling/frames";
import type { Rolls } from "../bowling/rules";
import type { Question } from "../laws/question";
import { hasFailed, type Ask, type FailedResult } from "../laws/result";
import { cardOf } from "./card";
import { possibleFrames, type Frames } from "./frames";
import { gameUnder } from "./laws";
import { stageUnder } from "./stages";
import { RULES, type Twist } from "./twists";

const framesIn = (rolls: Rolls, twist: Twist): Frames =>
  cardOf(rolls, RULES[twist]).frames.map(({ balls }) => balls);

/** Lower is easier to take in: fewest frames with pins, then fewest pins, then earliest. */
function sizeOf({ rolls }: Question, twist: Twist): number {
  const played = framesIn(rolls, twist).flatMap((balls, index) => (sum(balls) > 0 ? index : []));
  return played.length * 1e6 + sum(rolls) * 1e3 + sum(played);
}

/** The game with one frame changed to any other, or taken out so that the later ones move up. */
function neighboursOf(frames: Frames, twist: Twist): Frames[] {
  const { gutter, ordinary, last } = possibleFrames(twist);
  const [first, final] = [frames.slice(0, -1), frames.at(-1)!];
  return [
    ...first.flatMap((balls, at) =>
      ordinary.filter((it) => sum(it) < sum(balls)).map((it) => frames.with(at, it)),
    ),
    ...first.map((_, at) => [...first.toSpliced(at, 1), gutter, final]),
    ...last.filter((it) => sum(it) < sum(final)).map((it) => [...first, it]),
  ];
}

/** The smallest of these failures, made smaller until no neighbour of its stage fails. */
export async function shrinkUnder(
  twist: Twist,
  failures: readonly FailedResult[],
  ask: Ask,
): Promise<FailedResult> {
  const sizes = failures.map(({ question }) => sizeOf(question, twist));
  const size = sizes.reduce((least, each) => Math.min(least, each));
  const smallest = failures[sizes.indexOf(size)];
  const { question } = smallest;
  const simpler = neighboursOf(framesIn(question.rolls, twist), twist)
    .map((frames): Question => {
      const game = gameUnder(twist, frames);
      return question.kind === "finished" ? game : { ...question, rolls: game.rolls };
    })
    .filter(
      (it) => sizeOf(it, twist) < size && stageUnder(twist, it) === stageUnder(twist, question),
    );
  const failing = simpler.length > 0 ? (await ask(simpler)).filter(hasFailed) : [];
  return failing.length > 0 ? shrinkUnder(twist, failing, ask) : smallest;
}
