// Which of the ways to call one candidate is the one that its author meant.
import { isUsualRoll, isUsualScore, type Asked, type Candidate, type Reading } from "../candidate";
import { isDirect, type Calls } from "../shapes/calls";
import { USUAL_DIALECTS } from "../shapes/dialects";
import type { Notation } from "../shapes/notation";
import { MARKED_GAMES } from "../shapes/simple-games";
import type { TestsUse } from "./own-tests";

/** Those that pass the test; or all, if none does. */
export function prefer<Item>(items: readonly Item[], test: (item: Item) => unknown): Item[] {
  const passing = items.length > 1 ? items.filter(test) : [];
  return passing.length > 0 ? passing : [...items];
}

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

/** The likeliest readings. More than one are left only if they answer differently. */
export function likeliest(
  found: readonly Reading[],
  candidate: Candidate,
  asked: Asked,
  tests: TestsUse,
): Reading[] {
  let left = [...found];
  const trusted = takenOnTrust(candidate, asked);
  const isFound = ({ calls }: Reading): boolean =>
    Boolean(asked.shape) ||
    (isDirect(calls) && calls.roll === trusted?.roll && calls.score === trusted?.score);
  if (trusted && !found.some(isFound)) {
    const scoreIsMethod = candidate.methods.includes(trusted.score ?? "");
    left.push({
      calls: trusted,
      scoreIsMethod,
      answers: "",
      right: -1,
      paysBonus: false,
      uses: [],
    });
  }

  const narrow = (test: (reading: Reading) => unknown): void => void (left = prefer(left, test));
  const isScoreItself = ({ calls, scoreIsMethod }: Reading): boolean =>
    calls.score === "score" && (scoreIsMethod || candidate.looks !== undefined);
  narrow((part) => !left.some((whole) => isHelperOf(part, whole)));
  narrow(
    (it) => tests.member(totalOf(it)) && (!it.calls.refresh || tests.member(it.calls.refresh)),
  );
  narrow((it) => it.calls.roll === "roll" && isScoreItself(it));
  narrow(({ paysBonus }) => paysBonus);
  narrow((it) => isUsualScore(totalOf(it)));
  narrow(({ right }) => left.every((other) => other.right <= right));
  narrow(({ calls }) => calls.takes === "ball");
  narrow(({ calls }) => !calls.notation);
  narrow(({ calls }) => tests.member(calls.roll ?? ""));
  narrow(({ calls }) => calls.roll === "roll");
  narrow(({ calls }) => isUsualRoll(calls.roll ?? ""));
  narrow(({ calls }) => !calls.refresh && calls.scoreOf === undefined);
  narrow(({ calls }) => candidate.wantsFrames && calls.notation?.frame !== "flat");
  const isSamePair = (a: Reading, b: Reading): boolean =>
    a.calls.roll === b.calls.roll && a.calls.score === b.calls.score;
  return left.filter(
    (it, at) =>
      left.findIndex((other) => other.answers === it.answers || isSamePair(it, other)) === at,
  );
}

/** A note for where the answers do not bear out how it is called. */
export function doubtAbout({ calls, right }: Reading, { shape }: Asked): string | undefined {
  if (shape && right < 0)
    return `As "${shape}" it adds up no game. If the code is finished, that may be the wrong shape.`;
  if (!calls.notation || right === MARKED_GAMES.length) return undefined;
  return "Strikes, spares and the tenth frame were written in whichever usual way it gets most right. If it expects them written otherwise, add an adapter: see docs/loading.md.";
}
