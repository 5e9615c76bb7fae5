// Open games can't tell how strikes and the tenth frame are written. A few games with marks do.
import { sum } from "../../../bowling/frames";
import { scoreOf } from "../../../bowling/reference";
import { prefer, type Reading } from "../candidate";
import type { Calls } from "../../../fit/calls";
import { dialectsOf } from "../../../fit/dialects";
import { agreesWith } from "../../../fit/examples";
import { boxesOfGame, shapeOf, type Notation } from "../../../fit/notation";
import { MARKED_GAMES, ONE_STRIKE, OPEN_GAMES } from "../../../fit/simple-games";
import { membersOf, sourceOf } from "./exports";
import { bridgeOver, type Game } from "./games";
import { unlessItThrows } from "./tries";
import { answerTo, played, type Trying } from "./trying";
import { callersOf, fillsOf, takesMarksApart } from "./ways";

type Showing = Pick<Reading, "calls" | "answers" | "right" | "paysBonus">;

/** Code that knows what "X" is was written for it, even if it takes a 10 as well. */
function knowsLetters(calls: Calls, notations: readonly Notation[], trying: Trying): boolean {
  const lettered = notations.filter(
    ({ symbols, afterStrike, afterSpare }) => symbols.X && afterStrike === afterSpare,
  );
  const answers = trying.tries.each(lettered, (notation) =>
    answerTo(ONE_STRIKE, { ...calls, notation } as Calls, trying),
  );
  return answers.some((answer) => typeof answer === "number" && answer >= sum(ONE_STRIKE));
}

function inEachDialect(calls: Calls, game: Game, trying: Trying): Calls[] {
  if (!calls.notation) return [calls];
  const { code, testText, asked } = trying;
  const all = dialectsOf(calls.notation, code)
    .map((dialect) => ({ ...calls.notation, ...dialect }))
    .filter((notation) => !asked.shape || shapeOf(notation) === asked.shape);
  const agreeing = prefer(all, agreesWith(code + testText, calls));
  const notations = knowsLetters(calls, agreeing, trying)
    ? agreeing.filter(({ symbols }) => symbols.X)
    : agreeing;
  const fills = calls.takes === "frame" ? fillsOf(game, testText) : [undefined];
  return fills.flatMap((fill) => notations.map((notation) => ({ ...calls, fill, notation })));
}

/** @param known the answers so far, by how the game was written. Many dialects write a game alike. */
function showingOf(calls: Calls, known: Map<string, unknown>, trying: Trying): Showing {
  const answers = MARKED_GAMES.map((rolls) => {
    const key = JSON.stringify(
      calls.notation ? [boxesOfGame(rolls, calls.notation), calls.fill] : rolls,
    );
    if (!known.has(key)) {
      // If this game never returns, the next dialect need not wait for it too.
      known.set(key, undefined);
      const answer = unlessItThrows(() => answerTo(rolls, calls, trying));
      known.set(key, answer);
    }
    const answer = known.get(key);
    return { rolls, answer: typeof answer === "number" ? answer : NaN };
  });
  return {
    calls,
    answers: answers.map(({ answer }) => answer).join(),
    right: answers.filter(({ rolls, answer }) => answer === scoreOf(rolls)).length,
    paysBonus: answers.some(({ rolls, answer }) => answer > sum(rolls) && answer <= scoreOf(rolls)),
  };
}

const failuresIn = ({ answers }: Showing): number => answers.split("NaN").length - 1;

/** The dialect in which it gets most games right, so that a wrong scorer is judged at its best. */
function bestDialect(calls: Calls, game: Game, trying: Trying): Showing {
  const dialects = inEachDialect(calls, game, trying);
  const known = new Map<string, unknown>();
  let best: Showing = { calls: dialects[0], answers: "", right: -1, paysBonus: false };
  trying.tries.each(dialects, (dialect) => {
    if (best.right === MARKED_GAMES.length) return;
    const showing = showingOf(dialect, known, trying);
    // A mere sum gets fill balls right by luck, if they are written as frames of their own.
    const isLuck =
      !showing.paysBonus && dialect.notation?.afterStrike !== "within" && best.right >= 0;
    const lead = showing.right - best.right || failuresIn(best) - failuresIn(showing);
    if (lead > 0 && !isLuck) best = showing;
  });
  return best;
}

/** Whether it adds up open games only by accident, and would be blamed for our wrong guess. */
function isMisfit({ calls, right, paysBonus }: Showing, game: Game): boolean {
  const { takes, roll, score, notation } = calls;
  if (!notation || right === MARKED_GAMES.length) return false;
  // Code that reads marks can often add up "3 4 2 5" as well.
  if (notation.game === "line" && notation.cells === "numbers")
    return right < MARKED_GAMES.length / 2;
  const isHelper =
    roll && (callersOf(roll, game).length > 0 || (!score && /sum|frame/i.test(roll)));
  return Boolean(isHelper && !paysBonus) || (takes === "frame" && takesMarksApart(game));
}

/** What a way of calling that adds up open games makes of the others. */
export function readingOf(calls: Calls, trying: Trying): Reading | undefined {
  const [game = {}] = trying.tries.each([calls], () => {
    const bridge = bridgeOver(trying.reload(), { ...calls, score: "any" });
    return Object(bridge.holder(played(bridge, OPEN_GAMES[0]))) as Game;
  });
  const best = bestDialect(calls, game, trying);
  if (isMisfit(best, game)) return undefined;
  const total = calls.score ?? calls.roll ?? "";
  const isMethod = !calls.isScoreInState && membersOf(game).methods.includes(total);
  return {
    ...best,
    scoreIsMethod: isMethod && Boolean(calls.score),
    uses: isMethod ? (sourceOf(game[total]).match(/(?<=\.)[\w$]+/g) ?? []) : [],
  };
}
