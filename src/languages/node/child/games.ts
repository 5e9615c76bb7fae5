// Scripts know only roll and score. A bridge makes whatever calls those come to for one scorer.
import { compileFunction } from "node:vm";
import { FRAMES, START, advance, type RuleState } from "../../../bowling/rules";
import type { Subject } from "../../play-batch";
import type { Maker, Program, Target } from "../program";
import { PLAYER, needsFinishedGame, type Calls } from "../../../fit/calls";
import { argumentsFor, boxesOf, isFrameToMake, valuesOf } from "../../../fit/notation";
import { Modules } from "./modules";
import { Unavailable, type Realm } from "./realm";

export type Game = Record<string, unknown>;
type Method = (...args: unknown[]) => unknown;
type Class = new (...args: unknown[]) => Game;

export type Bridge<Held = unknown> = Pick<Subject<Held>, "newGame" | "roll" | "score">;

/** One loading of the learner's code. */
export interface Loading {
  make(...args: unknown[]): Game;
  /** Plain data as the learner's code would have made it, so that `instanceof Array` holds there. */
  adopt(value: unknown): unknown;
}

/** A game in progress, behind a bridge. */
export interface Bridged {
  /** The learner's own game or state. A scorer of whole games has none until it is asked. */
  own?: Game;
  /** The balls that have not been handed over. */
  waiting: number[];
  state: RuleState;
}

/** Stands in for an answer that can't be asked for. It is the same every time, so it fails no comparison. */
const NOT_ASKED = new Unavailable("not asked, as it can't be given part of a frame or game");

export function load(program: Program, realm: Realm, maker: Maker): Loading {
  const { reach, build, frameClass } = maker;
  let modules = new Modules(program, realm, reach.unit);
  const value = modules.valueAt(reach);
  const owner = modules.valueAt({ ...reach, keys: reach.keys.slice(0, -1) });
  const ownArray = realm.global.Array as ArrayConstructor;
  const adopt = (data: unknown): unknown => {
    if (typeof data !== "object") return data;
    if (Array.isArray(data)) return ownArray.from(data, adopt);
    if (!isFrameToMake(data)) return data;
    return new (modules.valueAt(frameClass!) as Class)(...data.frameOf.map(adopt));
  };
  const make: Record<Maker["build"], Loading["make"]> = {
    new: (...args) => new (value as Class)(...args),
    call: (...args) => Reflect.apply(value as Method, owner, args) as Game,
    module: () => (modules = new Modules(program, realm, reach.unit)).valueAt(reach) as Game,
  };
  return { make: make[build], adopt };
}

const call = (game: Game, name: string, args: readonly unknown[]): Game =>
  (game[name] as Method)(...args) as Game;

/** The score may be a method, a getter or a field. */
function read(game: Game, name: string, isMethod: boolean, ...args: unknown[]): unknown {
  const member = game[name];
  if (isMethod && typeof member !== "function")
    throw new Unavailable(
      `${name} is no longer a function: something has assigned to this.${name}`,
    );
  return typeof member === "function" ? Reflect.apply(member, game, args) : member;
}

/** For all but a plain roll and score. It does no scoring, and refuses no ball. */
export function bridgeOver(
  { make, adopt }: Loading,
  calls: Calls,
  scoreIsMethod: boolean = false,
): Bridge<Bridged> & { holder(game: Bridged): Game } {
  const { takes, roll, score, made = [], start, player, isBallFirst, refresh, scoreOf } = calls;
  // Functions of a state are loaded once, or each game would get a module to itself.
  const functions = takes === "state" ? make() : undefined;
  const withBall = (other: unknown, pins: number): unknown[] =>
    isBallFirst ? [pins, other] : [other, pins];

  function open(): Game {
    if (functions) return (start ? read(functions, start, false) : adopt(calls.made?.[0])) as Game;
    const game = make(...made.map(adopt));
    if (start) call(game, start, (game[start] as Method).length > 0 ? [PLAYER] : []);
    return game;
  }

  function take(game: Bridged, pins: number): void {
    const own = game.own!;
    const next = advance(game.state, pins);
    if (takes === "ball") call(own, roll!, player ? withBall(player, pins) : [pins]);
    else if (takes === "next-game") game.own = call(own, roll!, [pins]);
    else if (functions) game.own = call(functions, roll!, withBall(own, pins)) ?? own;
    else game.waiting.push(pins);

    if (calls.takes === "frame" && (next.ball === 0 || next.over)) {
      const balls = game.waiting.splice(0);
      const boxes = boxesOf(balls, game.state.frame === FRAMES, calls.notation);
      for (const box of boxes) {
        const method = (balls.length === 3 && box === boxes.at(-1) && calls.fill) || roll!;
        call(own, method, valuesOf(box, calls.notation).map(adopt));
      }
    }
    game.state = next;
  }

  /** What the total is read from; or the total itself, where one call takes the game and gives it. */
  function holder(game: Bridged): Game {
    if (calls.takes !== "game" || game.own) return functions ?? game.own!;
    const args = argumentsFor(game.waiting, calls.notation).map(adopt);
    const own = roll ? open() : make(...args);
    const returned = roll ? call(own, roll, args) : own;
    return score ? (game.own = own) : returned;
  }

  return {
    newGame: () => ({ own: takes === "game" ? undefined : open(), waiting: [], state: START }),
    roll: take,
    holder,
    score(game) {
      const isMidFrame = takes === "frame" && game.waiting.length > 0;
      if (isMidFrame || (needsFinishedGame(calls) && !game.state.over)) throw NOT_ASKED;
      const own = calls.isScoreInState ? game.own! : holder(game);
      if (refresh) call(own, refresh, []);
      const args = functions ? [game.own] : scoreOf === undefined ? [] : [scoreOf];
      return score ? read(own, score, scoreIsMethod, ...args) : own;
    },
  };
}

/**
 * Rolls one ball of a scorer that needs no bridge. Compiled for each attempt, the call has one
 * target for V8 to optimise, however many attempts the child has served.
 */
export const rollerFor = (name: string): Bridge["roll"] =>
  compileFunction(`game[${JSON.stringify(name)}](pins)`, ["game", "pins"]) as never;

/** For `roll(pins)` and `score()`, under whatever names. */
export const directly = (
  { make }: Loading,
  { score, scoreIsMethod }: Target,
  roll: Bridge["roll"],
): Bridge => ({
  newGame: make,
  roll,
  score: (game) => read(game as Game, score!, scoreIsMethod),
});
