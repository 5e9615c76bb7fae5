// The ways in which a candidate might be called, going by its members alone. fit.ts tries them.
import { isUsualScore, type Asked } from "../candidate";
import { PLAYER, type Calls } from "../../../fit/calls";
import { USUAL_DIALECTS } from "../../../fit/dialects";
import type { Layout } from "../../../fit/notation";
import { membersOf, sourceOf, takesArguments } from "./exports";
import type { Game } from "./games";

const STARTS = /^(start|begin|init|new|reset|setup|create|empty|addPlayer)/i;
const REFRESHES = /calc|comput|updat|scor|total|tally|bonus/i;
const TAKES_FILL_BALLS = /tenth|last|final|bonus|extra|fill/i;
const GIVES_BALLS = /^(add|roll|play|record|enter|bowl)|^(last|tenth|final)Frame$/;
const TAKES_A_MARK = /^(roll|add|record|bowl|play)?(strike|spare)(frame)?$/i;

export type Opening = Pick<Calls, "made" | "start">;

const methodsOf = (game: Game): string[] =>
  membersOf(game).methods.filter((name) => !sourceOf(game[name]).includes("process.exit"));
const arityOf = (game: Game, name: string): number => (game[name] as () => unknown).length;

export const callersOf = (name: string, game: Game): string[] =>
  methodsOf(game).filter((other) => other !== name && sourceOf(game[other]).includes(`.${name}(`));

/** A helper that adds to a total adds up open games too, and would be judged as a scorer with no bonuses. */
function mayTakeEveryBall(name: string, game: Game): boolean {
  if (/^_?(first|second|third)|(One|Two|Three|[123])$|bonus/i.test(name)) return false;
  if (/roll|bowl|throw|ball/i.test(name)) return true;
  // A caller that loops is a convenience such as rollMany, not the way in.
  return callersOf(name, game).every(
    (caller) =>
      arityOf(game, caller) === 0 || /\b(for|forEach|while)\b/.test(sourceOf(game[caller])),
  );
}

/** With nothing, with a player's name, or with a call that starts the game. */
export function openingsOf(methods: readonly string[], wantsArguments: boolean): Opening[] {
  const made = wantsArguments ? [undefined, [PLAYER], [[PLAYER]], [[]]] : [undefined];
  const starts = [undefined, ...methods.filter((name) => STARTS.test(name)).slice(0, 3)];
  return starts.flatMap((start) => made.map((args) => ({ made: args, start })));
}

export const inLayout = (layout: Layout): Calls => ({
  takes: layout.game === "calls" ? "frame" : "game",
  notation: { ...layout, ...USUAL_DIALECTS[layout.cells] },
});

/** How the balls might go into the methods of a game. */
export function intakesOf(game: Game, layouts: readonly Layout[], asked: Asked): Calls[] {
  const rolls = methodsOf(game).filter((name) =>
    asked.roll ? name === asked.roll : takesArguments(game[name]),
  );
  return rolls.flatMap((roll) => {
    const ways: Calls[] = [{ takes: "next-game" }, ...layouts.map(inLayout)];
    if (asked.roll || mayTakeEveryBall(roll, game)) {
      const players = arityOf(game, roll) === 2 ? [false, true] : [];
      const named = players.map((isBallFirst) => ({ player: PLAYER, isBallFirst }));
      ways.unshift(...[{}, ...named].map((more) => ({ takes: "ball" as const, ...more })));
    }
    return ways.map((way) => ({ ...way, roll }));
  });
}

/** How a state might be passed among a module's functions. */
export function statesOf(functions: Game, asked: Asked): Calls[] {
  const { methods, fields } = membersOf(functions);
  const starts = [
    ...methods.filter((name) => arityOf(functions, name) === 0),
    ...fields.filter((name) => typeof functions[name] === "object"),
  ].filter((name) => !sourceOf(functions[name]).includes("process.exit"));
  return methods
    .filter((name) => (asked.roll ? name === asked.roll : takesArguments(functions[name])))
    .flatMap((roll) => {
      const others = starts.filter((start) => start !== roll).slice(0, 5);
      // With no first state of its own, it starts from an empty list or from nothing.
      const openings: Opening[] = [...others.map((start) => ({ start })), { made: [[]] }, {}];
      return openings.flatMap((opening) =>
        [false, true].map((isBallFirst) => ({
          takes: "state" as const,
          roll,
          isBallFirst,
          ...opening,
        })),
      );
    });
}

/** How the total might be read from what holds a game that has been played. */
export function totalsOf(holder: Game, state: unknown, way: Calls, asked: Asked): Calls[] {
  // A list of running totals.
  if (Array.isArray(holder)) return way.takes === "game" ? [{ ...way, score: "9" }] : [];
  const isWanted = (name: string): boolean =>
    asked.score
      ? name === asked.score
      : name !== way.roll && !STARTS.test(name) && !/clear/i.test(name);
  const methods = methodsOf(holder);
  if (way.takes === "state") {
    const inState = Object.keys(Object(state)).filter(
      (name) => isWanted(name) && isUsualScore(name),
    );
    return [
      ...methods.filter(isWanted).map((score) => ({ ...way, score })),
      ...inState.map((score) => ({ ...way, score, isScoreInState: true })),
    ];
  }

  const { getters, fields } = membersOf(holder);
  const needsNothing = (name: string): boolean => arityOf(holder, name) === 0;
  const asks = methods.filter((name) => needsNothing(name) || isUsualScore(name) || asked.score);
  // The likeliest come first, before some other method has had a chance to spoil the game.
  const scores = [...asks, ...getters, ...fields]
    .filter(isWanted)
    .sort((a, b) => Number(isUsualScore(b)) - Number(isUsualScore(a)));
  const refreshes = methods.filter((name) => needsNothing(name) && REFRESHES.test(name));
  return [
    ...scores.map((score) => ({ score })),
    ...methods
      .filter((name) => isWanted(name) && !needsNothing(name) && /score|total/i.test(name))
      .flatMap((score) => [10, 9, PLAYER].map((scoreOf) => ({ score, scoreOf }))),
    ...scores
      .filter((score) => isUsualScore(score) || !methods.includes(score))
      .flatMap((score) =>
        refreshes.filter((name) => name !== score).map((refresh) => ({ score, refresh })),
      ),
  ].map((total) => ({ ...way, ...total }));
}

/** Methods such as addTenthFrame or addBonus that may take the fill balls, or undefined for none. */
export function fillsOf(game: Game, testText: string): (string | undefined)[] {
  const fills = methodsOf(game).filter(
    (name) => TAKES_FILL_BALLS.test(name) && takesArguments(game[name]),
  );
  const waysIn = fills.filter(
    (name) => GIVES_BALLS.test(name) && callersOf(name, game).length === 0,
  );
  const tested = waysIn.filter((name) => testText.includes(`.${name}(`));
  return tested.length > 0 ? tested : [...new Set([...waysIn, undefined, ...fills])];
}

/** Whether strikes and spares go in by methods of their own, which no bridge calls. */
export const takesMarksApart = (game: Game): boolean =>
  methodsOf(game).some((name) => TAKES_A_MARK.test(name) && callersOf(name, game).length === 0);
