import { PINS, stateAfter, whyIllegal, type Illegality, type Rolls } from "../bowling/rules";
import { isThrown, type Thrown } from "../laws/observation";
import type { Question } from "../laws/question";
import { hasFailed, type FailedResult, type Result } from "../laws/result";
import type { Stage } from "../laws/stages";
import { listed } from "../words";
import { lineOf, type Trait } from "./traits";

/** Where a refused ball may stand, narrowest first. */
const REFUSED_WHERE: readonly (readonly [string, (before: Rolls, pins: number) => boolean])[] = [
  ["a legal ball of 0", (_, pins) => pins === 0],
  ["a legal ball of 10", (_, pins) => pins === PINS],
  [
    "a legal fill ball after a spare in the tenth frame",
    (before) => / [^X ]\/$/.test(lineOf(before)),
  ],
  [
    "a legal fill ball after a strike in the tenth frame",
    (before) => / X\S?$/.test(lineOf(before)),
  ],
  ["a legal fill ball in the tenth frame", (before) => stateAfter(before).filling],
  ["a legal ball after a strike", (before) => /X ?$/.test(lineOf(before))],
  ["a legal ball after a spare", (before) => /\/ ?$/.test(lineOf(before))],
  [
    "the legal ball that completes a spare",
    (before, pins) => /\/ ?$/.test(lineOf([...before, pins])),
  ],
  [
    "a legal ball that comes to more than 10 with the one before it",
    (before, pins) => pins + (before.at(-1) ?? 0) > PINS,
  ],
  ["a legal ball in the tenth frame", (before) => stateAfter(before).frame === 10],
  ["a legal ball", () => true],
];

/** What it does wrong, if that is the same thing in every failure. */
function whatItDoes(failures: readonly FailedResult[]): string {
  const replies = failures.map(({ judgement }) => judgement.actual);
  if (replies.every((reply) => isThrown(reply) && reply.call === "roll")) {
    const throws = replies as Thrown[];
    const [where] = REFUSED_WHERE.find(([, holds]) =>
      failures.every(({ question: { rolls } }, index) =>
        holds(rolls.slice(0, throws[index].ball), rolls[throws[index].ball]),
      ),
    )!;
    return `${throws.some(({ accident }) => accident) ? "throws at" : "refuses"} ${where}`;
  }
  if (replies.every(isThrown)) return "throws";
  if (failures.every(({ judgement }) => judgement.expected === "throws") && !replies.some(isThrown))
    return "answers too soon";
  if (
    replies.every(
      (reply) => typeof reply === "object" && reply.kind === "value" && reply.text === "NaN",
    )
  )
    return "gives NaN";
  if (replies.every((reply) => typeof reply === "object" && reply.kind === "value"))
    return "gives no number";
  const excess = failures.map(
    ({ judgement: { actual, expected } }) => Number(actual) - Number(expected),
  );
  if (excess.every((points) => points > 0)) return "scores too much";
  return excess.every((points) => points < 0) ? "scores too little" : "goes wrong";
}

interface Findings {
  /** Searches for what all the failures of the stage's topic have in common. */
  trigger(): Promise<Trait | undefined>;
  /** A cause says more than that every game goes wrong. */
  readonly hasCause: boolean;
}

async function scoringSituation(
  stage: Stage,
  results: readonly Result[],
  shown: FailedResult,
  { trigger, hasCause }: Findings,
): Promise<string> {
  const failures = results.filter(hasFailed);
  const does = whatItDoes([shown, ...failures]);
  if (failures.length === results.length)
    return hasCause ? "" : `It ${does} in all the ${stage.games} that were played.`;
  // A refusal that is placed already says where it goes wrong.
  if (/legal (fill )?ball (of|after|in|that)/.test(does)) return `It ${does}.`;
  const trait = await trigger();
  if (!trait) return "";
  const games = stage.topic === "finished" ? "finished games" : stage.games;
  return `In the ${games} played, it goes wrong only when ${trait.phrase}.`;
}

const DISTURBANCES: Partial<Record<Question["kind"], string>> = {
  twice: "it is asked a second time",
  between: "it has been asked between balls",
  after: "another game was played first",
  interleaved: "another game is played at the same time",
};

function stateSituation(failures: readonly FailedResult[]): string {
  const kinds = new Set(failures.map(({ question }) => question.kind));
  const when = Object.entries(DISTURBANCES).filter(([kind]) => kinds.has(kind as Question["kind"]));
  const lessons = [
    ...(kinds.has("twice") || kinds.has("between") ? ["score() changes the game"] : []),
    ...(kinds.has("after") || kinds.has("interleaved") ? ["games share state"] : []),
  ];
  return `The same game gets another answer when ${listed(
    when.map(([, phrase]) => phrase),
    "or when",
  )}. So ${listed(lessons)}.`;
}

const ILLEGALITIES: Record<Illegality, string> = {
  negative: "a negative ball",
  "over-ten": "a ball of more than 10",
  "over-standing": "more pins than are standing",
  "after-the-end": "a ball after the end",
  "not-whole": "a ball that is not a whole number",
};

function illegalSituation(failures: readonly FailedResult[]): string {
  const sentence = (start: string, counts: (result: FailedResult) => boolean): string[] => {
    const places = failures.filter(counts).flatMap(({ question }) => {
      if (question.kind !== "illegal") return [];
      const state = stateAfter(question.rolls.slice(0, question.at));
      return [{ state, reason: whyIllegal(state, question.ball) }];
    });
    const balls = Object.entries(ILLEGALITIES).flatMap(([reason, phrase]) => {
      const states = places.filter((place) => place.reason === reason).map(({ state }) => state);
      if (states.length === 0) return [];
      if (states.every(({ filling }) => filling))
        return [`${phrase} (only after a mark in the tenth frame)`];
      return [
        states.every(({ frame, over }) => frame === 10 && !over)
          ? `${phrase} (only in the tenth frame)`
          : phrase,
      ];
    });
    return balls.length > 0 ? [`${start} ${listed(balls)}.`] : [];
  };
  const mustThrow = ({ judgement }: FailedResult): boolean => judgement.expected === "throws";
  return [
    ...sentence(
      "It lets through",
      (result) => mustThrow(result) && !isThrown(result.judgement.actual),
    ),
    ...sentence(
      "It crashes, rather than refuses, on",
      (result) => mustThrow(result) && isThrown(result.judgement.actual),
    ),
    ...sentence(
      "The game does not go on as before once it has refused",
      (result) => !mustThrow(result),
    ),
  ].join(" ");
}

/** Where a stage goes wrong, in bowling terms and as narrowly as the games played allow. */
export async function situationOf(
  stage: Stage,
  results: readonly Result[],
  shown: FailedResult,
  findings: Findings,
): Promise<string> {
  if (shown.question.kind === "calls")
    return stage.id === "state"
      ? "What it answers depends on the calls that came before, and not only on its game's balls."
      : "Whether it refuses a ball, or how it goes on, depends on the calls that came before.";
  if (stage.id === "state") return stateSituation([shown, ...results.filter(hasFailed)]);
  if (stage.id === "illegal") return illegalSituation([shown, ...results.filter(hasFailed)]);
  return scoringSituation(stage, results, shown, findings);
}
