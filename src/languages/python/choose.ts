// Which of the classes that survey.py found is the scorer. How much of the spec one passes never counts.
import { listed } from "../../words";
import { Unloadable, advise, type Advice } from "../../attempt/errors";
import type { Choices } from "../../attempt/kata-json";

/** One way to play a class: a `Reading` of scorer.py. */
export interface Reading {
  /** What the constructor is given. */
  readonly arguments: Readonly<Record<string, unknown>>;
  readonly roll: string;
  readonly score: string;
  readonly first: string | null;
  readonly immutable: boolean;
}

export interface Candidate {
  readonly file: string;
  /** Empty where a module's own functions take the balls. */
  readonly name: string;
  /** Every name in its source. */
  readonly mentions: readonly string[];
  /** None, if it can't be played. */
  readonly readings: readonly Reading[];
  readonly addsUp: boolean;
}

export const nameOf = ({ name }: Candidate): string => name || "the module";

/** As Python: `Game(name="Ann")`. */
export function constructionOf({ name, readings }: Candidate): string {
  const given = Object.entries(readings[0].arguments);
  return `${name}(${given.map(([key, value]) => `${key}=${JSON.stringify(value)}`).join(", ")})`;
}

const describe = (candidate: Candidate): string => `${nameOf(candidate)} in ${candidate.file}`;
const isGame = ({ name }: Candidate): boolean => /game|^bowling$/i.test(name);
const isFrame = ({ name }: Candidate): boolean => /frame$|^(roll|ball|throw)$/i.test(name);

/** Of two where one uses the other, the part gives way, unless it is the game and the other is not. */
function givesWay(candidate: Candidate, other: Candidate): boolean {
  if (candidate.name === other.name) return false;
  const isInnerGame = (part: Candidate, whole: Candidate): boolean =>
    isGame(part) && part.addsUp && !isGame(whole);
  return other.mentions.includes(candidate.name) && candidate.name !== ""
    ? !isInnerGame(candidate, other)
    : candidate.mentions.includes(other.name) && isInnerGame(other, candidate);
}

/** @param tests the text of the attempt's own tests */
export function shortlist(all: readonly Candidate[], tests: string, choices: Choices): Candidate[] {
  const playable = all.filter((it) => it.readings.length > 0 && (choices.export || !isFrame(it)));
  const imported = tests.match(/^\s*(from|import) .*/gm)?.flatMap((line) => line.split(/\W+/));
  const preferences: ((candidate: Candidate) => unknown)[] = [
    (candidate) => !playable.some((other) => givesWay(candidate, other)),
    ({ name }) => name,
    ({ file }) => imported?.includes(file.replace(/^.*\/|\.py$/g, "")),
    ({ readings: [{ roll, score }] }) => roll === "roll" && score === "score",
    isGame,
  ];
  return preferences.reduce((left, test) => (left.some(test) ? left.filter(test) : left), playable);
}

export const flagged = (flags: string[]): Advice => ({ kind: "flags", flags });

export const severalScorers = (rivals: readonly Candidate[]): Unloadable =>
  new Unloadable(`It holds several scorers: ${listed(rivals.slice(0, 6).map(describe))}.`, [
    advise("Say which one is meant:"),
    ...rivals
      .slice(0, 6)
      .map(({ file, name }) => flagged(["--entry", file, ...(name ? ["--export", name] : [])])),
    advise("If each file is someone's attempt, add --each."),
  ]);

export const severalReadings = (candidate: Candidate): Unloadable =>
  new Unloadable(`${describe(candidate)} can be played in several ways, which disagree.`, [
    advise("Say which one is meant:"),
    ...candidate.readings.map(({ roll, score }) => flagged(["--roll", roll, "--score", score])),
  ]);

export function noScorer(all: readonly Candidate[], choices: Choices): Unloadable {
  const through = `${choices.roll ?? "each method that takes one argument"}, and to read ${choices.score ?? "each member"} as the score`;
  const message =
    all.length > 0
      ? `No scorer was found. The harness tried to make ${listed(all.slice(0, 6).map(describe))}, to give a game's balls to ${through}. No way of doing that fits.`
      : `No scorer was found: there is no class${choices.export ? ` called ${choices.export}` : " that could take a ball"}.`;
  return new Unloadable(message, [
    advise(
      "Python is checked a ball at a time, through a class with roll(pins) and score(). If yours takes a whole game, marks or frames, or its constructor needs arguments, add a small class that hands it the balls: see docs/python.md.",
    ),
  ]);
}
