import { scoreOf } from "../../bowling/reference";
import { START, advance, explainIllegality, isSettled, whyIllegal } from "../../bowling/rules";
import type { Scorer } from "../../bowling/scorer";
import { FAULTS } from "../../faults/catalogue";
import { loadScorer, type Flaw } from "../../faults/fault";
import type { Spec } from "../../laws/specs";
import { membersOf } from "../../runner/node/child/exports";
import type { Target } from "../../runner/node/program";
import { ALSO_RIGHT, RIGHT } from "../protocol";
import type { Recorder } from "./usage";

type Game = Record<string | symbol, unknown>;
/** Throws as the stand-in: an error of the tests' own context, so that `toThrow(Error)` knows it. */
export type Refuse = (why: string) => never;

/** What matchers and printers look at on any object. */
const INSPECTED =
  /^(constructor|then|toJSON|toString|valueOf|inspect|asymmetricMatch|\$\$typeof|nodeType|tagName|hasAttribute|should|_isMockFunction|__esModule|@@.*)$/;

/** Right under the spec, and unlike the usual right scorer wherever the spec allows. */
const OTHERWISE_RIGHT: Record<Spec, Flaw> = {
  classic: {
    midGame: (rolls, state) => (isSettled(state) ? scoreOf(rolls) : NaN),
    acceptsIllegal: () => true,
  },
  strict: {},
  exercism: { acceptsIllegal: ({ illegality }) => illegality === "not-whole", keepsRefused: true },
};

export function flawOf(standIn: string, spec: Spec): Flaw {
  if (standIn === RIGHT) return {};
  return standIn === ALSO_RIGHT
    ? OTHERWISE_RIGHT[spec]
    : FAULTS.find(({ id }) => id === standIn)!.forms[0];
}

/** Notes what a test asks of a scorer, and above all where it asks what the spec leaves open. */
function recorded(scorer: Scorer, spec: Spec, recorder: Recorder, refuse: Refuse): Scorer {
  let [state, balls, hasRefused] = [START, 0, false];
  const note = (open: string | false): void => {
    recorder.usage.called = true;
    if (open) recorder.usage.open ??= open;
    if (hasRefused && spec === "exercism")
      recorder.usage.open ??= "goes on with a game after a refused ball";
  };
  return {
    roll(pins: number): void {
      const illegality = whyIllegal(state, pins);
      const why = illegality
        ? `ball ${balls + 1} can't be ${String(pins)}: ${explainIllegality(illegality, state)}`
        : "";
      const isOpen =
        spec === "classic" ? illegality : spec === "exercism" && illegality === "not-whole";
      note(isOpen ? `rolls an illegal ball (${why})` : false);
      try {
        scorer.roll(pins);
      } catch {
        hasRefused = true;
        refuse(why);
      }
      if (!illegality) [state, balls] = [advance(state, pins), balls + 1];
    },
    score(): number {
      const isOpen = spec === "classic" && !state.over && !isSettled(state);
      note(isOpen && "asks for the score before a frame and its bonus are complete");
      try {
        return recorder.scored(scorer.score());
      } catch {
        return refuse("there is no score until the game is over");
      }
    },
  };
}

/**
 * A game that answers like `scorer` under the learner's own names. Once a test reaches for any other
 * member, a real game takes over, so that the test runs on as it would have.
 */
function disguised(
  scorer: Scorer,
  { roll = "roll", score = "score" }: Target,
  real: Game,
  isTestsOwnHelper: (game: Game, name: string) => boolean,
  recorder: Recorder,
): Game {
  const isMethod = typeof real[score] === "function";
  const rolled: unknown[] = [];
  let isReal = false;
  const takeOver = (name: string | symbol): Game => {
    recorder.usage.touched ??= String(name);
    if (!isReal) for (const pins of rolled) (real[roll] as (pins: unknown) => void)(pins);
    isReal = true;
    return real;
  };
  const chains = /return this\b(?![.[])/.test(String(real[roll]));
  const game: Game = new Proxy(real, {
    get(_, name): unknown {
      if (typeof name === "symbol" || INSPECTED.test(name)) return Reflect.get(real, name);
      if (isTestsOwnHelper(real, name)) return real[name];
      if (isReal || (name !== roll && name !== score)) return takeOver(name)[name];
      if (name === score && !isMethod) return scorer.score();
      if (name === score) {
        return (...args: unknown[]) => {
          if (args.length > 0) recorder.usage.open ??= `passes an argument to ${score}()`;
          return scorer.score();
        };
      }
      return (pins: number, ...more: unknown[]) => {
        // forEach(game.roll) passes an index and the list too; a second ball is another interface.
        if (more.length > 0 && !Array.isArray(more[1]))
          recorder.usage.open ??= "passes more than one ball at a time";
        scorer.roll(pins);
        rolled.push(pins);
        return chains ? game : undefined;
      };
    },
    set: (_, name, value) => Reflect.set(takeOver(name), name, value),
    defineProperty: (_, name, descriptor) =>
      Reflect.defineProperty(takeOver(name), name, descriptor),
  });
  return game;
}

/** The learner's class or factory, making games of the stand-in instead. */
export function scorerStandIn(
  original: unknown,
  target: Target,
  flaw: Flaw,
  spec: Spec,
  recorder: Recorder,
  refuse: Refuse,
): unknown {
  const maker = original as (new (...args: unknown[]) => Game) & ((...args: unknown[]) => Game);
  const newScorer = loadScorer(flaw, spec === "exercism");
  // A method that a test adds later, by subclass or on the prototype, works through the stand-in.
  const members = new Set(Object.values(membersOf(Object(maker.prototype))).flat());
  const isTestsOwnHelper = (game: Game, name: string): boolean =>
    target.build === "new" &&
    !members.has(name) &&
    !Object.hasOwn(game, name) &&
    typeof game[name] === "function";
  const make = (real: Game, args: unknown[]): Game => {
    // A name is harmless. Anything else may be balls, which the stand-in would not know of.
    if (args.some((arg) => typeof arg !== "string" || /[\d/]/.test(arg)))
      recorder.usage.open ??= "passes arguments to a new game";
    return disguised(
      recorded(newScorer(), spec, recorder, refuse),
      target,
      real,
      isTestsOwnHelper,
      recorder,
    );
  };
  return new Proxy(maker, {
    construct: (_, args, subclass) => make(Reflect.construct(maker, args, subclass), args),
    apply: (_, __, args) => make(maker(...args), args),
  });
}
