import { Unloadable, advise, describePlace } from "../../errors";
import { definesScorer } from "../../find/file-roles";
import type { Choices } from "../../find/kata-json";
import type { Found } from "../../picked";
import type { Compiled } from "../compile/compile";
import { placeIn } from "../compile/places";
import type { Target } from "../program";
import type { Incident } from "../protocol";
import { ChildStopped, type Sandbox } from "../sandbox";
import type { Candidate, Survey, SurveyInput, Threw } from "./candidate";
import { isFrame, shortlist } from "./choose";
import { noScorer, severalScorers, unclearNames } from "./why-not";

interface Trouble {
  readonly unit: number;
  readonly error: Unloadable | ChildStopped;
}

function loadError({ text, stack }: Threw, unit: number, compiled: Compiled): Unloadable {
  const known = compiled.problems.get(text);
  if (known) return known;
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
  choices: Choices,
  sandbox: Sandbox,
): Promise<{ surveys: Survey[]; troubles: Trouble[]; incidents: Map<number, Incident[]> }> {
  const surveys: Survey[] = [];
  const troubles: Trouble[] = [];
  const incidents = new Map<number, Incident[]>();
  const mayScore = (unit: number): number => Number(definesScorer(compiled.sources[unit].text));
  for (const unit of compiled.entries.toSorted((a, b) => mayScore(b) - mayScore(a))) {
    const input: SurveyInput = {
      unit,
      exportName: choices.export,
      roll: choices.roll,
      score: choices.score,
    };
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

/**
 * Finds the one scorer in an attempt.
 * @throws Unloadable or ChildStopped
 */
export async function pickScorer(
  compiled: Compiled,
  choices: Choices,
  sandbox: Sandbox,
): Promise<Found & { target: Target }> {
  const { program, sources } = compiled;
  const { surveys, troubles, incidents } = await surveyAll(compiled, choices, sandbox);
  const candidates = surveys
    .flatMap((survey) => survey.candidates)
    .filter((candidate) => choices.export || !isFrame(candidate));
  const [best, ...rivals]: (Candidate | undefined)[] = shortlist(candidates, program);

  // A broken file may be the very one that was meant: judging what is left would mislead.
  const suspect = troubles.find(({ unit }) => definesScorer(sources[unit].text));
  if (suspect && !(best && choices.export)) {
    if (!best || !(suspect.error instanceof Unloadable)) throw suspect.error;
    const { message, advice, place } = suspect.error;
    const file = program.units[best.reach.unit].path;
    const otherwise = [
      advise(`To check ${best.names[0]} in ${file} instead:`),
      { kind: "flags", flags: ["--entry", file] } as const,
    ];
    throw new Unloadable(message, [...advice, ...otherwise], place);
  }
  if (!best) {
    const hasLead = candidates.some(({ fit }) => fit.kind !== "none");
    throw troubles.length > 0 && !hasLead
      ? troubles[0].error
      : noScorer(candidates, surveys, choices, program);
  }
  if (rivals.length > 0) throw severalScorers([best, ...(rivals as Candidate[])], program);
  if (best.fit.kind === "unusual" || best.fit.pairs.length > 1) throw unclearNames(best, program);
  const broken = best.threw && compiled.problems.get(best.threw.text);
  if (broken) throw broken;

  const { reach, build, names, fit } = best;
  for (const incident of incidents.get(reach.unit) ?? [])
    sandbox.incidents.set(incident.kind, incident);
  const picked = { file: program.units[reach.unit].path, name: names[0], ...fit.pairs[0] };
  return {
    target: { reach, build, ...fit.pairs[0], scoreIsMethod: best.methods.includes(picked.score) },
    picked,
    leftOut: [],
  };
}
