// How a scorer is called, as the lines of a test.
import { firstIllegalBall, type Rolls } from "../../bowling/rules";
import type { Question } from "../../laws/question";
import { GameCalls, asking, opening, planFor, rolling, type Plan, type Slot } from "../plan";
import type { Way } from "../way";
import { placeholder, type CodeWriter } from "./code";

/** `game` is the name of a variable. */
export interface Usage {
  /** Statements that make a game. */
  make(game: string): string[];
  /** Statements that give it these balls. */
  roll(game: string, rolls: Rolls): string[];
  /** An expression for its score, once it has had these balls. */
  score(game: string, rolls: Rolls): string;
  /** Whether a test could put this question, for a scorer that can't be put all of them. */
  canWrite?(question: Question): boolean;
}

/** Only a ball at a time, with nothing to call before the total, can be broken off anywhere. */
function canWrite(question: Question, way: Way): boolean {
  if (way.refresh) return "expected" in question;
  if (!way.notation) return true;
  const games = [question.rolls, ...(question.kind === "after" ? [question.other] : [])];
  return (
    ["finished", "unfinished", "twice", "after"].includes(question.kind) &&
    games.every((rolls) => rolls.length === 0 || (!firstIllegalBall(rolls) && planFor(way, rolls)))
  );
}

export function usageOf(way: Way, writer: CodeWriter): Usage {
  const { syntax } = writer;
  const isRebound = way.takes === "next-game" || way.takes === "state";
  const own: Slot = way.takes === "state" ? "state" : "game";
  /** With a state, the test's variable holds that, and the functions stand alone. */
  const code = (step: Plan[number], game: string): string =>
    writer.step(step, { [own]: game }).replace(/(?<=[( ])state(?=[,)])/, game);

  const statements = (plan: Plan, game: string): string[] =>
    plan.flatMap((step) => {
      if (step.does === "load" || (step.keep === "game" && own === "state")) return [];
      if (step.keep !== own) return syntax.statement(code(step, game));
      return step.does === "call"
        ? syntax.statement(`${game} = ${code(step, game)}`)
        : syntax.declare(game, code(step, game), isRebound);
    });

  /** The steps that come before the total's own expression, and those that make it up. */
  function partsOf(rolls: Rolls): [before: Plan, total: Plan] {
    const game = new GameCalls(way);
    const all = [...rolls.flatMap((pins) => game.roll(pins)), ...(game.score() ?? asking(way))];
    const first = all.findIndex((step, at) => step.keep === "result" || at === all.length - 1);
    return [all.slice(0, first), all.slice(first)];
  }

  return {
    make: (game) => (way.takes === "game" ? [] : statements(opening(way), game)),
    roll(game, rolls) {
      if (way.notation || rolls.length === 1) return statements(partsOf(rolls)[0], game);
      const loop = syntax.eachBall(rolls, statements([rolling(way, placeholder("pins"))], game));
      return [...loop, ...statements(partsOf([])[0], game)];
    },
    score(game, rolls) {
      const [first, ...rest] = partsOf(rolls)[1];
      return rest.reduce((result, step) => writer.step(step, { result }), code(first, game));
    },
    canWrite: (question) => canWrite(question, way),
  };
}
