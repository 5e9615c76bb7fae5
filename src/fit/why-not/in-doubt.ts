// There is a scorer, but which is meant, or how it is called, is in doubt. Each gives a command that settles it.
import { Unloadable, advise, type Advice } from "../../attempt/errors";
import { scoreOf } from "../../bowling/reference";
import type { Sample } from "../choose/samples";
import type { Choice } from "../choose/ways";
import { namesOf, type BrokenFile, type Candidate } from "../members";
import { flagsFor } from "../notation/named";
import { distinct } from "../ranking";
import type { Way } from "../way";
import type { CodeWriter } from "../words/code";
import { notationInWords } from "../words/describe";
import { ADAPTERS, answerInWords, flags, labelOf, memberFlags } from "./phrases";

const MOST_LISTED = 8;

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
