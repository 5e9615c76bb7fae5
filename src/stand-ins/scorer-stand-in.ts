import { scoreOf } from "../bowling/reference";
import {
  START,
  advance,
  explainIllegality,
  isSettled,
  whyIllegal,
  type Illegality,
} from "../bowling/rules";
import type { Scorer } from "../bowling/scorer";
import { FAULTS } from "../faults/catalogue";
import { loadScorer, type Flaw } from "../faults/fault";
import type { Spec } from "../laws/specs";
import { RULES } from "../twists/twists";
import { ALSO_RIGHT, NONSENSE, RIGHT, type Swap } from "./swap";
import { twistScorer } from "./twist-stand-in";
import type { Recorder, Refuse } from "./usage";

/** The tests that come with Exercism's exercise ask for these very words. */
const EXERCISM_WORDING: Partial<Record<Illegality | "too-early", string>> = {
  negative: "Negative roll is invalid",
  "over-ten": "Pin count exceeds pins on the lane",
  "over-standing": "Pin count exceeds pins on the lane",
  "after-the-end": "Cannot roll after game is over",
  "too-early": "Score cannot be taken until the end of the game",
};

/** Right under the spec, and unlike the usual right scorer wherever the spec allows. */
const OTHERWISE_RIGHT: Record<Spec, Flaw> = {
  classic: {
    midGame: (rolls, state) => (isSettled(state) ? scoreOf(rolls) : NaN),
    acceptsIllegal: () => true,
  },
  strict: {},
  exercism: { acceptsIllegal: ({ illegality }) => illegality === "not-whole", keepsRefused: true },
};

let absurdities = 0;

/** By turns too low, too high and no number. Never the same twice, or two answers could agree. */
const absurdity = (): number => [-1000, 1000, NaN][++absurdities % 3] * absurdities;

export function flawOf(standIn: string, spec: Spec): Flaw {
  if (standIn === NONSENSE) return { total: absurdity };
  if (standIn === RIGHT) return {};
  return standIn === ALSO_RIGHT
    ? OTHERWISE_RIGHT[spec]
    : FAULTS.find(({ id }) => id === standIn)!.forms[0];
}

/** Notes what a test asks of a scorer, and above all where it asks what the spec leaves open. */
function recorded(scorer: Scorer, spec: Spec, recorder: Recorder, refuse: Refuse): Scorer {
  let [state, balls, hasRefused] = [START, 0, false];
  const given: number[] = [];
  const madeIn = recorder.example;
  let isRecorded = false;
  const record = (): void => {
    if (!isRecorded) recorder.played(given);
    isRecorded = true;
  };
  const wording = spec === "exercism" ? EXERCISM_WORDING : {};
  const note = (open: string | false): void => {
    recorder.usage.called = true;
    if (recorder.example && recorder.example !== madeIn) recorder.usage.sharesGame = true;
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
      given.push(Number(pins));
      if (illegality) record();
      try {
        scorer.roll(pins);
      } catch {
        record();
        recorder.refusedBall();
        hasRefused = true;
        refuse(why, illegality && wording[illegality]);
      }
      if (!illegality) [state, balls] = [advance(state, pins), balls + 1];
    },
    score(): number {
      const isOpen = spec === "classic" && !state.over && !isSettled(state);
      note(isOpen && "asks for the score before a frame and its bonus are complete");
      record();
      try {
        return recorder.scored(scorer.score());
      } catch {
        return refuse("there is no score until the game is over", wording["too-early"]);
      }
    },
  };
}

/** Makes games of a right or faulty scorer, which note what a test asks of them. */
export function scorersFor(
  { standIn, spec, twist }: Pick<Swap, "standIn" | "spec" | "twist">,
  recorder: Recorder,
  refuse: Refuse,
): () => Scorer {
  if (twist) return () => twistScorer(RULES[twist], standIn === ALSO_RIGHT, recorder, refuse);
  const newScorer = loadScorer(flawOf(standIn, spec), spec === "exercism");
  return () => recorded(newScorer(), spec, recorder, refuse);
}
