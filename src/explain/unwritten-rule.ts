// Shows that a scorer does not tell a mark from an open frame: it takes the very same steps for both.
import { sum } from "../bowling/frames";
import { FRAMES, PINS, type Rolls } from "../bowling/rules";
import { isSameReply } from "../laws/observation";
import type { Working } from "../languages/source-tools";
import type { Trail } from "./failure";
import { everydayTerms } from "./terms";
import type { Watch, Watched } from "./watch";

export type Mark = "spare" | "strike";

/** No two neighbours make ten, but for those of the spare. */
const OPEN_FRAME = [2, 3];

/** A mark, and the balls that would be taken for it if only the pins differed. */
interface Lookalikes {
  readonly balls: Rolls;
  readonly twins: readonly Rolls[];
}

const LOOKALIKES: Record<Mark, Lookalikes> = {
  spare: { balls: [6, 4], twins: [[6, 3]] },
  strike: { balls: [10], twins: [[4], [4, 0]] },
};

/** Code may know only the spare of its first test, such as 5 and 5. */
const OTHER_SPARES: readonly Lookalikes[] = [1, 2, 3, 4, 5, 7, 8, 9].map((first) => ({
  balls: [first, PINS - first],
  twins: [
    [first, PINS - first - 1],
    [first - 1, PINS - first],
  ],
}));

/** The tenth frame has rules of its own. */
const FRAMES_TRIED = [...Array(FRAMES - 1).keys()];

const gameWith = (balls: Rolls, at: number): Rolls =>
  Array.from({ length: FRAMES }, (_, frame) => (frame === at ? balls : OPEN_FRAME)).flat();

const isUnused = (working: Working): boolean => working.kind === "decision" && working.isUnused;

const isSameStep = (one: Working, other: Working | undefined): boolean =>
  one.spot === other?.spot &&
  (one.kind === "sum" || (other.kind === "decision" && one.outcome === other.outcome));

function takesSameSteps(marked: Watched, twin: Watched): boolean {
  const [ones, others] = [marked, twin].map((it) => it.workings.filter((step) => !isUnused(step)));
  return ones.length === others.length && ones.every((step, at) => isSameStep(step, others[at]));
}

/** Arithmetic or a table can give a bonus with no decision, and then the answers tell. */
function answersAlike(marked: Watched, twin: Watched): boolean {
  if (typeof marked.reply !== "number" || typeof twin.reply !== "number")
    return isSameReply(marked.reply, twin.reply);
  return marked.reply - twin.reply === sum(marked.rolls) - sum(twin.rolls);
}

/** A game with the mark in this frame, and a game without it that the scorer treats alike. */
async function twinsAt(
  frame: number,
  { balls, twins }: Lookalikes,
  watch: Watch,
): Promise<Watched[] | undefined> {
  const marked = await watch(gameWith(balls, frame));
  for (const others of twins) {
    const twin = await watch(gameWith(others, frame));
    if (takesSameSteps(marked, twin) && answersAlike(marked, twin)) return [marked, twin];
  }
  return undefined;
}

/** A comparison that does know the mark, though nothing comes of it. */
function unusedComparison([marked, twin]: readonly Watched[]): Working | undefined {
  const others = twin.workings.filter(isUnused);
  return marked.workings.filter(isUnused).find((step, at) => !isSameStep(step, others[at]));
}

/**
 * Undefined unless the scorer treats the mark as an open frame, wherever it stands.
 * @throws Stopped
 */
export async function unwrittenRule(mark: Mark, watch: Watch): Promise<Trail | undefined> {
  let unused: Working | undefined;
  for (const frame of FRAMES_TRIED) {
    const twins = await twinsAt(frame, LOOKALIKES[mark], watch);
    // Code that was not seen to do anything has shown nothing.
    if (!twins || twins[0].workings.length === 0) return undefined;
    unused ??= unusedComparison(twins);
  }
  for (const spare of mark === "spare" ? OTHER_SPARES : [])
    if (!(await twinsAt(0, spare, watch))) return undefined;
  if (unused) return { kind: "unused", mark, spot: unused.spot };
  const terms = await everydayTerms(watch);
  return { kind: "unwritten", mark, spot: terms.find(({ ball }) => ball === 1)?.sum };
}
