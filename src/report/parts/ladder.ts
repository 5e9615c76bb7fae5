import type { StageResult, Status } from "../../check/verdict";
import type { Ink, Page } from "./ink";

export const SYMBOLS: Record<Status, string> = { passed: "✓", failed: "✗", "not-run": "·" };

export const tint = (status: Status, ink: Ink): ((text: string) => string) =>
  ({ passed: ink.green, failed: ink.red, "not-run": ink.dim })[status];

/** The stages in teaching order, as many to a line as fit. */
export function ladder(stages: readonly StageResult[], { ink, width }: Page): string[] {
  const entries = stages.map(({ status, title }) => ({
    status,
    text: `${SYMBOLS[status]} ${title}`,
  }));
  if (stages.some(({ status }) => status === "not-run"))
    entries.push({ status: "not-run", text: "(· not run)" });
  const lines: string[] = [];
  let used = Infinity;
  for (const { status, text } of entries) {
    const fits = used + 3 + text.length <= width;
    lines.push((fits ? `${lines.pop()}   ` : "  ") + tint(status, ink)(text));
    used = (fits ? used + 3 : 2) + text.length;
  }
  return lines;
}
