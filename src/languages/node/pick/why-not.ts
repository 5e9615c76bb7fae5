import { listed } from "../../../words";
import { Unloadable, advise, didYouMean, type Advice } from "../../../attempt/errors";
import { SHAPES } from "../../../attempt/kata-json";
import { LARGEST_FILE_MB } from "../../../attempt/list-files";
import {
  isUsualRoll,
  isUsualScore,
  prefer,
  type Asked,
  type Candidate,
  type Survey,
} from "../candidate";
import type { Compiled } from "../compile/compile";
import type { Program } from "../program";
import type { Calls } from "../../../fit/calls";
import { isScoringName, type Fitted } from "./choose";

const MOST_LISTED = 8;
const TRIED =
  "It was tried a ball at a time, a frame at a time, and with a whole game as a list of balls, a list of frames and a line of marks.";
const ADAPTERS = advise(
  "If it takes a game in some other way, add an adapter: see docs/loading.md.",
);

const flags = (...words: string[]): Advice => ({ kind: "flags", flags: words });
const pairFlags = ({ roll, score }: Pick<Calls, "roll" | "score">): string[] => [
  ...(roll ? ["--roll", roll] : []),
  ...(score ? ["--score", score] : []),
];
const fileOf = ({ reach }: Candidate, program: Program): string => program.units[reach.unit].path;
const label = (candidate: Candidate, program: Program): string =>
  `${candidate.names[0] === "default" ? "The default export" : candidate.names[0]} in ${fileOf(candidate, program)}`;

