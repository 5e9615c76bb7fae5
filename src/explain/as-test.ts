// Writes a failure as a test, in the manner of the tests that the attempt already has.
import { framesOf } from "../bowling/frames";
import { marksOf } from "../bowling/marks";
import type { Rolls } from "../bowling/rules";
import { isThrown } from "../laws/observation";
import type { CallsQuestion } from "../laws/question";
import { expectedScore, type Spec } from "../laws/specs";
import { withRunsShortened, type Usage } from "../runner/usage";
import type { GameFailure } from "./failure";

interface Assertions {
  equals(actual: string, expected: number): string;
  throws(call: string): string;
}

const CHAI: Assertions = {
  equals: (actual, expected) => `expect(${actual}).to.equal(${expected});`,
  throws: (call) => `expect(() => ${call}).to.throw();`,
};
const JEST: Assertions = {
  equals: (actual, expected) => `expect(${actual}).toBe(${expected});`,
  throws: (call) => `expect(() => ${call}).toThrow();`,
};
const ASSERT: Assertions = {
  equals: (actual, expected) => `assert.strictEqual(${actual}, ${expected});`,
  throws: (call) => `assert.throws(() => ${call});`,
};

/** Chai is what the starters use. Jasmine and Vitest read as Jest does. */
function assertionsLike(tests: string): Assertions {
  if (/\)\s*\.to(Be|Equal|StrictEqual|Throw)/.test(tests)) return JEST;
  return /\bassert[.(]/.test(tests) && !/\bexpect\(/.test(tests) ? ASSERT : CHAI;
}

/** What one test is written with. */
interface Pen extends Assertions {
  readonly usage: Usage;
  readonly spec: Spec;
}

/** A score that is asked for only to disturb the game. Whether it throws is not the point. */
const peek = (score: string, mayThrow: boolean): string =>
  mayThrow ? `try { ${score}; } catch {}` : `${score};`;

const refusal = (pen: Pen, game: string, pins: number): string =>
  pen.throws(pen.usage.roll(game, [pins])[0].replace(/;$/, ""));

/** Where the spec leaves a score open, it must at least be the scorer's own undisturbed answer. */
function scoreCheck(pen: Pen, game: string, { question, expected }: GameFailure): string {
  const score = pen.usage.score(game, question.rolls);
  const right = expectedScore(question.rolls, pen.spec) ?? expected;
  if (typeof right === "number") return pen.equals(score, right);
  const throws = right === "throws" || isThrown(right);
  return throws ? pen.throws(score) : pen.equals(score, NaN);
}

function callSteps({ calls }: CallsQuestion, failure: GameFailure, pen: Pen): string[] {
  const { usage } = pen;
  const hasTwo = calls.some(({ game }) => game !== calls[0].game);
  const nameOf = (game: number): string => (hasTwo && game === 1 ? "other" : "game");
  return calls.flatMap((call, index) => {
    const game = nameOf(call.game);
    const isFirst = calls.findIndex((each) => each.game === call.game) === index;
    const made = isFirst ? usage.make(game) : [];
    if (call.does === "roll") return [...made, ...usage.roll(game, [call.pins])];
    if (call.does !== "score") return [...made, refusal(pen, game, call.pins)];
    if (index === calls.length - 1) return [...made, scoreCheck(pen, game, failure)];
    return [...made, peek(usage.score(game, []), isThrown(failure.replies?.[index]))];
  });
}

function stepsOf(failure: GameFailure, pen: Pen): string[] {
  const { question, expected } = failure;
  const { make, roll, score } = pen.usage;
  const { rolls } = question;
  const given = (game: string, balls: Rolls): string[] => (balls.length ? roll(game, balls) : []);
  const played = (game: string, balls: Rolls): string[] => [...make(game), ...given(game, balls)];
  const check = scoreCheck(pen, "game", failure);
  const eachBall = (balls: Rolls, ...steps: string[]): string[] => [
    `for (const pins of [${balls.join(", ")}]) {`,
    ...steps.map((step) => `  ${step}`),
    "}",
  ];
  const rollPins = (game: string): string => roll(game, [NaN])[0].replace("NaN", "pins");
  switch (question.kind) {
    case "finished":
    case "unfinished":
      return [...played("game", rolls), check];
    case "twice":
      return [...played("game", rolls), check, check];
    case "between":
      return [
        ...make("game"),
        ...eachBall(rolls, peek(score("game", []), true), rollPins("game")),
        check,
      ];
    case "after": {
      const other = question.other.length > 0 ? question.other : rolls;
      const first = [...played("other", other), peek(score("other", other), false)];
      return [...first, ...played("game", rolls), check];
    }
    case "interleaved": {
      // The first ball of each, then the rest: as short as the point can be made.
      const [made, { other }] = [[...make("game")], question];
      return [
        ...[...made, ...given("game", rolls.slice(0, 1))],
        ...played("other", other),
        ...given("game", rolls.slice(1)),
        peek(score("other", other), false),
        check,
      ];
    }
    case "illegal": {
      const { at, ball } = question;
      const refused = [...played("game", rolls.slice(0, at)), refusal(pen, "game", ball)];
      return expected === "throws"
        ? refused
        : [...refused, ...given("game", rolls.slice(at)), check];
    }
    case "calls":
      return callSteps(question, failure, pen);
  }
}

/** "X 34, then misses". */
function gameInWords(rolls: Rolls): string {
  const line = framesOf(rolls)
    .map(({ balls }) => marksOf(balls).join(""))
    .join(" ");
  if (line === "") return "a game with no ball";
  return /^(-- ){9}--$/.test(line) ? "a gutter game" : line.replace(/( --){2,}$/, ", then misses,");
}

function titleOf({ question, expected, rule }: GameFailure): string {
  if (!("expected" in question)) return rule?.title ?? "keeps games apart";
  const game = gameInWords(question.rolls);
  return expected === "throws" ? `has no score yet for ${game}` : `scores ${game} as ${expected}`;
}

/** @param tests the text of the attempt's own tests */
export function testFor(failure: GameFailure, usage: Usage, spec: Spec, tests: string): string[] {
  const steps = stepsOf(failure, { ...assertionsLike(tests), usage, spec });
  const define = /\btest\(/.test(tests) && !/\bit\(/.test(tests) ? "test" : "it";
  return [
    `${define}(${JSON.stringify(titleOf(failure))}, () => {`,
    ...steps.map((step) => `  ${withRunsShortened(step)}`),
    "});",
  ];
}
