import type { Program } from "../program";
import type { Candidate } from "./candidate";

const GAME_NAME = /game|bowling|scorer|card|board|sheet/i;

/** A frame often has `roll` and `score` too, and adds up open games just as well. */
export const isFrame = ({ names: [name] }: Pick<Candidate, "names">): boolean =>
  /frame/i.test(name) && !/game|scorer|card|board|sheet/i.test(name);

const isPlayable = ({ fit }: Candidate): boolean =>
  ["exact", "usual", "unusual"].includes(fit.kind);

/** Those that pass the test; or all, if none does. */
function prefer(candidates: Candidate[], test: (candidate: Candidate) => boolean): Candidate[] {
  const passing = candidates.filter(test);
  return passing.length > 0 ? passing : candidates;
}

function uses(whole: Candidate, part: Candidate, { units }: Program): boolean {
  const [wholeUnit, partUnit] = [whole.reach.unit, part.reach.unit];
  if (whole.names[0] !== part.names[0] && whole.mentions.includes(part.names[0])) return true;
  const links = Object.values(units[wholeUnit].links);
  return (
    wholeUnit !== partUnit && links.some((link) => link.to === "unit" && link.unit === partUnit)
  );
}

/** Of two playable things where one uses the other, the one that is not the game. */
function lesserOf(whole: Candidate, part: Candidate): Candidate {
  // A controller around a proper game is not the scorer.
  const wrapsTheGame =
    part.fit.kind === "exact" && whole.fit.kind !== "exact" && GAME_NAME.test(part.names[0]);
  return wrapsTheGame ? whole : part;
}

/**
 * The candidates that could be the scorer. Only names and structure count, never how much of the
 * spec one passes: an old draft may well be more right than the file that was meant.
 */
export function shortlist(all: readonly Candidate[], program: Program): Candidate[] {
  const playable = prefer(all.filter(isPlayable), ({ isReexport }) => !isReexport);
  const lesser = new Set<Candidate>();
  for (const whole of playable) {
    for (const part of playable) {
      if (whole !== part && uses(whole, part, program)) lesser.add(lesserOf(whole, part));
    }
  }
  let left = prefer(playable, (candidate) => !lesser.has(candidate));
  left = prefer(left, ({ fit }) => fit.kind === "exact");
  left = prefer(left, ({ fit }) => fit.kind === "usual");
  left = prefer(left, ({ build }) => build !== "module");
  const exporting = left
    .filter(({ reach }) => reach.from === "exports")
    .map(({ reach }) => reach.unit);
  return left.filter(({ reach }) => reach.from === "exports" || !exporting.includes(reach.unit));
}
