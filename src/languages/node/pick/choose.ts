// Which candidate is the scorer. Only names, structure and the attempt's own tests count, never how
// much of the spec one passes: an old draft may well be more right than the file that was meant.
import { isUsualRoll, prefer, type Candidate, type Reading } from "../candidate";
import type { Program } from "../program";
import type { TestsUse } from "./own-tests";

/** A candidate, with the likeliest ways to call it. There are none if it adds nothing up. */
export interface Fitted extends Candidate {
  readonly readings: readonly Reading[];
}

const isGameName = ({ names: [name] }: Candidate): boolean =>
  /game|bowling|scorer|card|board|sheet/i.test(name);

export const isScoringName = ({ names: [name] }: Candidate): boolean =>
  /game|bowl|scor|card|sheet|total|calc|^default$/i.test(name) &&
  !/frame(?!s)|^(is|has|valid|parse|print|display|render)/i.test(name);

const isPlayable = ({ readings }: Fitted): boolean => readings.length > 0;

/** It is played through roll and score, or the names asked for. */
export const isExact = ({ looks, readings }: Fitted): boolean =>
  readings.length > 0 && (looks === "plain" || looks === "named");

function uses(whole: Candidate, part: Candidate, { units }: Program): boolean {
  const [wholeUnit, partUnit] = [whole.reach.unit, part.reach.unit];
  const [name] = part.names;
  const isInScope = wholeUnit === partUnit || units[partUnit].shares.includes(name);
  if (isInScope && whole.names[0] !== name && whole.mentions.includes(name)) return true;
  const links = Object.values(units[wholeUnit].links);
  return (
    wholeUnit !== partUnit && links.some((link) => link.to === "unit" && link.unit === partUnit)
  );
}

/** Beside something with roll and score, a candidate without them matters only as the game that it is part of. */
export function isWorthTrying(
  candidate: Candidate,
  named: readonly Fitted[],
  program: Program,
): boolean {
  const exact = named.filter(isExact);
  if (exact.length === 0) return true;
  return (
    candidate.build !== "module" &&
    !exact.some(isGameName) &&
    exact.some((part) => uses(candidate, part, program))
  );
}

/** Of two playable things where one uses the other, the one that is not the game. */
function lesserOf(whole: Fitted, part: Fitted): Fitted {
  // A controller around a proper game is not the scorer.
  const wrapsTheGame = isExact(part) && !isExact(whole) && isGameName(part);
  const takesBalls = ({ readings }: Fitted): boolean => !readings[0].calls.notation;
  return wrapsTheGame || (takesBalls(part) && !takesBalls(whole) && part.readings[0].paysBonus)
    ? whole
    : part;
}

/** `sum(list)` adds up open games too. It is a half-written scorer only if it is named and placed as one. */
function isMereSum(candidate: Fitted, all: readonly Fitted[], program: Program): boolean {
  const [reading] = candidate.readings;
  if (reading.paysBonus || (isExact(candidate) && !reading.calls.notation)) return false;
  if (reading.calls.notation && !isScoringName(candidate)) return true;
  const isPart = all.some(
    (whole) =>
      whole.build !== "module" &&
      isScoringName(whole) &&
      whole !== candidate &&
      uses(whole, candidate, program),
  );
  return isPart && !/game|bowl/i.test(candidate.names[0]);
}

function playableAmong(all: readonly Fitted[], program: Program, tests: TestsUse): Fitted[] {
  const scorers = all.filter((each) => isPlayable(each) && !isMereSum(each, all, program));
  const playable = prefer(scorers, ({ isReexport }) => !isReexport);
  const lesser = new Set<Fitted>();
  for (const whole of playable) {
    for (const part of playable) {
      if (whole !== part && uses(whole, part, program)) lesser.add(lesserOf(whole, part));
    }
  }
  let left = prefer(playable, (candidate) => !lesser.has(candidate));
  left = prefer(left, isExact);
  left = prefer(left, tests.candidate);
  left = prefer(left, ({ readings }) => !readings[0].calls.notation);
  left = prefer(left, ({ build }) => build !== "module");
  left = prefer(left, isScoringName);
  // A list of running totals is a by-product, beside a function that gives the total.
  left = prefer(left, ({ readings }) => !/^\d/.test(readings[0].calls.score ?? ""));
  const exporting = left
    .filter(({ reach }) => reach.from === "exports")
    .map(({ reach }) => reach.unit);
  return left.filter(({ reach }) => reach.from === "exports" || !exporting.includes(reach.unit));
}

/**
 * The candidates that could be the scorer. One that adds nothing up is among them if there is as
 * much reason to think that it was meant: it has the same name, or it alone is tested.
 */
export function shortlist(
  all: readonly Fitted[],
  program: Program,
  tests: TestsUse,
  isNamed: boolean,
): Fitted[] {
  const playable = playableAmong(all, program, tests);
  const [best] = playable;
  if (playable.length !== 1 || isExact(best) || isNamed || tests.candidate(best)) return playable;
  // To pass a private helper would say nothing of the export that calls it.
  const caller = all.find(
    (other) =>
      other.reach.from === "exports" &&
      other.build !== "module" &&
      other.reach.unit === best.reach.unit &&
      (isScoringName(other) || isUsualRoll(other.names[0])) &&
      uses(other, best, program),
  );
  if (caller && best.reach.from === "declared") return [caller];
  const others = all.filter(
    (other) =>
      !isPlayable(other) &&
      !other.isReexport &&
      other.build !== "module" &&
      other.reach.unit !== best.reach.unit &&
      !uses(best, other, program) &&
      !uses(other, best, program),
  );
  const tested = others.filter((other) => isScoringName(other) && tests.candidate(other));
  if (tested.length > 0) return tested.slice(0, 1);
  const twins = others.filter(({ names: [name] }) => name === best.names[0] && name !== "default");
  return [best, ...twins];
}
