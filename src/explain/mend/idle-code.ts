// An edit may pass a stage by keeping the mistake from ever running. That is a cover-up.
import type { Repair } from "../../faults/edit";
import { isThrown } from "../../laws/observation";
import type { Question } from "../../laws/question";
import { sweepOf } from "../../laws/sweep";
import type { Isolation } from "../../languages/runner";
import type { Batch } from "../../languages/script";
import type { Gap, SourceTools, Version } from "../../languages/source-tools";
import { batchOf } from "../../languages/write-script";
import { spread } from "../evidence";
import type { Budget } from "./budget";
import { isOfFinishedGames, type Round } from "./round";

const MOST_ODD_GAMES = 120;

const batchFrom = (questions: readonly Question[]): Batch =>
  batchOf(spread(questions, MOST_ODD_GAMES));

const refusesBalls = ({ before }: Round): boolean =>
  before.some(({ observation }) => observation.some((it) => isThrown(it) && !it.accident));

/** These may end a run past the last ball, which leaves `if (i >= rolls.length)` to unfinished games. */
const isMild = ({ size, kind }: Repair): boolean => size === "slip" || kind === "branches";

/** The games on which the code must stay in use. The stage to be mended is the first of `rounds`. */
export function gamesFor(edit: Repair, rounds: readonly Round[]): Batch[] {
  const played = rounds.map(({ batch }) => batch);
  const unfinished = batchFrom(sweepOf("unfinished", "strict"));
  // A guard that is put right no longer fires on a legal game, but must still fire on another.
  if (rounds.some(refusesBalls))
    return [...played, unfinished, batchFrom(sweepOf("illegal", "strict"))];
  if (isMild(edit)) return [...played, unfinished];
  // `&& frames.length < 10` would switch a branch off for every finished game, and only for those.
  return isOfFinishedGames(rounds[0])
    ? rounds.filter(isOfFinishedGames).map(({ batch }) => batch)
    : played;
}

/** After a mild edit, it is enough that a test such as `pins < 0` holds for one of these. */
const ballsBelowZero = (): Batch =>
  batchFrom(sweepOf("illegal", "strict").filter((it) => it.kind === "illegal" && it.ball < 0));

/** Two lines may read alike, so gaps are counted. */
const countIn = (gaps: readonly Gap[], { text }: Gap): number =>
  gaps.filter((gap) => gap.text === text).length;

/** Whatever ran must still run, and a condition that came out both ways must still do so. */
export class IdleCode {
  private readonly known = new Map<boolean, { batches: Batch[]; gaps: Gap[] }>();

  constructor(
    private readonly rounds: readonly Round[],
    private readonly source: SourceTools,
    private readonly isolation: Isolation,
    private readonly budget: Budget,
  ) {}

  /** Whether the version has a gap that the attempt did not have. */
  async isLeftBy(version: Version, edit: Repair): Promise<boolean> {
    const mild = isMild(edit);
    if (!this.known.has(mild)) {
      const batches = gamesFor(edit, this.rounds);
      if (mild && !this.rounds.some(refusesBalls)) batches.push(ballsBelowZero());
      this.known.set(mild, { batches, gaps: await this.source.gapsOn(batches, this.isolation) });
    }
    const before = this.known.get(mild)!;
    for (const { games } of before.batches) this.budget.spendOnGames(games);
    const gaps = await version.gapsOn(before.batches, this.isolation);
    return gaps.some((gap) => countIn(gaps, gap) > countIn(before.gaps, gap));
  }
}
