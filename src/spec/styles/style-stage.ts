import type { StyleInput, StyleOutput } from "../../attempt/child/style.bundle";
import type { Compiled } from "../../attempt/compile/compile";
import { placeIn } from "../../attempt/compile/places";
import type { Style } from "../../attempt/find/kata-json";
import type { Hearing } from "../hearing";
import type { StageResult } from "../verdict";
import { INTERVIEW } from "./interview";
import { OBJECTS } from "./objects";
import type { Complaint, Rung } from "./rung";

export const RUNGS: Partial<Record<Style, Rung>> = { interview: INTERVIEW, objects: OBJECTS };

/** Only files that could define it are run: another may be a script that plays a whole match. */
function unitsDefining(name: string, { program, sources }: Compiled): number[] {
  const assigns = new RegExp(`\\bexports\\b[^;]*\\b${name}\\b|\\bas ${name}\\b`);
  const own = [...program.units.keys()].filter((unit) => !sources[unit].isPackage);
  return [
    ...new Set([
      ...own.filter((unit) => program.units[unit].declares.includes(name)),
      ...own.filter((unit) => assigns.test(sources[unit].text)),
      // A file that does not compile declares nothing. Running it says what is wrong.
      ...own.filter((unit) => program.units[unit].problem && sources[unit].text.includes(name)),
    ]),
  ];
}

async function complaintsOf(rung: Rung, hearing: Hearing, seed: number): Promise<Complaint[]> {
  const { compiled, sandbox } = hearing.attempt;
  const { exportName } = rung;
  const isScorerRight = hearing.heard(...hearing.stages).failures.length === 0;
  const { calls, judge } = rung.inquiry(seed, isScorerRight);
  const input: StyleInput = { exportName, units: unitsDefining(exportName, compiled), calls };
  const output = await sandbox.run<StyleOutput>("style", compiled.program, input);
  if (output.unit !== undefined) return judge(output.answers);
  return [
    output.threw
      ? { ...output.threw, text: `${exportName} could not be loaded: ${output.threw.text}` }
      : { text: `No file exports ${exportName} by that name, as the style in kata.json asks.` },
  ];
}

/** @throws Stopped */
export async function styleStage(rung: Rung, hearing: Hearing, seed: number): Promise<StageResult> {
  const stage = { id: rung.id, topic: "style", title: rung.title } as const;
  const findings = (await complaintsOf(rung, hearing, seed)).map(({ text, stack }) => ({
    text,
    place: placeIn(stack, hearing.attempt.compiled),
  }));
  if (findings.length === 0) return { ...stage, status: "passed" };
  const failure = { kind: "code", title: rung.rule, findings, hints: rung.hints } as const;
  return { ...stage, status: "failed", failure };
}
