import { scoreOf } from "../reference";
import { stateAfter } from "../rules";
import { withDashesAsSeparators, withShortDashes } from "./dashes";
import { readWords } from "./numbers-or-marks";
import { readPadded } from "./padded";
import type { Doubt, ReadGame } from "./reading";
import { tidy } from "./tidy";
import { splitWords } from "./words";

/** In characters. The wordiest real game, nested JSON with indents, takes about 300. */
export const LONGEST_TEXT = 1000;

/** Of two readings, the only legal one, or else the only finished one. Two alike are ambiguous. */
function oneOf(doubt: Doubt, usual: ReadGame, unusual: ReadGame): ReadGame {
  if (unusual.kind !== "game") return usual;
  if (usual.kind !== "game") return { ...unusual, choice: { doubt } };
  const [usualIsOver, unusualIsOver] = [usual, unusual].map(({ rolls }) => stateAfter(rolls).over);
  if (usualIsOver === unusualIsOver)
    return { kind: "ambiguous", doubt, games: [usual.rolls, unusual.rolls] };
  const [taken, other] = usualIsOver ? [usual, unusual] : [unusual, usual];
  return { ...taken, choice: { doubt, other: other.rolls } };
}

/** Reads ball by ball, with an eye to what the padded form would give. */
function readUnpadded(text: string): ReadGame {
  const written = splitWords(text);
  if (written.kind !== "words") return written;
  const [reading, padded] = [readWords(written), readPadded(written)];
  if (padded.kind !== "game") return reading;
  if (reading.kind !== "game")
    return { kind: "only-padded", rolls: padded.rolls, otherwise: reading };
  if (scoreOf(reading.rolls) === scoreOf(padded.rolls)) return reading;
  return { ...reading, choice: { doubt: "padding", other: padded.rolls } };
}

function readDashed(text: string): ReadGame {
  const asMisses = readUnpadded(text);
  const separated = withDashesAsSeparators(text);
  if (separated === undefined) return asMisses;
  const asSeparators = readUnpadded(separated);
  // Where both fail, the shape of the text says which was meant.
  if (asMisses.kind !== "game" && asSeparators.kind !== "game") return asSeparators;
  return oneOf("dashes", asMisses, asSeparators);
}

/** A game as someone wrote it, finished or not; or why it can't be read. It never throws. */
export function readGame(text: string, form: "any" | "padded" = "any"): ReadGame {
  if (text.length > LONGEST_TEXT) return { kind: "too-long" };
  const [oneMiss, twoMisses] = withShortDashes(tidy(text));
  if (form === "padded") {
    const written = splitWords(oneMiss);
    return written.kind === "words" ? readPadded(written) : written;
  }
  const reading = readDashed(oneMiss);
  return oneMiss === twoMisses ? reading : oneOf("long-dash", reading, readDashed(twoMisses));
}
