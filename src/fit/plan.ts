// Turns a way of calling into the calls themselves. A language makes them, and knows nothing of bowling.
import { FRAMES, START, advance, whyIllegal, type Rolls } from "../bowling/rules";
import type { Address } from "./members";
import { boxesOf, callsWith, varied, written, type Box } from "./notation/notation";
import { needsFinishedGame, type Way } from "./way";

/** Where a game keeps a value between steps. */
export type Slot = "game" | "state" | "result";

/**
 * An argument is plain data. Within it, `{ $held: slot }` stands for a value that was kept,
 * `{ $new: address, args }` for an object of one of the attempt's own classes, and
 * `{ $tuple: items }` for a tuple, in a language that has them.
 */
type Arguments = readonly unknown[];

/** One thing to do. Its value is kept under `keep`, and the last step's is the answer. */
export type Step = { readonly keep?: Slot } & (
  | { readonly does: "load" } // Load the code anew, for the steps that follow.
  | { readonly does: "open"; readonly address: Address } // A module itself.
  | { readonly does: "new" | "apply"; readonly address: Address; readonly args: Arguments }
  | { readonly does: "call"; readonly on: Slot; readonly name: string; readonly args: Arguments }
  | { readonly does: "read"; readonly on: Slot; readonly name: string } // Called, if it is a function.
  | { readonly does: "last"; readonly on: Slot } // The last item of a list.
  | { readonly does: "hold"; readonly value: unknown }
);

export type Plan = readonly Step[];

export const LOAD: Step = { does: "load" };
const STATE = { $held: "state" };

const call = (name: string, args: Arguments, keep?: Slot): Step => ({
  does: "call",
  on: "game",
  name,
  args,
  keep,
});

const make = ({ kind, address }: Way, args: Arguments, keep: Slot): Step =>
  kind === "module"
    ? { does: "open", address, keep }
    : { does: kind === "class" ? "new" : "apply", address, args, keep };

/** The steps that ready a game for its balls. */
export function opening(way: Way): Step[] {
  const { kind, takes, roll, made = [], start, startWith } = way;
  if (!roll) return [];
  if (takes === "state") {
    const first: Step = start
      ? { does: "read", on: "game", name: start, keep: "state" }
      : { does: "hold", value: made[0] ?? null, keep: "state" };
    return [make(way, [], "game"), first];
  }
  return [
    // A module holds one game, so only loading it anew gives another.
    ...(kind === "module" ? [LOAD] : []),
    make(way, made, "game"),
    ...(start ? [call(start, startWith ?? [])] : []),
  ];
}

/** The step that hands over one ball. */
export function rolling(way: Way, pins: unknown): Step {
  const { takes, roll, player, isBallFirst, changesState } = way;
  const beside = takes === "state" ? [STATE] : player ? [player] : [];
  const args = isBallFirst ? [pins, ...beside] : [...beside, pins];
  if (takes === "next-game") return call(roll!, args, "game");
  return call(roll!, args, takes === "state" && !changesState ? "state" : undefined);
}

const isResultRead = ({ score, isInResult, isLastItem }: Way): boolean =>
  Boolean(isInResult || (isLastItem && !score));

/** The step that hands over a frame, or a whole game. */
export function handingOver(way: Way, args: Arguments, method = way.roll): Step {
  if (method) return call(method, args, isResultRead(way) ? "result" : undefined);
  return make(way, args, isResultRead(way) ? "result" : "game");
}

/** The steps that get the total, once the balls are in. None, if handing them over gives it. */
export function asking(way: Way): Step[] {
  const { takes, score, scoreIsMethod, isInResult, isLastItem, refresh, scoreOf } = way;
  const steps: Step[] = refresh ? [call(refresh, [])] : [];
  const keep = isLastItem ? "result" : undefined;
  const args = takes === "state" ? [STATE] : scoreOf === undefined ? [] : [scoreOf];
  const on = !isInResult ? "game" : takes === "state" ? "state" : "result";
  if (score && scoreIsMethod) steps.push({ does: "call", on, name: score, args, keep });
  else if (score) steps.push({ does: "read", on, name: score, keep });
  return isLastItem ? [...steps, { does: "last", on: "result" }] : steps;
}

/** The steps that hand over one complete frame. */
function handingOverFrame(way: Way, balls: Rolls, isTenth: boolean): Step[] {
  const { roll, fill, fillsAtOnce } = way;
  const notation = way.notation!;
  const stepsOf = (boxes: readonly Box[], method?: string): Step[] =>
    callsWith(boxes, notation).map((args) => handingOver(way, args, method));
  if (!fillsAtOnce || balls.length < 3)
    return stepsOf(boxesOf(balls, isTenth, notation), (isTenth && !fillsAtOnce && fill) || roll);
  const fills = fillsAtOnce === 1 ? "fills-singly" : "fills-paired";
  const [own, ...others] = boxesOf(
    balls,
    true,
    varied(varied(notation, "spare-fill-apart"), fills),
  );
  return [...stepsOf([own], roll), ...stepsOf(others, fill)];
}

/** What `roll` and `score` come to for one game. It does no scoring, and refuses no ball. */
export class GameCalls {
  private state = START;
  /** The balls that have not been handed over. */
  private waiting: number[] = [];

  constructor(private readonly way: Way) {}

  open(): Plan {
    return this.way.takes === "game" ? [] : opening(this.way);
  }

  roll(pins: number): Plan {
    const { way, state } = this;
    if (!whyIllegal(state, pins)) this.state = advance(state, pins);
    if (!way.notation) return [rolling(way, pins)];
    this.waiting.push(pins);
    const endsFrame = this.state.ball === 0 || this.state.over;
    if (way.takes === "game" || !endsFrame) return [];
    return handingOverFrame(way, this.waiting.splice(0), state.frame === FRAMES);
  }

  /** Undefined where it can't be asked: in the middle of a frame or game that it takes whole. */
  score(): Plan | undefined {
    const { way, state, waiting } = this;
    if (needsFinishedGame(way) && !state.over) return undefined;
    if (waiting.length === 0) return asking(way);
    if (way.takes !== "game") return undefined;
    // A game that is asked through a member is given its balls only once.
    if (way.score && !way.isInResult) this.waiting = [];
    const [args] = written(waiting, way.notation);
    return [...opening(way), handingOver(way, args), ...asking(way)];
  }
}

/** One game from a fresh loading to its total. Undefined if it can't be asked after these balls. */
export function planFor(way: Way, rolls: Rolls): Plan | undefined {
  const game = new GameCalls(way);
  const playing = [LOAD, ...game.open(), ...rolls.flatMap((pins) => game.roll(pins))];
  const total = game.score();
  return total && [...playing, ...total];
}
