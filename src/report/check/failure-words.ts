import { explainIllegality, stateAfter, whyIllegal, type Rolls } from "../../bowling/rules";
import type { GameFailure } from "../../explain/failure";
import { describeReply } from "../../laws/observation";
import { callLines } from "./calls-words";

type Actual = GameFailure["actual"];

const list = (rolls: Rolls): string => `[${rolls.join(", ")}]`;

/** What the scorer did, to follow "Your scorer". */
function did(reply: Actual | "throws", rolls: Rolls, given?: string): string {
  if (typeof reply !== "object") return `gave ${reply}`;
  if (reply.kind === "accepted") return "accepted it";
  if (reply.kind !== "thrown") return `gave ${reply.text}`;
  // Code that is given whole frames or games has no roll() or score() to name.
  if (given) return `threw ${reply.text}`;
  const where = {
    constructor: "in its constructor",
    score: "in score()",
    roll: `at ball ${reply.ball + 1}, roll(${rolls[reply.ball]})`,
  };
  return `threw ${where[reply.call]}: ${reply.text}`;
}

const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);

function whyRefused(before: Rolls, pins: number): string {
  const state = stateAfter(before);
  return explainIllegality(whyIllegal(state, pins)!, state);
}

/** What should have happened and what did, in a sentence or two. */
export function whatHappened({ question, expected, actual, given }: GameFailure): string {
  const { rolls } = question;
  if (typeof actual === "object" && actual.kind === "stopped")
    return sentence(`On this game, ${actual.text.replace(/^The/, "the")}`);
  const [before, after] = [did(expected, rolls, given), did(actual, rolls, given)];
  switch (question.kind) {
    case "finished":
    case "unfinished":
      return expected === "throws"
        ? sentence(
            `The game is not over, so score() must throw an error of its own. Your scorer ${after}`,
          )
        : sentence(`The rules give ${expected}. Your scorer ${after}`);
    case "twice":
      return sentence(`Asked once, your scorer ${before}. Asked again, it ${after}`);
    case "between":
      return sentence(
        `Asked only at the end, your scorer ${before}. Asked after every ball too, in the end it ${after}`,
      );
    case "after":
      return sentence(
        `Alone, your scorer ${before}. After ${question.other.length > 0 ? "another game" : "other games"}, it ${after}`,
      );
    case "interleaved":
      return sentence(
        `Alone, your scorer ${before}. With another game in play, ball for ball, it ${after}`,
      );
    case "calls": {
      const last = question.calls.at(-1)!;
      if (last.does === "score")
        return sentence(
          `Given these balls and asked once, your scorer ${before}. After the calls below, it ${after}`,
        );
      const must =
        last.does === "roll" ? "is a legal ball" : `must throw: ${whyRefused(rolls, last.pins)}`;
      const instead = did(actual, last.does === "roll" ? rolls : [...rolls, last.pins]);
      return sentence(`After the calls below, roll(${last.pins}) ${must}. Your scorer ${instead}`);
    }
    case "illegal": {
      const { at, ball } = question;
      if (expected !== "throws")
        return sentence(
          `Undisturbed, your scorer ${before}. After refusing roll(${ball}), it ${after}`,
        );
      const why = whyRefused(rolls.slice(0, at), ball);
      return sentence(
        `roll(${ball}) must throw: ${why}. Your scorer ${did(actual, rolls.toSpliced(at, 0, ball))}`,
      );
    }
  }
}

const ODD_VALUES: readonly (readonly [RegExp, string])[] = [
  [
    /^NaN$/,
    "NaN most often comes from arithmetic on undefined: a ball read from past the end of the list, or a total that was never set to 0.",
  ],
  [
    /^(undefined|null)$/,
    "No score came back. Does every path through score() end in a return, or set the field?",
  ],
  [
    /^"\d/,
    'That is text, not a number. With text on either side, + joins rather than adds: "1" + 2 is "12".',
  ],
  [
    /^a Promise$/,
    "score() is async, so it hands back a Promise. It must return the number itself.",
  ],
  [/^/, "score() must return one plain number: the total of the game."],
];

/** What an answer that is no number, or a throw that is no refusal, means. */
export function oddityNote({ expected, actual, origin, place }: GameFailure): string | undefined {
  if (typeof actual !== "object" || (origin && /^(NaN|undefined)$/.test(describeReply(actual))))
    return undefined;
  if (actual.kind === "value" && expected !== "throws")
    return ODD_VALUES.find(([pattern]) => pattern.test(actual.text))?.[1];
  if (actual.kind !== "thrown") return undefined;
  if (expected === "throws")
    return "That is an accident, not a refusal. Test for this case, and throw an Error of your own.";
  if (actual.accident && actual.call === "roll" && actual.ball === 0)
    return "It crashes on the very first ball. Is every field set in the constructor? If a game must be started by another call first, see the adapters in docs/loading.md.";
  return place || actual.accident || /^\w*(Error|Exception)\b/.test(actual.text)
    ? undefined
    : "What it threw is not an Error, so it has no file and line. Throw new Error(…) to get them.";
}

/** The balls, ready to paste into a test. */
export function ballsToPaste(failure: GameFailure): string[] {
  const { question, expected } = failure;
  if (question.kind === "calls") return callLines(failure);
  if (question.kind !== "illegal") {
    return [
      `rolls: ${list(question.rolls)}`,
      ...(failure.given ? [`given as: ${failure.given}`] : []),
      ...("other" in question && question.other.length > 0
        ? [`other: ${list(question.other)}`]
        : []),
    ];
  }
  const { rolls, at, ball } = question;
  const start = `rolls: ${list(rolls.slice(0, at))}, then ${ball}`;
  return expected === "throws" ? [start] : [start, `then: ${list(rolls.slice(at))}`];
}

/** The balls to draw: for a refusal, those before it. */
export function ballsToDraw({ question, expected }: GameFailure): Rolls {
  return question.kind === "illegal" && expected === "throws"
    ? question.rolls.slice(0, question.at)
    : question.rolls;
}