export function severalScorers(candidates: readonly Candidate[], program: Program): Unloadable {
  const settling = (candidate: Candidate): string[] => {
    const others = candidates.filter((other) => other !== candidate);
    const byName = ["--export", candidate.names[0]];
    const byFile = ["--entry", fileOf(candidate, program)];
    if (!others.some(({ names }) => names.includes(candidate.names[0]))) return byName;
    return others.some(({ reach }) => reach.unit === candidate.reach.unit)
      ? [...byFile, ...byName]
      : byFile;
  };
  const folders = new Set(
    candidates.flatMap((each) => /^[^/]+\//.exec(fileOf(each, program)) ?? []),
  );
  const shown = candidates.slice(0, MOST_LISTED);
  const choices = shown.map((each) => `${label(each, program)} (${settling(each).join(" ")})`);
  const more =
    candidates.length > shown.length ? `, and ${candidates.length - shown.length} more` : "";
  return new Unloadable(`There is more than one scorer here: ${choices.join(", ")}${more}.`, [
    advise("Choose one:"),
    ...shown.map((each) => flags(...settling(each))),
    ...(folders.size > 1
      ? [advise("Or, if each folder is an attempt of its own:"), flags("--each")]
      : []),
  ]);
}

/** The candidate adds up open games in several ways, which differ on other games. */
export function unclearNames(candidate: Fitted, program: Program): Unloadable {
  const pairs = candidate.readings.slice(0, MOST_LISTED).map(({ calls }) => pairFlags(calls));
  const ways = pairs.map((pair) => pair.join(" ")).join(", or ");
  return new Unloadable(
    `${label(candidate, program)} adds up a game in more than one way: with ${ways}.`,
    [advise("Choose the one that you mean:"), ...pairs.map((pair) => flags(...pair))],
  );
}

/** A name that is missing where there is one much like it. */
function slipIn(
  { members }: Candidate,
  { roll = "roll", score = "score" }: Asked,
): string | undefined {
  // "spare" is two letters from "score", and never a slip for it.
  const others = members.filter((name) => ![roll, score, "spare"].includes(name));
  const missing = [roll, score].find((name) => !members.includes(name) && didYouMean(name, others));
  return missing && `has no ${missing}().${didYouMean(missing, others)}`;
}

/** No way to call it adds up a game. That says nothing of its arithmetic, so neither does this. */
export function misfit(candidate: Candidate, asked: Asked, program: Program): Unloadable {
  const { looks, members, methods, build, names } = candidate;
  const subject = label(candidate, program);
  if (looks === "random") {
    return new Unloadable(
      `${subject} picks its pins at random, so it can't be given a game to score.`,
      [advise("Let roll(pins) take the number of pins felled.")],
    );
  }
  const unknown = [asked.roll, asked.score].find(
    (name) => name && ![...members, ...names].includes(name),
  );
  const has = members.length > 0 ? [advise(`It has: ${members.slice(0, 20).join(", ")}.`)] : [];
  if (unknown)
    return new Unloadable(`${subject} has no ${unknown}().${didYouMean(unknown, members)}`, has);

  const roll =
    asked.roll ??
    (looks
      ? "roll"
      : prefer(methods.filter(isUsualRoll), (name) => /roll|bowl|throw/i.test(name)).at(0));
  const score = asked.score ?? (looks ? "score" : members.find(isUsualScore));
  const slip = roll && score ? undefined : slipIn(candidate, asked);
  if (slip) return new Unloadable(`${subject} ${slip}`, has);

  const anyway = [];
  if (roll && score && !asked.shape)
    anyway.push(
      advise("If it takes a ball at a time and is not finished yet, check it all the same:"),
      flags(...pairFlags({ roll, score })),
    );
  else if (!asked.shape && (score || build === "call"))
    anyway.push(
      advise(
        `If it is not finished yet, check it all the same with --shape and one of ${listed(SHAPES, "or")}.`,
      ),
    );
  const tried = asked.shape ? `It was tried only as "${asked.shape}".` : TRIED;
  return new Unloadable(
    `${subject} could not be given a game. ${tried} Each time it failed to give the sum of ten open frames.`,
    [...has, ...anyway, ADAPTERS],
  );
}

function likeness(candidate: Candidate): number {
  const { looks, build, members } = candidate;
  const hasMembers = members.some(isUsualRoll) && members.some(isUsualScore);
  if (build === "module") return looks || hasMembers ? 2 : 0;
  const isNamed = isScoringName(candidate);
  const isGame = /game|bowling/i.test(candidate.names[0]);
  return [looks, looks, hasMembers, isNamed, isGame, build === "new"].filter(Boolean).length;
}

/** Why nothing here can be played, from the candidate that comes closest. */
export function noScorer(
  candidates: readonly Candidate[],
  surveys: readonly Survey[],
  asked: Asked,
  { program, passedOver }: Compiled,
): Unloadable {
  const names = surveys.flatMap((survey) => survey.names);
  if (asked.export && !names.includes(asked.export) && candidates.length === 0) {
    const found = names.length > 0 ? `Found: ${[...new Set(names)].slice(0, 12).join(", ")}.` : "";
    return new Unloadable(
      `Nothing here is called "${asked.export}".${didYouMean(asked.export, names)}`,
      [advise(`${found} The name comes from --export, or from "export" in kata.json.`.trim())],
    );
  }
  const [closest] = candidates
    .filter((candidate) => asked.export || likeness(candidate) > 0)
    .sort((a, b) => likeness(b) - likeness(a));
  if (closest) return misfit(closest, asked, program);

  const files = surveys.map(({ unit }) => program.units[unit]);
  const few = (paths: readonly string[]): string =>
    paths.slice(0, 3).join(", ") + (paths.length > 3 ? "…" : "");
  const where = few(files.map(({ path }) => path));
  const isEmpty = files.length === 1 && files[0].code.trim() === "";
  const libraries = `Passed over, as a library or larger than ${LARGEST_FILE_MB} MB: ${few(passedOver)}.`;
  return new Unloadable(
    isEmpty ? `${where} is empty: it has no code to run.` : `There is no scorer in ${where}.`,
    [
      advise(
        "A scorer is a class whose objects have roll(pins) and score(), or a function of a whole game.",
      ),
      ...(passedOver.length > 0 ? [advise(libraries)] : []),
    ],
  );
}
