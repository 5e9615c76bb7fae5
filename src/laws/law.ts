import type { Arbitrary } from "fast-check";
import type { StageId } from "../bowling/stage-of";
import type { Game } from "./arbitraries";
import { finishedGame, type Question } from "./question";
import { SPECS, type Spec } from "./specs";

/** A property: something that holds for every value that an arbitrary can make. */
export interface Law {
  readonly name: string;
  readonly stage: StageId;
  readonly specs: readonly Spec[];
  /** Each question carries what its answer must be. */
  questions(spec: Spec): Arbitrary<Question>;
}

/** A law that says what its games are worth. */
interface Scoring {
  readonly stage: StageId;
  readonly for: Arbitrary<Game>;
  score(game: Game): number;
}

/** Any other law. It holds under every spec that has its stage, unless `under` says otherwise. */
interface Asking {
  readonly stage: StageId;
  readonly under?: readonly Spec[];
  ask(spec: Spec): Arbitrary<Question>;
}

export function law(name: string, parts: Scoring | Asking): Law {
  const { stage } = parts;
  if ("ask" in parts) return { name, stage, specs: parts.under ?? SPECS, questions: parts.ask };
  const questions = parts.for.map((game) => finishedGame(game.rolls, parts.score(game)));
  return { name, stage, specs: SPECS, questions: () => questions };
}
