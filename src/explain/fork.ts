// Finds the condition that tells a failing game from one just like it, which the scorer gets right.
import { scoreOf } from "../bowling/reference";
import type { Rolls } from "../bowling/rules";
import type { Spot } from "../languages/source-tools";
import type { Trail } from "./failure";
import { withSameMarks } from "./same-marks";
import type { Watch, Watched } from "./watch";

/** The later ones mostly follow from the earlier. */
const MOST_SUSPECTS = 8;
/** A helper's comparison, and the `if` that calls it. */
const MOST_LINES = 2;

const isRight = ({ rolls, reply }: Watched): boolean => reply === scoreOf(rolls);

/** The same marks, and one pin more or fewer for one ball. A spare's second ball makes up for it. */
const nudged = (rolls: Rolls, ball: number): Rolls =>
  withSameMarks(rolls, (index, limit) =>
    Math.min(limit - 1, index === ball ? Math.abs(rolls[index] - 1) : rolls[index]),
  );

async function rightTwinOf(rolls: Rolls, watch: Watch): Promise<Watched | undefined> {
  for (const ball of rolls.keys()) {
    const twin = await watch(nudged(rolls, ball));
    if (isRight(twin)) return twin;
  }
  return undefined;
}

const outcomesAt = (spot: Spot, { workings }: Watched): boolean[] =>
  workings.flatMap((step) => (step.kind === "decision" && step.spot === spot ? step.outcome : []));

/** The conditions that go another way than for the twin, in the order in which they first do. */
function differingIn({ workings }: Watched, twin: Watched): Spot[] {
  const toCome = new Map<Spot, boolean[]>();
  const differing = new Set<Spot>();
  for (const step of workings) {
    if (step.kind !== "decision") continue;
    if (!toCome.has(step.spot)) toCome.set(step.spot, outcomesAt(step.spot, twin));
    if (toCome.get(step.spot)!.shift() === !step.outcome) differing.add(step.spot);
  }
  return [...differing];
}

/**
 * A condition is named only if the score comes right when it alone is made to go the twin's way.
 * @throws Stopped
 */
export async function forkIn(rolls: Rolls, watch: Watch): Promise<Trail | undefined> {
  const failing = await watch(rolls);
  const twin = isRight(failing) ? undefined : await rightTwinOf(rolls, watch);
  if (!twin) return undefined;
  const spots: Spot[] = [];
  for (const spot of differingIn(failing, twin).slice(0, MOST_SUSPECTS)) {
    const isNewLine = spots.every(({ file, line }) => file !== spot.file || line !== spot.line);
    const steered = isNewLine && (await watch(rolls, { spot, outcomes: outcomesAt(spot, twin) }));
    if (steered && isRight(steered)) spots.push(spot);
  }
  if (spots.length === 0) return undefined;
  return { kind: "fork", twin: twin.rolls, spot: spots[0], spots: spots.slice(0, MOST_LINES) };
}
