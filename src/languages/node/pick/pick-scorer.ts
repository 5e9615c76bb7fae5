import { Unloadable, advise, describePlace } from "../../../attempt/errors";
import { definesScorer } from "../../../attempt/file-roles";
import type { Choices } from "../../../attempt/kata-json";
import type { Found } from "../../picked";
import { limitMet } from "../accidents";
import type { Usage } from "../../usage";
import { isFrame, type Asked, type Candidate, type FitInput, type Reading } from "../candidate";
import { isUsualRoll, isUsualScore, type Survey, type SurveyInput, type Threw } from "../candidate";
import type { Compiled } from "../compile/compile";
import { placeIn } from "../compile/places";
import type { Program, Target } from "../program";
import { WITHHELD, type Incident } from "../protocol";
import { ChildStopped, type Sandbox } from "../node-child";
import { usageOf } from "../../../fit/calls-code";
import { describeCalls } from "../../../fit/calls-words";
import { isExact, isWorthTrying, shortlist, type Fitted } from "./choose";
import { testsUse, type TestsUse } from "./own-tests";
import { doubtAbout, likeliest } from "./readings";
import { misfit, noScorer, severalScorers, unclearNames } from "./why-not";

/** How often the fitting of one candidate may end the child before it is given up. */
const MOST_FATAL_TRIES = 4;

interface Trouble {
  readonly unit: number;
  readonly error: Unloadable | ChildStopped;
}

function loadError({ text, stack }: Threw, unit: number, compiled: Compiled): Unloadable {
  const known = compiled.problems.get(text);
  if (known) return known;
  if (text.endsWith(WITHHELD)) {
    const { message, place } = limitMet({ text, stack }, compiled);
    return new Unloadable(message, [], place);
  }
  const place = placeIn(stack, compiled) ?? { file: compiled.program.units[unit].path };
  return new Unloadable(
    `Loading it threw at ${describePlace(place)}: ${text}`,
    [
      advise(
        "Code at the top level of a file runs when the file is loaded. Mend it, or move it to a test.",
      ),
    ],
    place,
  );
}

async function surveyAll(
  compiled: Compiled,
  asked: Asked,
  sandbox: Sandbox,
): Promise<{ surveys: Survey[]; troubles: Trouble[]; incidents: Map<number, Incident[]> }> {
  const surveys: Survey[] = [];
  const troubles: Trouble[] = [];
  const incidents = new Map<number, Incident[]>();
  const mayScore = (unit: number): number => Number(definesScorer(compiled.sources[unit].text));
  for (const unit of compiled.entries.toSorted((a, b) => mayScore(b) - mayScore(a))) {
    const input: SurveyInput = { unit, asked };
    try {
      const survey = await sandbox.run<Survey>("survey", compiled.program, input);
      if (survey.threw) troubles.push({ unit, error: loadError(survey.threw, unit, compiled) });
      else surveys.push(survey);
    } catch (error) {
      if (!(error instanceof ChildStopped)) throw error;
      const stopped =
        error.stop.phase === "load" ? error : new ChildStopped({ ...error.stop, unit });
      // Every file that imports this one would stall as well, so don't wait for each in turn.
      if (mayScore(unit) || error.stop.reason === "overtime") throw stopped;
      troubles.push({ unit, error: stopped });
    }
    incidents.set(unit, [...sandbox.incidents.values()]);
    sandbox.incidents.clear();
  }
  return { surveys, troubles, incidents };
}

/** A wrong guess may end the child. That is no fault of the learner's, so the search goes on without it. */
async function readingsOf(input: FitInput, program: Program, sandbox: Sandbox): Promise<Reading[]> {
  try {
    return await sandbox.run<Reading[]>("fit", program, input);
  } catch (error) {
    if (!(error instanceof ChildStopped) || error.stop.reason === "overtime") throw error;
    if (input.candidate.looks === "plain" || input.fatal.length === MOST_FATAL_TRIES) return [];
    return readingsOf({ ...input, fatal: [...input.fatal, error.stop.at] }, program, sandbox);
  }
}

