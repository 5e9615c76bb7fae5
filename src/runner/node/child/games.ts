import { compileFunction } from "node:vm";
import type { Program, Target } from "../program";
import { Modules } from "./modules";
import { Unavailable, type Realm } from "./realm";

export type Game = Record<string, unknown>;
type Method = (this: Game, ...args: unknown[]) => unknown;

export function rollOn(game: Game, name: string, pins: number): void {
  (game[name] as Method)(pins);
}

/** The score may be a method, a getter or a field. */
export function scoreOn(game: Game, name: string, isMethod: boolean = false): unknown {
  const member = game[name];
  if (isMethod && typeof member !== "function")
    throw new Unavailable(
      `${name} is no longer a function: something has assigned to this.${name}`,
    );
  return typeof member === "function" ? (member as Method).call(game) : member;
}

/**
 * `rollOn` for one name. Compiled for each attempt, the call has one target for V8 to optimise,
 * however many attempts the child has served.
 */
export const rollerFor = (name: string): ((game: Game, pins: number) => void) =>
  compileFunction(`game[${JSON.stringify(name)}](pins)`, ["game", "pins"]) as never;

/** Loads the program anew, and gives a maker of its games. */
export function loadGames(
  program: Program,
  realm: Realm,
  { reach, build }: Pick<Target, "reach" | "build">,
): () => Game {
  const load = (): unknown => new Modules(program, realm, reach.unit).valueAt(reach);
  if (build === "module") return load as () => Game;
  const maker = load() as (new () => Game) & (() => Game);
  return build === "new" ? () => new maker() : () => maker();
}
