import { dirname, join, resolve } from "node:path";
import { Unloadable, advise, describePlace, didYouMean } from "../../attempt/errors";
import type { Choices } from "../../attempt/kata-json";
import { onlyForJavaScript } from "../locate";
import { relativeTo } from "../../attempt/layout";
import { statOf } from "../../attempt/list-files";
import {
  definesPythonScorer,
  glanceAt,
  mayHoldScorer,
  pythonFilesOf,
} from "../../attempt/other-files";
import { PACKAGE_ROOT } from "../package-root";
import type { Picked } from "../picked";
import type { Limits, Runner } from "../runner";
import { commandRunner } from "../process/process-runner";
import { placeIn, type Program } from "../process/program";
import { splitPlace } from "../process/requests";
import { flagged, nameOf, noScorer, severalReadings, severalScorers, shortlist } from "./choose";
import { constructionOf, type Candidate } from "./choose";
import { findPython } from "./find-python";
import { surveyor, type Survey } from "./surveys";
import { usageOf } from "./usage";

const DRIVER = join(PACKAGE_ROOT, "src", "languages", "python", "driver.py");
/** -B writes no __pycache__. */
const ARGS = ["-B", "-X", "utf8", "-W", "ignore", DRIVER];
const MEGABYTES = 320;

function loadError(file: string, threw: string, program: Program): Unloadable {
  const { text, place = { file } } = splitPlace(threw, (at) => placeIn(program, at));
  const where = describePlace(place);
  if (/null bytes|codec can't decode|Non-UTF-8/.test(text))
    return new Unloadable(`Python can't read ${place.file}: save it as UTF-8. (${text})`);
  if (/^(Syntax|Indentation|Tab)Error/.test(text))
    return new Unloadable(`${where} does not compile: ${text}`, [], place);
  const advice = text.startsWith("ModuleNotFoundError")
    ? `If that is a package, install it for ${program.command}, or activate the environment that has it.`
    : "Code at the top level of a file runs when the file is loaded. Mend it, or move it to a test.";
  return new Unloadable(`Loading it threw at ${where}: ${text}`, [advise(advice)], place);
}

/**
 * The files to look in, the likelier group first. Importing a file runs it, so a script with no
 * class and no scoring function is never touched.
 */
function groupsAmong(sources: readonly string[]): string[][] {
  const likely = sources.filter((file) => definesPythonScorer(glanceAt(file)));
  return [likely, sources.filter((file) => !likely.includes(file) && mayHoldScorer(file))];
}

async function pick(
  groups: readonly string[][],
  tests: string,
  choices: Choices,
  program: Program,
): Promise<{ best: Candidate; notes: string[] }> {
  const surveys = new Map<string, Survey>();
  const candidates = (): Candidate[] => [...surveys.values()].flatMap((it) => it.candidates);
  const { survey, close } = surveyor(program, choices);
  try {
    for (const group of groups) {
      for (const file of group.map((path) => relativeTo(program.folder, path)))
        surveys.set(file, await survey(file));
      if (shortlist(candidates(), tests, choices).length > 0) break;
    }
  } finally {
    close();
  }
  const [best, ...rivals] = shortlist(candidates(), tests, choices);

  // A broken file may be the very one that was meant: judging what is left would mislead.
  for (const [file, { threw }] of surveys) {
    if (!threw) continue;
    const error = loadError(file, threw, program);
    if (!best) throw error;
    const text = glanceAt(join(program.folder, file));
    if (choices.export || !/^\s+def roll\(/m.test(text) || !/^\s+def \w*score/m.test(text))
      continue;
    const instead = [advise(`To check ${best.file} instead:`), flagged(["--entry", best.file])];
    throw new Unloadable(error.message, [...error.advice, ...instead], error.place);
  }
  if (!best) throw noScorer(candidates(), choices);
  if (rivals.length > 0) throw severalScorers([best, ...rivals]);
  if (best.readings.length > 1) throw severalReadings(best);
  const notes = Object.entries(surveys.get(best.file)!.passedOver ?? {}).map(
    ([file, line]) =>
      `The code at ${file}:${line} wants input or arguments, exits, or needs a window or a test runner. It was passed over, with the loops and calls below it.`,
  );
  return { best, notes };
}

function pickedFrom(best: Candidate): Picked {
  const [{ roll, score, first, immutable }] = best.readings;
  const hasArguments = Object.keys(best.readings[0].arguments).length > 0;
  const ways = [
    ...(hasArguments ? [`made as ${constructionOf(best)}`] : []),
    ...(immutable ? ["with each ball given to the game that the last one returned"] : []),
    ...(first ? [`with ${first}() called before ${score} is read`] : []),
  ];
  const how = ways.length > 0 ? [`through ${roll} and ${score}`, ...ways].join(", ") : undefined;
  return { file: best.file, name: nameOf(best), roll, score, ...(how && { how }) };
}

/**
 * Finds the scorer among an attempt's Python files, and starts our driver on it.
 * @throws Unloadable or Stopped
 */
export async function openPython(
  absolute: string,
  choices: Choices,
  limits: Limits,
  timeUp: AbortSignal,
): Promise<Runner> {
  if (choices.shape) throw new Unloadable(onlyForJavaScript("Choosing a shape"));
  const isFile = statOf(absolute)?.isFile();
  const folder = isFile ? dirname(absolute) : absolute;
  const { sources, tests } = pythonFilesOf(absolute);
  const entry = choices.entry
    ? resolve(folder, choices.entry.replaceAll("\\", "/"))
    : isFile && absolute;
  if (entry && !statOf(entry)?.isFile()) {
    const guess = didYouMean(
      choices.entry!,
      sources.map((file) => relativeTo(folder, file)),
    );
    throw new Unloadable(`The entry "${choices.entry}" is not a file of this attempt.${guess}`);
  }
  const program: Program = {
    ...{ command: await findPython(), args: ARGS, folder, isOurs: true },
    ...{ files: [...sources, ...tests], ...limits, megabytes: MEGABYTES, timeUp },
  };
  const groups = entry ? [[entry]] : groupsAmong(sources);
  const { best, notes } = await pick(groups, tests.map(glanceAt).join("\n"), choices, program);
  const target = JSON.stringify(best.readings[0]);
  const runner = commandRunner(
    { ...program, args: [...ARGS, target] },
    { picked: pickedFrom(best), notes },
  );
  return { ...runner, usage: usageOf(best, glanceAt(join(folder, best.file))) };
}
