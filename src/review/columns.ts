import type { StageResult, Verdict } from "../check/verdict";
import { STAGES, TOPICS } from "../laws/stages";
import { TWIST_STAGES } from "../twists/stages";

export type Column = Pick<StageResult, "id" | "title">;

/** A twist's stages stand with the other finished games. */
const ORDER: readonly string[] = [...STAGES, ...TWIST_STAGES]
  .sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic))
  .map(({ id }) => id);

/** Every stage that any attempt was asked, in teaching order. Attempts may have different specs. */
export function columnsOf(verdicts: readonly Verdict[]): Column[] {
  const titles = new Map(verdicts.flatMap(({ stages }) => stages.map((s) => [s.id, s.title])));
  const position = (id: string): number => {
    const index = ORDER.indexOf(id);
    return index < 0 ? ORDER.length : index;
  };
  return [...titles]
    .map(([id, title]) => ({ id, title }))
    .sort((a, b) => position(a.id) - position(b.id));
}
