// Nothing here can be given a game: the true reason, and what to do.
import {
  Unloadable,
  advise,
  describePlace,
  didYouMean,
  type Advice,
  type Place,
} from "../../attempt/errors";
import { SHAPES } from "../../attempt/kata-json";
import { scoreOf } from "../../bowling/reference";
import { listed } from "../../words";
import { writerFor, type Clues } from "../choose/clues";
import type { Sample } from "../choose/samples";
import { namesOf, requiredBy, type Candidate, type Member } from "../members";
import { flagsFor } from "../notation/named";
import type { Answer } from "../trial";
import type { Way } from "../way";
import { callsInWords } from "../words/describe";
import { ADAPTERS, answerInWords, flags, labelOf, memberFlags } from "./phrases";

const placeOf = (answer: Answer): Place | undefined =>
  typeof answer === "object" && answer.kind === "thrown" ? answer.place : undefined;

export function hiddenMethod({ name, hiddenAt }: Member, candidate: Candidate): Unloadable {
  const assignment = hiddenAt?.text ? `\`${hiddenAt.text.trim()}\`` : `A field called ${name}`;
  return new Unloadable(
    `${assignment} at ${describePlace(hiddenAt!)} hides the method ${name}() of ${candidate.name}, so that can't be called.`,
    [advise("Give the field another name.")],
    hiddenAt,
  );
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
