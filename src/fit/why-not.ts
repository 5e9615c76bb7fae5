// Why no scorer is checked: the true reason, and a command that settles it.
import {
  Unloadable,
  advise,
  describePlace,
  didYouMean,
  type Advice,
  type Place,
} from "../attempt/errors";
import { SHAPES } from "../attempt/kata-json";
import { scoreOf } from "../bowling/reference";
import { listed } from "../words";
import { writerFor, type Clues } from "./choose/clues";
import type { Sample } from "./choose/samples";
import { namesOf, requiredBy, type BrokenFile, type Candidate, type Member } from "./members";
import { flagsFor } from "./notation/named";
import { distinct } from "./ranking";
import type { Answer } from "./trial";
import type { Way } from "./way";
import type { CodeWriter } from "./words/code";
import { callsInWords, notationInWords } from "./words/describe";
import type { Choice } from "./choose/ways";

const MOST_LISTED = 8;
const ADAPTERS = advise(
  "If it takes a game in some other way, add an adapter: see docs/loading.md.",
);

const flags = (...words: string[]): Advice => ({ kind: "flags", flags: words });

export const labelOf = ({ name, file }: Candidate): string =>
  `${name === "default" ? "The default export" : name} in ${file}`;

const memberFlags = ({ roll, score }: Way): string[] => [
  ...(roll ? ["--roll", roll] : []),
  ...(score ? ["--score", score] : []),
];

function answerInWords(answer: Answer): string {
  if (typeof answer === "number") return `gave ${answer}`;
  if (answer.kind === "value") return `gave ${answer.text}`;
  if (answer.kind === "stopped") return "did not finish";
  return `threw${answer.place ? ` at ${describePlace(answer.place)}` : ""} (${answer.text})`;
}

const placeOf = (answer: Answer): Place | undefined =>
  typeof answer === "object" && answer.kind === "thrown" ? answer.place : undefined;

/** The calls of some games, each with what came back. */
function shown(games: readonly Sample[], writer: CodeWriter): Advice {
  const lines = games.map(
    ({ plan, answer }) => `${writer.sequence(plan)}\n  ${answerInWords(answer)}`,
  );
  return { kind: "code", code: lines.join("\n") };
}

