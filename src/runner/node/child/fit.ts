import type { Fit, SurveyInput } from "../pick/candidate";
import type { Members } from "./exports";
import type { Game } from "./games";
import { isUsualRoll, isUsualScore, type Probe } from "./probe";

type Method = (...args: unknown[]) => unknown;

/** A helper that adds to a total adds up open games too, and would be judged as a scorer with no bonuses. */
function mayTakeEveryBall(name: string, game: Game, methods: readonly string[]): boolean {
  const isForOneBall = /^_?(first|second|third)|(One|Two|Three|[123])$/.test(name);
  const source = String(game[name]);
  if (isForOneBall || (/^[^(]*\(\s*\)/.test(source) && !/\barguments\b|native code/.test(source)))
    return false;
  if (/roll|bowl|throw|ball/i.test(name)) return true;
  // A caller that loops is a convenience such as rollMany, not the way in.
  const callers = methods.filter(
    (other) => other !== name && String(game[other]).includes(`.${name}(`),
  );
  return callers.every(
    (caller) =>
      (game[caller] as Method).length === 0 || /\b(for|forEach|while)\b/.test(String(game[caller])),
  );
}

/** How well an object fits `roll` and `score`. It is judged on names and open games alone. */
export function fitOf(
  game: Game,
  members: Members,
  arity: number,
  asked: SurveyInput,
  probe: Probe,
  triesAnyNames: boolean,
): Fit {
  const { methods, getters, fields } = members;
  const pair = { roll: asked.roll ?? "roll", score: asked.score ?? "score" };
  const hasRoll = methods.includes(pair.roll);
  const hasScore = methods.includes(pair.score) || getters.includes(pair.score);
  const arityOf = (name: string): number =>
    methods.includes(name) ? (game[name] as Method).length : 0;
  const rollsItself =
    hasRoll && arityOf(pair.roll) === 0 && /\brandom\b/i.test(String(game[pair.roll]));
  const looksOdd = arity > 0 || arityOf(pair.roll) > 1 || arityOf(pair.score) > 0 || rollsItself;

  const mayReturnGame =
    hasRoll && /\breturn\s+(new\b|[\w.]+\()|=>\s*(new\b|\w+\()/.test(String(game[pair.roll]));
  if (hasScore && mayReturnGame && probe.addsUpByReturning(pair))
    return { kind: "immutable", pairs: [pair] };

  // With the right names and signatures it is a scorer, however little of it works yet.
  if (hasRoll && hasScore && (!looksOdd || probe.addsUp(pair)))
    return { kind: "exact", pairs: [pair] };
  if (asked.roll && asked.score && hasRoll) {
    const isThere = hasScore || fields.includes(pair.score) || probe.addsUp(pair);
    if (isThere) return { kind: "exact", pairs: [pair] };
  }

  const allowed =
    (given: string | undefined, isUsual: (name: string) => boolean) => (name: string) =>
      given ? name === given : isUsual(name);
  const takesBalls = (name: string): boolean => mayTakeEveryBall(name, game, methods);
  const mayRoll = allowed(asked.roll, (name) => isUsualRoll(name) && takesBalls(name));
  const mayScore = allowed(asked.score, isUsualScore);
  const usual = probe.pairs(mayRoll, mayScore);
  // Beside `roll` itself, another method that takes a ball is its helper.
  const viaRoll = usual.filter(({ roll }) => roll === "roll");
  if (usual.length > 0)
    return { kind: "usual", pairs: probe.distinct(viaRoll.length > 0 ? viaRoll : usual) };

  const unusual = !triesAnyNames
    ? []
    : probe.pairs(
        allowed(asked.roll, takesBalls),
        allowed(asked.score, () => true),
      );
  if (unusual.length > 0) return { kind: "unusual", pairs: probe.distinct(unusual) };

  const takesFrame = (name: string): boolean =>
    arityOf(name) > 1 && /roll|bowl|shot|throw|frame|play/i.test(name);
  const roll = hasRoll ? pair.roll : (methods.find(mayRoll) ?? methods.find(takesFrame));
  const score = hasScore ? pair.score : [...methods, ...getters, ...fields].find(mayScore);
  const pairs = roll && score ? [{ roll, score }] : [];
  if (roll && arityOf(roll) > 1)
    return { kind: "takes-frames", pairs: [{ roll, score: score ?? "" }] };
  if (rollsItself) return { kind: "rolls-itself", pairs };
  if (arity > 0 && (roll || score)) return { kind: "needs-arguments", pairs };
  return { kind: roll && score ? "no-sum" : "none", pairs };
}
