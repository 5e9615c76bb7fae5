import { kindAt } from "./frames";
import { FRAMES, type Rolls } from "./rules";

export type FinishedStage = "open" | "spare" | "strike" | "in-a-row" | "tenth" | "zeros" | "any";
export type StageId = FinishedStage | "unfinished" | "state" | "illegal";

/**
 * The stage that a finished game belongs to: the first at which a learner knows all that it needs.
 * Each stage before "any" has at most one run of marks, so that it shows one situation alone.
 */
export function stageOfGame(rolls: Rolls): FinishedStage {
  let runs = 0;
  let marks = 0;
  let lastMark = -2;
  let hasStrike = false;
  let hasZero = false;
  for (let frame = 0, first = 0; frame < FRAMES; frame++) {
    const kind = kindAt(rolls, first);
    if (kind !== "open") {
      if (lastMark !== frame - 1) runs++;
      marks++;
      lastMark = frame;
      hasStrike ||= kind === "strike";
      // Either kind of mark is scored from three balls: a 0 among them is "-/" or a bonus of 0.
      hasZero ||= rolls[first] === 0 || rolls[first + 1] === 0 || rolls[first + 2] === 0;
    }
    first += kind === "strike" ? 1 : 2;
  }
  if (runs !== 1) return runs === 0 ? "open" : "any";
  if (hasZero) return "zeros";
  if (lastMark >= FRAMES - 2) return "tenth";
  if (marks > 1) return "in-a-row";
  return hasStrike ? "strike" : "spare";
}
