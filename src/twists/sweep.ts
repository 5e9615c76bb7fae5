// The fixed games of a twist. With them, no mistake in one run of three frames needs a lucky seed.
import type { Rolls } from "../bowling/rules";
import type { Question } from "../laws/question";
import { disturbedGames } from "../laws/sweep-games";
import { cardOf, withMisses } from "./card";
import { amongGutters, possibleFrames, type Frames } from "./frames";
import { gameUnder } from "./laws";
import { RULES, type Twist } from "./twists";

/** The first balls of one frame of each sort. The rest of the frame is misses. */
const SORTS: readonly Rolls[] = [
  [0],
  [3, 4, 2],
  [0, 9],
  [5, 0],
  [6, 4],
  [0, 10],
  [10],
  [9, 1],
  [1, 3, 6],
  [0, 0, 10],
];

function sortsOfFrame(twist: Twist): Rolls[] {
  const rules = RULES[twist];
  const frames = SORTS.map((balls) => cardOf([...balls, 0, 0], rules).frames[0].balls);
  return [...new Map(frames.map((balls) => [balls.join(), balls])).values()];
}

function* gamesOf(twist: Twist): Generator<Frames> {
  const { ordinary, last, gutter } = possibleFrames(twist);
  const sorts = sortsOfFrame(twist);
  const [telling, strike] = [sorts[1], [10]];
  const lastAt = RULES[twist].frames - 1;
  const placed = (at: number, ...frames: Rolls[]): Frames => amongGutters(twist, at, frames);

  // Every frame in every position, before one that shows what it earns.
  for (let at = 0; at < lastAt; at++)
    for (const frame of ordinary) yield placed(at, frame, telling);
  // Every frame as a bonus.
  for (const frame of ordinary) {
    for (const before of sorts) yield placed(0, before, frame, telling);
    yield placed(0, strike, strike, frame, telling);
  }
  // Every run of three sorts of frame, in every position.
  for (let at = 0; at + 2 < lastAt; at++)
    for (const a of sorts) for (const b of sorts) for (const c of sorts) yield placed(at, a, b, c);
  // Every last frame, as a bonus too.
  for (const final of last) {
    for (const before of sorts) yield placed(lastAt - 1, before, final);
    for (const before of [strike, [9]].filter((it) => sorts.some((sort) => `${sort}` === `${it}`)))
      yield placed(lastAt - 2, before, before, final);
  }
  // One frame all game long, which code that counts frames or sums too far meets nowhere else.
  for (const frame of ordinary)
    for (const final of [gutter, withMisses(frame, { ...RULES[twist], frames: 1 }), [10, 10, 10]])
      yield [...Array(lastAt).fill(frame), final];
  for (const frame of sorts) for (const final of last) yield [...Array(lastAt).fill(frame), final];
}

/** Games that leave something behind in a scorer: a bonus owed, a fill ball, a full card. */
export function sampleGames(twist: Twist): Rolls[] {
  const rules = RULES[twist];
  const lastAt = rules.frames - 1;
  return [
    withMisses([3, 4], rules),
    withMisses([6, 4, 10, 10, 3, 5], rules),
    amongGutters(twist, lastAt, [[7, 3, 9]]).flat(),
    Array(rules.frames + 2).fill(10),
  ];
}

export function twistSweep(twist: Twist): Question[] {
  const distinct = new Map([...gamesOf(twist)].map((frames) => [frames.join(), frames]));
  const finished = [...distinct.values()].map((frames) => gameUnder(twist, frames));
  return [...finished, ...disturbedGames(sampleGames(twist))];
}