export function severalScorers(candidates: readonly Candidate[]): Unloadable {
  const settling = (candidate: Candidate): string[] => {
    const others = candidates.filter((other) => other !== candidate);
    const [byName, byFile] = [
      ["--export", candidate.name],
      ["--entry", candidate.file],
    ];
    if (!others.some((other) => namesOf(other).includes(candidate.name))) return byName;
    return others.some(({ file }) => file === candidate.file) ? [...byFile, ...byName] : byFile;
  };
  const folders = new Set(candidates.flatMap(({ file }) => /^[^/]+\//.exec(file) ?? []));
  const listing = candidates.slice(0, MOST_LISTED);
  const choices = listing.map((each) => `${labelOf(each)} (${settling(each).join(" ")})`);
  const more =
    candidates.length > MOST_LISTED ? `, and ${candidates.length - MOST_LISTED} more` : "";
  return new Unloadable(`There is more than one scorer here: ${choices.join(", ")}${more}.`, [
    advise("Choose one:"),
    ...listing.map((each) => flags(...settling(each))),
    ...(folders.size > 1
      ? [advise("Or, if each folder is an attempt of its own:"), flags("--each")]
      : []),
  ]);
}

export function severalWays(ways: readonly Way[], candidate: Candidate): Unloadable {
  const hasOneShape = distinct(ways, (way) => flagsFor(way.notation).join()).length === 1;
  const settling = ways
    .slice(0, MOST_LISTED)
    .map((way) => [...memberFlags(way), ...(hasOneShape ? [] : flagsFor(way.notation))]);
  const choices = settling.map((words) => words.join(" ")).join(", or ");
  return new Unloadable(
    `${labelOf(candidate)} can be called in more than one way, and they give different scores: with ${choices}.`,
    [advise("Choose the one that you mean:"), ...settling.map((words) => flags(...words))],
  );
}

export function hiddenMethod({ name, hiddenAt }: Member, candidate: Candidate): Unloadable {
  const assignment = hiddenAt?.text ? `\`${hiddenAt.text.trim()}\`` : `A field called ${name}`;
  return new Unloadable(
    `${assignment} at ${describePlace(hiddenAt!)} hides the method ${name}() of ${candidate.name}, so that can't be called.`,
    [advise("Give the field another name.")],
    hiddenAt,
  );
}

export function otherNotation(
  { way: ours, watchedUses, matches }: Choice,
  failure: Sample,
  other: Way,
  success: Sample,
  writer: CodeWriter,
): Unloadable {
  return new Unloadable(
    `${labelOf(writer.candidate)} fails in the usual notation, and is right on every sample game in another. ${watchedUses.length > 0 && matches === 0 ? "Its tests write a game in neither way." : "No test shows which is meant."}`,
    [
      advise(`The rules give ${scoreOf(failure.rolls)} for this game:`),
      shown([failure, success], writer),
      advise(`To check it ${notationInWords(other.notation!, writer)}`),
      flags(...flagsFor(other.notation)),
      advise("To hold it to the usual notation:"),
      flags(...flagsFor(ours.notation)),
    ],
  );
}

const anyway = (way: Way): Advice[] => [
  advise("To check it in the harness's way all the same:"),
  flags(...memberFlags(way), ...flagsFor(way.notation)),
];

export function unlikeItsTests(
  way: Way,
  theirs: Sample,
  ours: Sample,
  writer: CodeWriter,
): Unloadable {
  return new Unloadable(
    `${labelOf(writer.candidate)} answers one game in two ways: as its tests call it, and as the harness would. So the harness does not know how to call it.`,
    [shown([theirs, ours], writer), ADAPTERS, ...anyway(way)],
  );
}

/** @param why completes "It failed a sample game, but …" */
export function mayBeOurMistake(
  way: Way,
  failure: Sample,
  why: string,
  writer: CodeWriter,
): Unloadable {
  return new Unloadable(
    `${labelOf(writer.candidate)} may need to be called in a way that the harness does not know: ${why}.`,
    [
      advise(`The rules give ${scoreOf(failure.rolls)} for this game:`),
      shown([failure], writer),
      ADAPTERS,
      ...anyway(way),
    ],
  );
}

export function brokenButMeant({ error }: BrokenFile, instead: Candidate): Error {
  if (!(error instanceof Unloadable)) return error;
  const otherwise = [
    advise(`To check ${labelOf(instead)} instead:`),
    flags("--entry", instead.file),
  ];
  return new Unloadable(error.message, [...error.advice, ...otherwise], error.place);
}

/** A member that was asked for, or is usual, and is missing where there is one much like it. */
function missingMember(candidate: Candidate, { asked }: Clues): string | undefined {
  const { roll = "roll", score = "score" } = asked;
  const members = candidate.members.filter((it) => !it.isPrivate).map(({ name }) => name);
  // "spare" is two letters from "score", and never a slip for it.
  const others = members.filter((name) => ![roll, score, "spare"].includes(name));
  const isAsked = (name: string): boolean => name === asked.roll || name === asked.score;
  const missing = [roll, score]
    .filter((name) => ![...members, ...namesOf(candidate)].includes(name))
    .find((name) => isAsked(name) || didYouMean(name, others));
  return missing && `has no ${missing}().${didYouMean(missing, others)}`;
}

function howToInsist(way: Way, candidate: Candidate, { asked }: Clues): Advice[] {
  if (way.roll && requiredBy(candidate).length > 0)
    return [
      advise("If the trouble is what its constructor was given, give those parameters defaults."),
    ];
  if (asked.shape) return [];
  if (!way.notation)
    return [
      advise("If it takes a ball at a time and is not finished yet, check it all the same:"),
      flags(...memberFlags(way), ...flagsFor(undefined)),
    ];
  return [
    advise(`If it is not finished yet, say which shape it takes (${listed(SHAPES, "or")}), as in:`),
    flags(...memberFlags(way), ...flagsFor(way.notation)),
  ];
}

/** No way to call it adds up a game. That says nothing of its arithmetic, so neither does this. */
export function notUnderstood(
  candidate: Candidate,
  closest: { way: Way; played: Sample } | undefined,
  helpers: readonly Candidate[],
  clues: Clues,
): Unloadable {
  const subject = labelOf(candidate);
  const names = candidate.members.filter((it) => !it.isPrivate).map(({ name }) => name);
  const has = names.length > 0 ? [advise(`It has: ${names.slice(0, 20).join(", ")}.`)] : [];
  const missing = missingMember(candidate, clues);
  if (missing && !closest?.way.scoreIsMethod) return new Unloadable(`${subject} ${missing}`, has);
  if (!closest)
    return new Unloadable(
      `${subject} could not be given a game: nothing in it both takes balls and gives a total.`,
      [...has, ADAPTERS],
    );
  const { way, played } = closest;
  const instead = helpers
    .slice(0, 1)
    .flatMap(({ name }) => [advise(`To check only its helper ${name}:`), flags("--export", name)]);
  const calls = callsInWords(way, writerFor(candidate, clues));
  return new Unloadable(
    `${subject} could not be given a game. No way of calling it gave the sum of ten open frames, ${scoreOf(played.rolls)}. The likeliest, ${calls}, ${answerInWords(played.answer)}.`,
    [...has, ...howToInsist(way, candidate, clues), ...instead, ADAPTERS],
    placeOf(played.answer),
  );
}

export const picksAtRandom = (candidate: Candidate): Unloadable =>
  new Unloadable(
    `${labelOf(candidate)} picks its pins at random, so it can't be given a game to score.`,
    [advise("Let roll(pins) take the number of pins felled.")],
  );

export function noScorer({ asked, inventory }: Clues): Unloadable {
  const { candidates, sources, passedOver = [] } = inventory;
  if (asked.export) {
    const names = [
      ...new Set(candidates.filter((it) => it.kind !== "module").map((it) => it.name)),
    ];
    const found = names.length > 0 ? `Found: ${names.slice(0, 12).join(", ")}. ` : "";
    return new Unloadable(
      `Nothing here is called "${asked.export}".${didYouMean(asked.export, names)}`,
      [advise(`${found}The name comes from --export, or from "export" in kata.json.`)],
    );
  }
  const files = sources.map(({ file }) => file);
  const where = files.slice(0, 3).join(", ") + (files.length > 3 ? "…" : "");
  const isEmpty = sources.length === 1 && sources[0].text.trim() === "";
  return new Unloadable(
    isEmpty ? `${where} is empty: it has no code to run.` : `There is no scorer in ${where}.`,
    [
      advise(
        "A scorer is a class whose objects have roll(pins) and score(), or a function of a whole game.",
      ),
      ...passedOver.map(advise),
    ],
  );
}