/** Those with roll and score are tried first, which mostly leaves no need to try the rest. */
async function fitAll(
  candidates: readonly Candidate[],
  asked: Asked,
  tests: TestsUse,
  program: Program,
  sandbox: Sandbox,
): Promise<Fitted[]> {
  const fitted: Fitted[] = [];
  async function fitEach(some: readonly Candidate[]): Promise<void> {
    for (const candidate of some) {
      const testText = candidate.looks === "plain" && !asked.shape ? "" : tests.text();
      const found = await readingsOf({ candidate, asked, testText, fatal: [] }, program, sandbox);
      fitted.push({ ...candidate, readings: likeliest(found, candidate, asked, tests) });
    }
  }
  await fitEach(candidates.filter(({ looks }) => looks));
  await fitEach(candidates.filter((each) => !each.looks && isWorthTrying(each, fitted, program)));
  // What a wrong guess set off is nothing to tell the learner.
  sandbox.incidents.clear();
  return fitted;
}

/** A broken file may be the very one that was meant, and then judging what is left would mislead. */
function refuseIfMeantIsBroken(
  troubles: readonly Trouble[],
  best: Fitted | undefined,
  asked: Asked,
  tests: TestsUse,
  { program, sources }: Compiled,
): void {
  const isGuess = best !== undefined && !isExact(best);
  const suspect = troubles.find(
    ({ unit }) => definesScorer(sources[unit].text) || (isGuess && tests.imports(unit)),
  );
  if (!suspect || (best && asked.export)) return;
  if (!best || !(suspect.error instanceof Unloadable)) throw suspect.error;
  const { message, advice, place } = suspect.error;
  const file = program.units[best.reach.unit].path;
  const otherwise = [
    advise(`To check ${best.names[0]} in ${file} instead:`),
    { kind: "flags", flags: ["--entry", file] } as const,
  ];
  throw new Unloadable(message, [...advice, ...otherwise], place);
}

function nameInCode({ names: [name], build, reach }: Candidate): string {
  if (name === "default") return build === "new" ? "Game" : "scorer";
  const owner = reach.keys.at(-2) ?? "";
  return build === "call" && /^[A-Z]/.test(owner) ? `${owner}.${name}` : name;
}

/**
 * Finds the one scorer in an attempt, and how to call it.
 * @throws Unloadable or ChildStopped
 */
export async function pickScorer(
  compiled: Compiled,
  choices: Choices,
  sandbox: Sandbox,
): Promise<Found & { target: Target; usage: Usage; doubt?: string }> {
  const { program } = compiled;
  const { roll, score, shape, spec = "classic" } = choices;
  const asked: Asked = { export: choices.export, roll, score, shape };
  const { surveys, troubles, incidents } = await surveyAll(compiled, asked, sandbox);
  const candidates = surveys
    .flatMap((survey) => survey.candidates)
    .filter((candidate) => asked.export || !isFrame(candidate));
  const tests = testsUse(compiled);
  const fitted = await fitAll(candidates, asked, tests, program, sandbox);
  const finalists = shortlist(fitted, program, tests, Boolean(asked.export));
  const best = finalists.at(0);

  refuseIfMeantIsBroken(troubles, best, asked, tests, compiled);
  if (!best) {
    const hasLead = candidates.some(
      ({ looks, members }) => looks || (members.some(isUsualRoll) && members.some(isUsualScore)),
    );
    throw troubles.length > 0 && !hasLead
      ? troubles[0].error
      : noScorer(fitted, surveys, asked, compiled);
  }
  if (finalists.length > 1) throw severalScorers(finalists, program);
  if (best.readings.length === 0) throw misfit(best, asked, program);
  if (best.readings.length > 1) throw unclearNames(best, program);
  const broken = best.threw && compiled.problems.get(best.threw.text);
  if (broken) throw broken;

  const { reach, build, frameClass, names, readings } = best;
  const [{ calls, scoreIsMethod }] = readings;
  for (const incident of incidents.get(reach.unit) ?? [])
    sandbox.incidents.set(incident.kind, incident);
  if (calls.roll && best.asyncMethods.includes(calls.roll))
    sandbox.incidents.set("async-roll", { kind: "async-roll", text: calls.roll });
  // Functions of a state belong to no class, so they go by the one that takes the ball.
  const name = calls.takes === "state" ? calls.roll! : names[0];
  const callee = { name: nameInCode(best), build, methods: best.methods, scoreIsMethod };
  return {
    target: { reach, build, frameClass, scoreIsMethod, ...calls },
    doubt: doubtAbout(readings[0], asked),
    ...describeCalls(calls, callee, { file: program.units[reach.unit].path, name }, spec),
    usage: usageOf(calls, callee),
  };
}
