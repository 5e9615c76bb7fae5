import { membersOf } from "../../child/exports";
import type { Way } from "../../../../fit/way";
import {
  gameInShape,
  replayed,
  type StandInScorers,
  type GameInShape,
} from "../../../../stand-ins/game-in-shape";

type LearnersGame = Record<string | symbol, unknown>;
type MethodCall = readonly [method: string, args: unknown[]];

/** What matchers and printers look at on any object. */
const INSPECTED =
  /^(constructor|then|toJSON|toString|valueOf|inspect|asymmetricMatch|\$\$typeof|nodeType|tagName|hasAttribute|should|_isMockFunction|__esModule|@@.*)$/;

interface Disguise extends StandInScorers {
  readonly way: Way;
  isTestsOwnHelper(game: LearnersGame, name: string): boolean;
}

/** What a call that takes a whole game gives: the total, or an object that has it. */
function asResult(standIn: GameInShape, { score, scoreIsMethod }: Way): unknown {
  const total = standIn.score();
  return score ? { [score]: scoreIsMethod ? () => total : total } : total;
}

/** What the real game would be after these calls. */
function caughtUp(real: LearnersGame, calls: readonly MethodCall[], { takes }: Way): LearnersGame {
  let game = real;
  for (const [method, args] of calls) {
    const returned = (game[method] as (...args: unknown[]) => LearnersGame)(...args);
    if (takes === "next-game") game = returned;
  }
  return game;
}

/** Found without running a getter. */
const methodOf = (game: object | null, name: string): unknown =>
  game &&
  (Object.getOwnPropertyDescriptor(game, name)?.value ??
    methodOf(Object.getPrototypeOf(game), name));

/** As `rollMany` does. With a private field or a `this` of its own, it would not reach the stand-in. */
function rollsThroughThis(member: unknown, { roll }: Way): boolean {
  const text = typeof member === "function" ? String(member) : "";
  return (
    /^(function\b|[\w$]+\s*\()/.test(text) && text.includes(`this.${roll}`) && !text.includes("#")
  );
}

/**
 * A game that answers like the stand-in under the learner's own names. Its other members are those
 * of a real game with the same balls. That one takes over if a test may have given it balls itself.
 */
function disguised(
  real: LearnersGame,
  standIn: GameInShape,
  calls: MethodCall[],
  disguise: Disguise,
): LearnersGame {
  const { way, recorder, isTestsOwnHelper } = disguise;
  const { takes, roll, fill, score, start, refresh, scoreOf } = way;
  let [twin, made] = [real, 0];
  let [isTouched, isTakenOver] = [false, false];

  function touch(name: string | symbol): LearnersGame {
    recorder.usage.touched ??= String(name);
    const lacking = calls.slice(made);
    [made, isTouched] = [calls.length, true];
    return (twin = caughtUp(twin, lacking, way));
  }

  function takeOver(name: string | symbol): LearnersGame {
    isTakenOver = true;
    return touch(name);
  }

  function take(method: string, args: unknown[]): unknown {
    if (takes === "next-game") {
      const soFar: MethodCall[] = [...calls, [method, args]];
      const scorer = replayed(
        soFar.map(([, [pins]]) => pins),
        disguise,
      );
      return disguised(real, { ...standIn, score: scorer.score }, soFar, disguise);
    }
    standIn.take(args);
    calls.push([method, args]);
    if (!score || way.isInResult) return asResult(standIn, way);
    return /return this\b(?![.[])/.test(String(real[method])) ? game : undefined;
  }

  function total(...args: unknown[]): number {
    if (args.length > 0 && args[0] !== scoreOf)
      recorder.usage.open ??= `passes an argument to ${score}()`;
    return standIn.score();
  }

  // A proxy may not answer otherwise than a frozen object would.
  const game: LearnersGame = new Proxy(Object.isFrozen(real) ? Object.create(real) : real, {
    get(_, name): unknown {
      if (typeof name === "symbol" || INSPECTED.test(name)) return Reflect.get(real, name);
      if (isTestsOwnHelper(real, name)) return real[name];
      const isBypassed = isTouched && name === score && calls.length === 0;
      if (isTakenOver || isBypassed) return takeOver(name)[name];
      if (name === score) return typeof real[score] === "function" ? total : total();
      if (name === roll || name === fill) return (...args: unknown[]) => take(name, args);
      if (name === start || name === refresh)
        return (...args: unknown[]) => void calls.push([name, args]);
      if (rollsThroughThis(methodOf(real, name), way)) return real[name];
      const member = touch(name)[name];
      return typeof member === "function" ? member.bind(twin) : member;
    },
    set: (_, name, value) => Reflect.set(takeOver(name), name, value),
    defineProperty: (_, name, descriptor) =>
      Reflect.defineProperty(takeOver(name), name, descriptor),
  });
  return game;
}

/** The learner's class, factory or function of a whole game, with the stand-in doing the scoring. */
export function gameStandIn(original: unknown, way: Way, scorers: StandInScorers): unknown {
  const maker = original as (new (...args: unknown[]) => LearnersGame) &
    ((...args: unknown[]) => LearnersGame);
  // A method that a test adds later, by subclass or on the prototype, works through the stand-in.
  const members = new Set(Object.values(membersOf(Object(maker.prototype))).flat());
  const isTestsOwnHelper = (game: LearnersGame, name: string): boolean =>
    way.kind === "class" &&
    !members.has(name) &&
    !Object.hasOwn(game, name) &&
    typeof game[name] === "function";

  function make(args: unknown[], makeReal: () => LearnersGame): LearnersGame {
    const standIn = gameInShape(way, scorers);
    if (!way.roll) standIn.take(args);
    // A name is harmless. Anything else may be balls, which the stand-in would not know of.
    else if (args.some((arg) => typeof arg !== "string" || /[\d/]/.test(arg)))
      scorers.recorder.usage.open ??= "passes arguments to a new game";
    if (way.kind === "function") return asResult(standIn, way) as never;
    return disguised(makeReal(), standIn, [], { ...scorers, way, isTestsOwnHelper });
  }

  return new Proxy(maker, {
    construct: (_, args, subclass) => make(args, () => Reflect.construct(maker, args, subclass)),
    apply: (_, self, args) => make(args, () => Reflect.apply(maker, self, args)),
  });
}
