import type { StageResult, Verdict } from "../check/verdict";
import { STAGES } from "../laws/stages";

export type Column = Pick<StageResult, "id" | "title">;

/** Every stage that any attempt was asked, in teaching order. Attempts may have different specs. */
export function columnsOf(verdicts: readonly Verdict[]): Column[] {
  const titles = new Map(verdicts.flatMap(({ stages }) => stages.map((s) => [s.id, s.title])));
  const position = (id: string): number => {
    const index = STAGES.findIndex((stage) => stage.id === id);
    return index < 0 ? STAGES.length : index;
  };
  return [...titles]
    .map(([id, title]) => ({ id, title }))
    .sort((a, b) => position(a.id) - position(b.id));
}
