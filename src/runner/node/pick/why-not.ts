import { Unloadable, advise, didYouMean, type Advice } from "../../errors";
import type { Choices } from "../../find/kata-json";
import type { Pair, Program } from "../program";
import { adapterAdvice, type Adaptee } from "./adapters";
import type { Candidate, Fit, Survey } from "./candidate";

const MOST_LISTED = 8;
const flags = (...words: string[]): Advice => ({ kind: "flags", flags: words });
const pairFlags = ({ roll, score }: Pair): string[] => ["--roll", roll, "--score", score];
const fileOf = ({ reach }: Candidate, program: Program): string => program.units[reach.unit].path;
const label = (candidate: Candidate, program: Program): string =>
  `${candidate.names[0]} in ${fileOf(candidate, program)}`;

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
  const listed = candidates.slice(0, MOST_LISTED);
  const choices = listed.map((each) => `${label(each, program)} (${settling(each).join(" ")})`);
  const more =
    candidates.length > listed.length ? `, and ${candidates.length - listed.length} more` : "";
  return new Unloadable(`There is more than one scorer here: ${choices.join(", ")}${more}.`, [
    advise("Choose one:"),
    ...listed.map((each) => flags(...settling(each))),
    ...(folders.size > 1
      ? [advise("Or, if each folder is an attempt of its own:"), flags("--each")]
      : []),
  ]);
}

/** The candidate adds up games, but under names that are not for us to choose. */
export function unclearNames(candidate: Candidate, program: Program): Unloadable {
  const pairs = candidate.fit.pairs.slice(0, MOST_LISTED);
  const ways = pairs.map((pair) => pairFlags(pair).join(" ")).join(", or ");
  return new Unloadable(
    `${label(candidate, program)} does not have both roll() and score(), but adds up a game with ${ways}.`,
    [
      advise(
        `${pairs.length > 1 ? "Choose the pair that you mean" : "If those are the ones, run this"}. If balls go in another way, see the adapters in docs/loading.md.`,
      ),
      ...pairs.map((pair) => flags(...pairFlags(pair))),
    ],
  );
}

function adaptee(name: string, unit: number, program: Program, isDefault: boolean): Adaptee {
  const { path, kind } = program.units[unit];
  if (kind === "script") return { name };
  const local = name === "default" ? "Original" : name;
  return {
    name: local,
    importLine: `import ${isDefault ? local : `{ ${local} }`} from ${JSON.stringify(`./${path}`)};`,
  };
}

function otherInterface(candidate: Candidate, program: Program): Unloadable {
  const { fit, names, reach, methods } = candidate;
  const [pair] = fit.pairs;
  const subject = label(candidate, program);
  const isField =
    pair?.score !== undefined &&
    candidate.members.includes(pair.score) &&
    !methods.includes(pair.score);
  const original = {
    isField,
    ...adaptee(names[0], reach.unit, program, names.includes("default")),
    ...pair,
  };
  switch (fit.kind) {
    case "takes-frames":
      return new Unloadable(
        `${subject} takes a frame at a time, so it needs an adapter that takes a ball at a time.`,
        adapterAdvice("frames", original),
      );
    case "immutable":
      return new Unloadable(
        `${subject} returns a new game from each ball, so it needs an adapter that keeps the latest.`,
        adapterAdvice("immutable", original),
      );
    case "rolls-itself":
      return new Unloadable(
        `${subject} picks its pins at random, so it can't be given a game to score.`,
        [advise("Let roll(pins) take the number of pins felled.")],
      );
    case "needs-arguments":
      return new Unloadable(
        pair
          ? `${subject} adds up no game when made with no arguments. If its constructor needs arguments, or a game must be started, it needs an adapter.`
          : `The constructor of ${subject} needs arguments, so it needs an adapter that supplies them.`,
        pair
          ? [
              ...adapterAdvice("arguments", original),
              advise("Or, to check it just as it is:"),
              flags(...pairFlags(pair)),
            ]
          : adapterAdvice("whole-game-class", {
              ...original,
              score: methods.find((name) => /score|total/i.test(name)),
            }),
      );
    default:
      return new Unloadable(
        `In ${subject}, ${pairFlags(pair).join(" ")} does not add up a game of open frames, so those may not be the right names.`,
        [advise("To check those two all the same, run:"), flags(...pairFlags(pair))],
      );
  }
}

