// Which of the edits that work are worth showing.
import type { Repair } from "../../faults/edit";
import type { Outcome } from "./trial";

/** Edits on more lines than this mend the stage by coincidence, or point at nothing. */
const MOST_LINES = 2;

export interface Candidate extends Outcome {
  readonly file: string;
  readonly edit: Repair;
  readonly isAtPlace: boolean;
}

/**
 * While finished games still go wrong, an edit may only be making up for the real mistake. It is
 * believed if it undoes a common slip, and does not lead away from a line that was traced.
 */
export const isBelievable = (
  { isComplete, edit, isAtPlace }: Candidate,
  hasPlace: boolean,
): boolean => isComplete || (edit.size === "slip" && (isAtPlace || !hasPlace));

const MERITS: readonly ((candidate: Candidate) => number)[] = [
  ({ isComplete }) => Number(isComplete),
  ({ edit }) => Number(edit.size === "slip"),
  ({ alsoMends }) => alsoMends,
  // A ball that is added to some sum often makes up for a mistake in the question before it.
  ({ edit }) => Number(edit.size === "slip" || edit.kind !== "addition"),
  ({ isAtPlace }) => Number(isAtPlace),
];

/** The first edit of each line, among the best. None, if too many lines would do as well. */
export function bestOf<Each extends Candidate>(candidates: readonly Each[]): Each[] {
  let best = candidates;
  for (const meritOf of MERITS) {
    const most = Math.max(...best.map(meritOf));
    best = best.filter((each) => meritOf(each) === most);
  }
  const firsts = best.filter(
    (each) =>
      each === best.find(({ file, edit }) => file === each.file && edit.line === each.edit.line),
  );
  const mostLines = firsts[0]?.isComplete ? MOST_LINES : 1;
  return firsts.length > mostLines ? [] : firsts;
}
