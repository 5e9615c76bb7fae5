import type { Style } from "../../attempt/kata-json";
import type { Runner } from "../../languages/runner";
import type { Finding } from "../verdict";
import { INTERVIEW } from "./interview";
import { OBJECTS } from "./objects";
import type { Complaint, StyleStage } from "./style";

export const STYLE_STAGES: Partial<Record<Style, StyleStage>> = {
  interview: INTERVIEW,
  objects: OBJECTS,
};

/**
 * @param isScorerRight whether the spec's own stages found nothing wrong
 * @throws Stopped
 */
export async function checkStyle(
  { exportName, inquiry, rule, hints }: StyleStage,
  runner: Runner,
  seed: number,
  isScorerRight: boolean,
): Promise<Finding> {
  if (!runner.callExport)
    return { status: "not-run", why: "styles can't be checked in this language" };
  const { calls, judge } = inquiry(seed, isScorerRight);
  const { answers, threw } = await runner.callExport(exportName, calls);
  const missing: Complaint = threw
    ? { text: `${exportName} could not be loaded: ${threw.text}`, place: threw.place }
    : { text: `No file exports ${exportName} by that name, as the style in kata.json asks.` };
  const findings = answers ? judge(answers) : [missing];
  if (findings.length === 0) return { status: "passed" };
  return { status: "failed", failure: { kind: "code", title: rule, findings, hints } };
}
