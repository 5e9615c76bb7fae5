// Finds out how a candidate takes a game, by trying the ways that it might on a few simple games.
import { sum } from "../../../bowling/frames";
import { scoreOf } from "../../../bowling/reference";
import type { Rolls } from "../../../bowling/rules";
import type { FitInput, Reading } from "../candidate";
import type { Program } from "../program";
import { Slot } from "../protocol";
import { mayBeShape, type Calls } from "../shapes/calls";
import { dialectsOf, layoutsFor } from "../shapes/dialects";
import { boxesOfGame, shapeOf } from "../shapes/notation";
import { MARKED_GAMES, OPEN_GAMES, VARIED_GAME } from "../shapes/simple-games";
import { membersOf, sourceOf } from "./exports";
import { bridgeOver, load, type Bridge, type Game, type Loading } from "./games";
import type { Job } from "./job";
import { Realm } from "./realm";
import { Tries, unlessItThrows } from "./tries";
import { callersOf, fillMethodsOf, inLayout, intakesOf, openingsOf } from "./ways";
import { statesOf, takesMarksApart, totalsOf } from "./ways";

interface Trying extends FitInput {
  readonly tries: Tries;
  /** The code of the candidate's file, and of those that it imports. */
  readonly code: string;
  /** Loads the module anew, so that shared state can't spoil a try. */
  reload(): Loading;
}

function played<Held>(bridge: Bridge<Held>, rolls: Rolls): Held {
  const game = bridge.newGame();
  for (const pins of rolls) bridge.roll(game, pins);
  return game;
}

function answerTo(rolls: Rolls, calls: Calls, { reload }: Trying): unknown {
  const bridge = bridgeOver(reload(), calls);
  return bridge.score(played(bridge, rolls));
}

/** Plays one open game, and gives the ways to read a total if any of them then shows its sum. */
function totalsAfter(way: Calls, { reload, asked }: Trying): Calls[] {
  const loading = reload();
  const bridge = bridgeOver(loading, { ...way, score: "not known yet" });
  const game = played(bridge, OPEN_GAMES[0]);
  const holder = bridge.holder(game);
  const totals = Object(holder) === holder ? totalsOf(holder, way, asked) : [];
  const showsSum = (calls: Calls): boolean =>
    unlessItThrows(() => bridgeOver(loading, calls).score(game)) === sum(OPEN_GAMES[0]);
  return totals.some(showsSum) ? totals : [];
}

/** These ways in, each with every way out by which it adds up the open games. */
function addingUp(ways: readonly Calls[], trying: Trying): Calls[] {
  const { tries, asked, candidate } = trying;
  const wanted = ways.filter((way) => !asked.shape || mayBeShape(way, asked.shape));
  // A module's own functions are candidates in their own right.
  const mayReturnTotal = ({ takes, roll }: Calls): boolean =>
    takes === "game" &&
    (!asked.score || asked.score === (roll ?? candidate.names[0])) &&
    !(candidate.build === "module" && Object.hasOwn(trying.reload().make(), roll!));
  const complete = [
    ...tries.each(wanted, (way) => (mayReturnTotal(way) ? way : undefined)),
    ...tries.each(wanted, (way) => totalsAfter(way, trying)).flat(),
  ];
  return tries.each(complete, (calls) =>
    OPEN_GAMES.every((rolls) => answerTo(rolls, calls, trying) === sum(rolls)) ? calls : undefined,
  );
}

/** A method that takes a ball is meant to, whatever else it swallows; unless it is `roll(a, b = 0)`. */
const overrules = (one: Calls, other: Calls): boolean =>
  one.takes === "ball" &&
  other.takes !== "ball" &&
  one.roll === other.roll &&
  !(other.takes === "frame" && other.notation.frame === "flat");

function search(trying: Trying): Calls[] {
  const { tries, asked, candidate, code, reload } = trying;
  const layouts = layoutsFor(code, Boolean(candidate.frameClass));
  const isGivenBalls =
    candidate.takesArguments && (!asked.roll || candidate.names.includes(asked.roll));
  const wholes = layouts.filter(({ game }) => isGivenBalls && game !== "calls").map(inLayout);
  const found = addingUp(wholes, trying);
  for (const opening of openingsOf(candidate.methods, candidate.takesArguments)) {
    const [ways = []] = tries.each([opening], () => {
      const { own } = bridgeOver(reload(), { takes: "ball", ...opening }).newGame();
      if (Object(own) !== own || Array.isArray(own)) return [];
      const states = candidate.build === "module" && !opening.start ? statesOf(own!, asked) : [];
      return [...intakesOf(own!, layouts, asked).map((way) => ({ ...way, ...opening })), ...states];
    });
    const inside = addingUp(ways, trying).filter(
      (calls, _, all) => !all.some((other) => overrules(other, calls)),
    );
    if (inside.length > 0) return [...inside, ...found];
  }
  return found;
}

