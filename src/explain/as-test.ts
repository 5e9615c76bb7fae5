// Writes a failure as a test, in the manner of the tests that the attempt already has.
import type { Rolls } from "../bowling/rules";
import { isThrown } from "../laws/observation";
import type { CallsQuestion } from "../laws/question";
import { expectedScore, type Spec } from "../laws/specs";
import type { Usage } from "../fit/words/usage";
import type { GameFailure } from "./failure";
import { lineOf } from "./traits";
import type { TestStyle } from "../languages/test-style";
import { cardOf } from "../twists/card";
import { RULES } from "../twists/twists";

/** What one test is written with. */
interface Pen extends TestStyle {
  readonly usage: Usage;
  readonly spec: Spec;
}

const refusal = (pen: Pen, game: string, pins: number): string[] =>
  pen.throws(pen.usage.roll(game, [pins])[0].replace(/;$/, ""));

/** Where the spec leaves a score open, it must at least be the scorer's own undisturbed answer. */
function scoreCheck(pen: Pen, game: string, { question, expected, twist }: GameFailure): string[] {
  const { rolls } = question;
  const score = pen.usage.score(game, rolls);
  const right = twist
    ? cardOf(rolls, RULES[twist]).score
    : (expectedScore(rolls, pen.spec) ?? expected);
  if (typeof right === "number") return pen.equals(score, right);
  return right === "throws" || isThrown(right) ? pen.throws(score) : pen.equals(score, NaN);
}

function callSteps({ calls }: CallsQuestion, failure: GameFailure, pen: Pen): string[] {
  const { usage } = pen;
  return calls.flatMap((call, index) => {
    const game = call.game === calls.at(-1)!.game ? "game" : "other";
    const isFirst = calls.findIndex((each) => each.game === call.game) === index;
    const made = isFirst ? usage.make(game) : [];
    if (call.does === "roll") return [...made, ...usage.roll(game, [call.pins])];
    if (call.does !== "score") return [...made, ...refusal(pen, game, call.pins)];
    if (index === calls.length - 1) return [...made, ...scoreCheck(pen, game, failure)];
    return [...made, ...pen.ignoring(usage.score(game, []))];
  });
}

function stepsOf(failure: GameFailure, pen: Pen): string[] {
  const { question, expected } = failure;
  const { make, roll, score } = pen.usage;
  const { rolls } = question;
  const given = (game: string, balls: Rolls): string[] => (balls.length ? roll(game, balls) : []);
  const played = (game: string, balls: Rolls): string[] => [...make(game), ...given(game, balls)];
  const check = scoreCheck(pen, "game", failure);
  switch (question.kind) {
    case "finished":
    case "unfinished":
      return [...played("game", rolls), ...check];
    case "twice":
      return [...played("game", rolls), ...check, ...check];
    case "between": {
      const rollPins = roll("game", [NaN]).map((line) => line.replace("NaN", "pins"));
      const turn = [...pen.ignoring(score("game", [])), ...rollPins];
      return [...make("game"), ...pen.eachBall(rolls, turn), ...check];
    }
    case "after": {
      const other = question.other.length > 0 ? question.other : rolls;
      const first = [...played("other", other), ...pen.ignoring(score("other", other))];
      return [...first, ...played("game", rolls), ...check];
    }
    case "interleaved":
      // The other game is played within this one, which is far shorter to write than ball for ball.
      return [
        ...played("game", rolls.slice(0, 1)),
        ...played("other", question.other),
        ...given("game", rolls.slice(1)),
        ...pen.ignoring(score("other", question.other)),
        ...check,
      ];
    case "illegal": {
      const { at, ball } = question;
      const refused = [...played("game", rolls.slice(0, at)), ...refusal(pen, "game", ball)];
      return expected === "throws"
        ? refused
        : [...refused, ...given("game", rolls.slice(at)), ...check];
    }
    case "calls":
      return callSteps(question, failure, pen);
  }
}

/** "X 34 then misses". */
const gameInWords = (rolls: Rolls): string =>
  (lineOf(rolls).trim() || "a game with no ball")
    .replace(/^(-- ){9}--$/, "a gutter game")
    .replace(/^(-- ){2,}(?=.*[^- ])/, "misses then ")
    .replace(/( --){2,}$/, " then misses");

function titleOf({ question, expected, rule, twist }: GameFailure): string {
  if (!("expected" in question)) return rule?.title ?? "keeps games apart";
  if (twist) return `scores this ${twist} game as ${expected}`;
  const game = gameInWords(question.rolls);
  return expected === "throws" ? `has no score yet for ${game}` : `scores ${game} as ${expected}`;
}

export const testFor = (
  failure: GameFailure,
  usage: Usage,
  spec: Spec,
  style: TestStyle,
): string[] => style.test(titleOf(failure), stepsOf(failure, { ...style, usage, spec }));
