// Which of the ways to call one candidate is the one that its author meant.
import {
  isUsualRoll,
  isUsualScore,
  prefer,
  type Asked,
  type Candidate,
  type Reading,
} from "../candidate";
import { isDirect, type Calls } from "../../../fit/calls";
import { USUAL_DIALECTS } from "../../../fit/dialects";
import type { Notation } from "../../../fit/notation";
import { MARKED_GAMES } from "../../../fit/simple-games";
import type { TestsUse } from "./own-tests";

const LIST: Notation = { cells: "numbers", frame: "flat", game: "list", ...USUAL_DIALECTS.numbers };

const USUAL_NOTATIONS = {
  balls: LIST,
  padded: { ...LIST, pad: 0 },
  frames: { ...LIST, frame: "list" },
  marks: { cells: "marks", frame: "word", game: "line", gap: " ", ...USUAL_DIALECTS.marks },
  "per-frame": { ...LIST, game: "calls" },
} satisfies Record<string, Notation>;

/** How to call it on the word of its names or of `--shape`, whether or not it adds anything up. */
function takenOnTrust(candidate: Candidate, asked: Asked): Calls | undefined {
  const { looks, methods, members, build, takesArguments } = candidate;
  const { shape } = asked;
  if (!shape) {
    const { roll = "roll", score = "score" } = asked;
    return looks === "plain" ? { takes: "ball", roll, score } : undefined;
  }
  const named = (
    given: string | undefined,
    among: readonly string[],
    isUsual: (name: string) => boolean,
  ): string | undefined => among.find((name) => (given ? name === given : isUsual(name)));
  const roll = named(
    asked.roll,
    methods,
    (name) => isUsualRoll(name) || /^(add|play|roll)Frame$/.test(name),
  );
  const score = named(asked.score, members, isUsualScore);
  if (shape === "immutable" || shape === "per-frame") {
    if (!roll || !score) return undefined;
    if (shape === "per-frame")
      return { takes: "frame", notation: USUAL_NOTATIONS[shape], roll, score };
    const start = methods.find((name) => /^(new|create|start|init)/.test(name));
    return build === "module"
      ? { takes: "state", roll, score, start }
      : { takes: "next-game", roll, score };
  }
  const whole = { takes: "game", notation: USUAL_NOTATIONS[shape] } as const;
  if (build === "module") return undefined;
  if (takesArguments && (score || build === "call")) return { ...whole, score };
  return score ? { ...whole, ...(roll ? { roll, score } : { roll: score }) } : undefined;
}

/** The member from which the total comes. */
const totalOf = ({ calls }: Reading): string => calls.score ?? calls.roll ?? "";

/** As `score()` is, where `finalScore()` adds the bonuses to it. */
const isHelperOf = (part: Reading, whole: Reading): boolean =>
  totalOf(whole) !== totalOf(part) &&
  whole.uses.includes(totalOf(part)) &&
  (whole.right > part.right || (whole.paysBonus && !part.paysBonus));

/** The readings that were found, and the one taken on trust if it is not among them. */
function withTrusted(found: readonly Reading[], candidate: Candidate, asked: Asked): Reading[] {
  const calls = takenOnTrust(candidate, asked);
  const isFound = (it: Reading): boolean =>
    Boolean(asked.shape) ||
    (isDirect(it.calls) && it.calls.roll === calls?.roll && it.calls.score === calls?.score);
  if (!calls || found.some(isFound)) return [...found];
  const scoreIsMethod = candidate.methods.includes(calls.score ?? "");
  return [...found, { calls, scoreIsMethod, answers: "", right: -1, paysBonus: false, uses: [] }];
}

type Preference = (reading: Reading, rivals: readonly Reading[]) => unknown;

/** What makes one reading likelier than another, the weightiest first. */
const preferences = ({ looks, wantsFrames }: Candidate, { member }: TestsUse): Preference[] => [
  // What the author treats as the way in and the total.
  (part, rivals) => !rivals.some((whole) => isHelperOf(part, whole)),
  (it) => member(totalOf(it)) && (!it.calls.refresh || member(it.calls.refresh)),
  ({ calls, scoreIsMethod }) =>
    calls.roll === "roll" && calls.score === "score" && (scoreIsMethod || looks),
  // A constructor that takes the balls too would go round a mistake in the method that is meant to.
  (it, rivals) => it.calls.roll || !rivals.some(({ calls }) => isUsualRoll(calls.roll ?? "")),
  ({ calls }) => calls.notation?.game !== "line" || calls.notation.frame === "word",
  // What behaves most like a bowling score.
  ({ paysBonus }) => paysBonus,
  (it) => isUsualScore(totalOf(it)),
  ({ right }, rivals) => rivals.every((other) => other.right <= right),
  // Among equals, what can be asked most, and then what is plainest.
  ({ calls }) => calls.takes === "ball",
  ({ calls }) => !calls.notation,
  ({ calls }) => member(calls.roll ?? ""),
  ({ calls }) => calls.roll === "roll",
  ({ calls }) => isUsualRoll(calls.roll ?? ""),
  ({ calls }) => calls.takes === "frame" && /^roll$|frame/i.test(calls.roll ?? ""),
  ({ calls }) => !calls.refresh && calls.scoreOf === undefined,
  ({ calls }) => wantsFrames && calls.notation?.frame !== "flat",
];

const areAlike = (a: Reading, b: Reading): boolean =>
  a.answers === b.answers || (a.calls.roll === b.calls.roll && a.calls.score === b.calls.score);

/** The likeliest readings. More than one are left only if they answer differently. */
export function likeliest(
  found: readonly Reading[],
  candidate: Candidate,
  asked: Asked,
  tests: TestsUse,
): Reading[] {
  const left = preferences(candidate, tests).reduce(
    (rivals, preference) => prefer(rivals, (it) => preference(it, rivals)),
    withTrusted(found, candidate, asked),
  );
  return left.filter((it, at) => left.findIndex((other) => areAlike(it, other)) === at);
}

/** A note for where the answers do not bear out how it is called. */
export function doubtAbout({ calls, right }: Reading, { shape }: Asked): string | undefined {
  if (shape && right < 0)
    return `As "${shape}" it adds up no game. If the code is finished, that may be the wrong shape.`;
  if (!calls.notation || right === MARKED_GAMES.length) return undefined;
  return "Strikes, spares and the tenth frame were written in whichever usual way it gets most right. If it expects them written otherwise, add an adapter: see docs/loading.md.";
}
