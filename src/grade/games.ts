// What the games of a test, or of a whole suite, have in them.
import { framesOf, isMark, type Frame } from "../bowling/frames";
import { FRAMES, firstIllegalBall, stateAfter, type Rolls } from "../bowling/rules";
import type { Generated } from "./results";

interface Game {
  readonly frames: readonly Frame[];
  readonly isLegal: boolean;
  readonly isOver: boolean;
}

type Trait = (game: Game) => boolean;

function gameOf(rolls: Rolls): Game {
  const illegal = firstIllegalBall(rolls);
  const legal = rolls.slice(0, illegal?.index);
  const frames = framesOf(legal);
  // To a bowler, fill balls can be strikes and spares too.
  const fills = framesOf(frames[FRAMES - 1]?.bonus ?? []).map((it) => ({ ...it, number: FRAMES }));
  return { frames: [...frames, ...fills], isLegal: !illegal, isOver: stateAfter(legal).over };
}

const having =
  (kind: Frame["kind"], number?: number): Trait =>
  ({ frames }) =>
    frames.some((frame) => frame.kind === kind && frame.number === (number ?? frame.number));

const hasRun: Trait = ({ frames }) =>
  frames.some((frame, index) => index > 0 && isMark(frame) && isMark(frames[index - 1]));

const DRAWN: Record<string, Trait> = {
  strike: having("strike"),
  spare: having("spare"),
  run: hasRun,
  "fill ball": ({ frames }) => Boolean(frames[FRAMES - 1]?.bonus.length),
  "illegal ball": ({ isLegal }) => !isLegal,
};

/** Each completes "Your games never have …". One that lacks the first of a row lacks the rest too. */
const WORTH_PLAYING: readonly (readonly [string, Trait][])[] = [
  [
    ["a spare", having("spare")],
    ["a spare in the tenth", having("spare", FRAMES)],
  ],
  [
    ["a strike", having("strike")],
    ["a strike in the tenth", having("strike", FRAMES)],
  ],
  [["two marks in a row", hasRun]],
  [
    [
      "a spare of 0 then 10",
      ({ frames }) => frames.some(({ balls }) => balls[0] === 0 && balls[1] === 10),
    ],
  ],
  [["a score asked before the end", ({ isOver, isLegal }) => isLegal && !isOver]],
];

export function lackingIn(all: readonly Rolls[]): string[] {
  const games = all.map(gameOf);
  return WORTH_PLAYING.flatMap((row) => row.find(([, has]) => !games.some(has))?.[0] ?? []);
}

export function generatedBy(title: string, all: readonly Rolls[]): Generated {
  const games = all.map(gameOf);
  const shares = Object.entries(DRAWN).map(([name, has]) => [
    name,
    games.filter(has).length / games.length,
  ]);
  return { title, games: games.length, shares: Object.fromEntries(shares) };
}
