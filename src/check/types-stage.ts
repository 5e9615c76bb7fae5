import { join } from "node:path";
import type { Located } from "../languages/locate";
import type { Finding } from "./verdict";

export const TYPES = { id: "types", topic: "types", title: "types" } as const;

const HINTS = [
  "What could this value be, that the code does not allow for?",
  "Mend the first error and check again: later ones often follow from it.",
] as const;

export async function checkTypes(
  { language, layout }: Located,
  scorerFile: string,
): Promise<Finding> {
  const findings = await language.analysis?.typeErrorsIn(layout, join(layout.folder, scorerFile));
  if (!findings)
    return { status: "not-run", why: "the attempt has no TypeScript, so leave out --types" };
  if (findings.length === 0) return { status: "passed" };
  return {
    status: "failed",
    failure: { kind: "code", title: "The source has no type errors", findings, hints: HINTS },
  };
}
