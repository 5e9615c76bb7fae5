import { membersOf } from "../../child/exports";
import type { Target } from "../../program";
import { intakeFor, replayed, type Casting, type Intake } from "../../../../stand-ins/game-in-shape";

type Game = Record<string | symbol, unknown>;
type Call = readonly [method: string, args: unknown[]];

/** What matchers and printers look at on any object. */
const INSPECTED =
  /^(constructor|then|toJSON|toString|valueOf|inspect|asymmetricMatch|\$\$typeof|nodeType|tagName|hasAttribute|should|_isMockFunction|__esModule|@@.*)$/;

interface Disguise extends Casting {
  readonly target: Target;
  isTestsOwnHelper(game: Game, name: string): boolean;
}

/** What the real game would be after these calls. */
function caughtUp(real: Game, calls: readonly Call[], { takes }: Target): Game {
  let game = real;
  for (const [method, args] of calls) {
    const returned = (game[method] as (...args: unknown[]) => Game)(...args);
    if (takes === "next-game") game = returned;
  }
  return game;
}

/**
 * A game that answers like the stand-in under the learner's own names. Once a test reaches for any
 * other member, a real game takes over, so that the test runs on as it would have.
 */
function disguised(real: Game, intake: Intake, calls: Call[], disguise: Disguise): Game {
  const { target, recorder, isTestsOwnHelper } = disguise;
  const { takes, roll, score, start, refresh, scoreOf } = target;
  const fill = target.notation && target.fill;
  let takenOver: Game | undefined;
  const takeOver = (name: string | symbol): Game => {
    recorder.usage.touched ??= String(name);
    return (takenOver ??= caughtUp(real, calls, target));
  };

  function take(method: string, args: unknown[]): unknown {
    if (takes === "next-game") {
      const soFar: Call[] = [...calls, [method, args]];
      const scorer = replayed(
        soFar.map(([, [pins]]) => pins),
        disguise,
      );
      return disguised(real, { ...intake, score: scorer.score }, soFar, disguise);
    }
    intake.take(args);
    calls.push([method, args]);
    if (!score) return intake.score();
    return /return this\b(?![.[])/.test(String(real[method])) ? game : undefined;
  }

  function total(...args: unknown[]): number {
    if (args.length > 0 && args[0] !== scoreOf)
      recorder.usage.open ??= `passes an argument to ${score}()`;
    return intake.score();
  }

  // A proxy may not answer otherwise than a frozen object would.
  const game: Game = new Proxy(Object.isFrozen(real) ? Object.create(real) : real, {
    get(_, name): unknown {
      if (typeof name === "symbol" || INSPECTED.test(name)) return Reflect.get(real, name);
      if (isTestsOwnHelper(real, name)) return real[name];
      if (takenOver) return takeOver(name)[name];
      if (name === score) return typeof real[score] === "function" ? total : total();
      if (name === roll || name === fill) return (...args: unknown[]) => take(name, args);
      if (name === start || name === refresh)
        return (...args: unknown[]) => void calls.push([name, args]);
      return takeOver(name)[name];
    },
    set: (_, name, value) => Reflect.set(takeOver(name), name, value),
    defineProperty: (_, name, descriptor) =>
      Reflect.defineProperty(takeOver(name), name, descriptor),
  });
  return game;
}

/** The learner's class, factory or function of a whole game, with the stand-in doing the scoring. */
export function gameStandIn(original: unknown, target: Target, casting: Casting): unknown {
  const maker = original as (new (...args: unknown[]) => Game) & ((...args: unknown[]) => Game);
  // A method that a test adds later, by subclass or on the prototype, works through the stand-in.
  const members = new Set(Object.values(membersOf(Object(maker.prototype))).flat());
  const isTestsOwnHelper = (game: Game, name: string): boolean =>
    target.build === "new" &&
    !members.has(name) &&
    !Object.hasOwn(game, name) &&
    typeof game[name] === "function";

  function make(args: unknown[], makeReal: () => Game): Game {
    const intake = intakeFor(target, casting);
    if (!target.roll) intake.take(args);
    // A name is harmless. Anything else may be balls, which the stand-in would not know of.
    else if (args.some((arg) => typeof arg !== "string" || /[\d/]/.test(arg)))
      casting.recorder.usage.open ??= "passes arguments to a new game";
    if (!target.roll && !target.score) return intake.score() as never;
    return disguised(makeReal(), intake, [], { ...casting, target, isTestsOwnHelper });
  }

  return new Proxy(maker, {
    construct: (_, args, subclass) => make(args, () => Reflect.construct(maker, args, subclass)),
    apply: (_, self, args) => make(args, () => Reflect.apply(maker, self, args)),
  });
}