function missingMember(
  candidate: Candidate,
  { roll = "roll", score = "score" }: Choices,
  program: Program,
): Unloadable {
  const { members } = candidate;
  const missing = [roll, score].filter((name) => !members.includes(name));
  // "spare" is two letters from "score", and never a slip for it.
  const others = members.filter((name) => ![roll, score, "spare"].includes(name));
  const guesses = missing.map((name) => didYouMean(name, others)).join("");
  const has = members.length > 0 ? `It has: ${members.slice(0, 20).join(", ")}. ` : "";
  const lacks = (missing.length > 0 ? missing : [roll]).map((name) => `${name}()`).join(" and no ");
  return new Unloadable(`${label(candidate, program)} has no ${lacks}.${guesses}`, [
    advise(
      `${has}A scorer has roll(pins) and score(). Name other methods with --roll and --score; ` +
        "for another interface, see the adapters in docs/loading.md.",
    ),
  ]);
}

const TELLING: readonly Fit["kind"][] = [
  "immutable",
  "takes-frames",
  "rolls-itself",
  "needs-arguments",
  "no-sum",
];

/** Why nothing here can be played, from the candidate that comes closest. */
export function noScorer(
  candidates: readonly Candidate[],
  surveys: readonly Survey[],
  choices: Choices,
  program: Program,
): Unloadable {
  const names = surveys.flatMap((survey) => survey.names);
  if (choices.export && !names.includes(choices.export) && candidates.length === 0) {
    const found = names.length > 0 ? `Found: ${[...new Set(names)].slice(0, 12).join(", ")}.` : "";
    return new Unloadable(
      `Nothing here is called "${choices.export}".${didYouMean(choices.export, names)}`,
      [advise(`${found} The name comes from --export, or from "export" in kata.json.`.trim())],
    );
  }
  const isGameLike = ({ names: [name] }: Candidate): number =>
    Number(/game|bowling|scor/i.test(name));
  const classes = candidates
    .filter(({ build, methods }) => build === "new" || (build === "call" && methods.length > 0))
    .sort((a, b) => isGameLike(b) - isGameLike(a));
  const telling = classes.find(({ fit }) => TELLING.includes(fit.kind));
  if (telling) return otherInterface(telling, program);

  const isScoring = (name: string): boolean =>
    /^[a-z]/.test(name) && /score|total|calc|bowl/i.test(name);
  const survey = surveys.find((each) => each.names.some(isScoring));
  if (survey && !classes.some(isGameLike)) {
    const name = survey.names.find(isScoring)!;
    return new Unloadable(
      `There is no scorer with roll() and score() here. If ${name}() in ${program.units[survey.unit].path} scores a whole game, it needs an adapter.`,
      adapterAdvice("whole-game", adaptee(name, survey.unit, program, survey.defaultName === name)),
    );
  }
  if (classes.length > 0) return missingMember(classes[0], choices, program);
  const files = surveys.map(({ unit }) => program.units[unit]);
  const where =
    files
      .slice(0, 3)
      .map(({ path }) => path)
      .join(", ") + (files.length > 3 ? "…" : "");
  const isEmpty = files.length === 1 && files[0].code.trim() === "";
  return new Unloadable(
    isEmpty ? `${where} is empty: it has no code to run.` : `There is no scorer in ${where}.`,
    [
      advise(
        "A scorer is a class, constructor or factory whose objects have roll(pins) and score().",
      ),
    ],
  );
}