/** Open games can't tell how strikes and the tenth frame are written, so each dialect is a way too. */
function inEachDialect(calls: Calls, game: Game, { code, asked }: Trying): Calls[] {
  if (!calls.notation) return [calls];
  const fills = [undefined, ...(calls.takes === "frame" ? fillMethodsOf(game) : [])];
  return fills
    .flatMap((fill) =>
      dialectsOf(calls.notation, code).map((dialect) => {
        return { ...calls, fill, notation: { ...calls.notation, ...dialect } };
      }),
    )
    .filter((each) => !asked.shape || shapeOf(each.notation) === asked.shape);
}

/** The dialect in which it gets most games right. A wrong scorer is then judged at its best. */
function readingOf(calls: Calls, trying: Trying): Reading | undefined {
  const [game = {}] = trying.tries.each([calls], () => {
    const bridge = bridgeOver(trying.reload(), { ...calls, score: "any" });
    return Object(bridge.holder(played(bridge, OPEN_GAMES[0]))) as Game;
  });
  const known = new Map<string, unknown>();
  const answersIn = (dialect: Calls): unknown[] =>
    MARKED_GAMES.map((rolls) => {
      const key = JSON.stringify(
        dialect.notation ? [boxesOfGame(rolls, dialect.notation), dialect.fill] : rolls,
      );
      if (!known.has(key)) {
        // If this game never returns, the dialects that write it alike need not wait for it too.
        known.set(key, undefined);
        known.set(
          key,
          unlessItThrows(() => answerTo(rolls, dialect, trying)),
        );
      }
      return known.get(key);
    });

  const dialects = inEachDialect(calls, game, trying);
  let best = { calls: dialects[0], answers: [] as unknown[], right: -1 };
  trying.tries.each(dialects, (dialect) => {
    if (best.right === MARKED_GAMES.length) return;
    const answers = answersIn(dialect).map((it) => (typeof it === "number" ? it : undefined));
    const right = answers.filter((answer, at) => answer === scoreOf(MARKED_GAMES[at])).length;
    if (right > best.right) best = { calls: dialect, answers, right };
  });

  const { takes, roll, score, notation } = calls;
  const paysBonus = best.answers.some(
    (answer, at) =>
      Number(answer) > sum(MARKED_GAMES[at]) && Number(answer) <= scoreOf(MARKED_GAMES[at]),
  );
  const isPart = roll && (callersOf(roll, game).length > 0 || (!score && /sum|frame/i.test(roll)));
  if (notation && isPart && !paysBonus) return undefined;
  if (takes === "frame" && best.right < MARKED_GAMES.length && takesMarksApart(game))
    return undefined;
  const total = score ?? roll ?? "";
  const isMethod = membersOf(game).methods.includes(total);
  return {
    ...{ ...best, answers: best.answers.join(), paysBonus },
    scoreIsMethod: isMethod && Boolean(score),
    uses: isMethod ? (sourceOf(game[total]).match(/(?<=\.)[\w$]+/g) ?? []) : [],
  };
}

function codeAround(unit: number, { units }: Program): string {
  const imported = Object.values(units[unit].links).flatMap((to) =>
    to.to === "unit" ? to.unit : [],
  );
  return [unit, ...imported].map((each) => units[each].code).join("\n");
}

/** Every reading of one candidate. None, if it has a plain roll and score that need no looking into. */
export const fit: Job<FitInput, Reading[]> = (input, program, guard) => {
  const { candidate, asked, fatal } = input;
  guard.slots[Slot.unit] = candidate.reach.unit;
  const realm = new Realm(guard);
  const tries = new Tries(realm, fatal);
  const code = codeAround(candidate.reach.unit, program);
  const trying: Trying = { ...input, tries, code, reload: () => load(program, realm, candidate) };

  if (candidate.looks === "plain" && !asked.shape) {
    const calls: Calls = {
      takes: "ball",
      roll: asked.roll ?? "roll",
      score: asked.score ?? "score",
    };
    const [answer] = tries.each([calls], () => answerTo(VARIED_GAME, calls, trying));
    if (answer === scoreOf(VARIED_GAME) || tries.endless > 0) return [];
  }
  return search(trying).flatMap((calls) => readingOf(calls, trying) ?? []);
};
