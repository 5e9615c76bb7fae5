import { sum } from "../../../bowling/frames";
import type { Pair } from "../program";
import { membersOf } from "./exports";
import { rollOn, scoreOn, type Game } from "./games";
import type { Realm } from "./realm";

// No mark, no zero and no neighbours that reach ten: nothing here tells right from wrong bowling.
const OPEN_GAMES = [[1], [3, 4, 2, 5], [2, 1, 6, 2, 4]].map((pattern) =>
  Array.from({ length: 20 }, (_, ball) => pattern[ball % pattern.length]),
);
const VARIED_GAMES = [
  [10, 8, 2, 7, 0, 10, 0, 9, 6, 4, 0, 3, 10, 10, 10, 7, 2],
  [0, 10, 10, 10, 3, 7, 5, 5, 1, 2, 10, 0, 0, 10, 4, 6, 3],
  [7, 3, 6, 2],
];
const PROBE_MS = 500;

const plain = (name: string): string => name.toLowerCase().replace(/(?<!^)_/g, "");

export const isUsualRoll = (name: string): boolean =>
  /^(add|record|enter|register|make|new|input|play|take|do|save|store|log|next)?(roll|bowl|throw|ball|shot)(ball|pins|score)?$|^(add|record|enter|input)(pins|score|points)?$|^play$/.test(
    plain(name),
  );

export const isUsualScore = (name: string): boolean =>
  /^(get|calc|calculate|compute|show|return)?(total|final|game|current|running|overall|grand)*(score|total|points)(total|game)?$/.test(
    plain(name),
  );

/** Finds which members of a game take a ball and give the score, by trying them. */
export class Probe {
  /** @param newGame loads the module anew each time, so that shared state can't spoil a try */
  constructor(
    private readonly realm: Realm,
    private readonly newGame: () => Game,
  ) {}

  /** The pairs, among the names allowed, that add up a few open games. */
  pairs(mayRoll: (name: string) => boolean, mayScore: (name: string) => boolean): Pair[] {
    const methods = this.realm.tryWithin(PROBE_MS, () => membersOf(this.newGame()).methods) ?? [];
    return methods.filter(mayRoll).flatMap((roll) => {
      // Some fields appear only once balls have been rolled.
      const members = this.realm.tryWithin(PROBE_MS, () =>
        membersOf(this.played(roll, OPEN_GAMES[0])),
      );
      return (members ? Object.values(members).flat() : [])
        .filter((score) => score !== roll && mayScore(score))
        .map((score) => ({ roll, score }))
        .filter((pair) => this.addsUp(pair));
    });
  }

  addsUp({ roll, score }: Pair): boolean {
    const isSum = (rolls: number[]): boolean =>
      scoreOn(this.played(roll, rolls), score) === sum(rolls);
    return this.realm.tryWithin(PROBE_MS, () => OPEN_GAMES.every(isSum)) ?? false;
  }

  /** Whether it adds up a game only if each ball goes to the game that the last one returned. */
  addsUpByReturning(pair: Pair): boolean {
    const [rolls] = OPEN_GAMES;
    const next = (game: Game, pins: number): Game =>
      (game[pair.roll] as (pins: number) => Game)(pins);
    const total = this.realm.tryWithin(PROBE_MS, () =>
      scoreOn(rolls.reduce(next, this.newGame()), pair.score),
    );
    return total === sum(rolls) && !this.addsUp(pair);
  }

  /** One of each set of pairs that answer alike, as `getScore()` and the field it returns do. */
  distinct(pairs: readonly Pair[]): Pair[] {
    if (pairs.length < 2) return [...pairs];
    const byAnswers = new Map<string, Pair>();
    for (const pair of pairs) {
      const answers = VARIED_GAMES.map((rolls) =>
        this.realm.tryWithin(PROBE_MS, () =>
          String(scoreOn(this.played(pair.roll, rolls), pair.score)),
        ),
      ).join();
      if (!byAnswers.has(answers)) byAnswers.set(answers, pair);
    }
    return [...byAnswers.values()];
  }

  private played(roll: string, rolls: readonly number[]): Game {
    const game = this.newGame();
    for (const pins of rolls) rollOn(game, roll, pins);
    return game;
  }
}
