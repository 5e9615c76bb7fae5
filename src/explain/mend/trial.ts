// What an edited version must show before its edit may be taught.
import type { StageId } from "../../bowling/stage-of";
import type { Repair } from "../../faults/edit";
import { isSameObservation } from "../../laws/observation";
import { finishedGame } from "../../laws/question";
import { hasFailed, type Result } from "../../laws/result";
import { SAMPLE_GAMES } from "../../laws/sweep-games";
import { ask } from "../../languages/ask";
import { ignoringStops, type Isolation } from "../../languages/runner";
import type { Gap, SourceTools, Version } from "../../languages/source-tools";
import { allOf, type Evidence } from "../evidence";
import type { Budget } from "./budget";
import { IdleCode, gamesFor } from "./idle-code";
import { isOfFinishedGames, passes, roundOf, sampleOf, spoils, type Round } from "./round";

/** Nearly every edit is ruled out by this many games that the attempt got wrong, and as many of any kind. */
const FIRST_GAMES = 8;
/** So many of each stage rank the edits that are left. Only the best then play every game. */
const SAMPLE_OF_A_STAGE = 120;

/** How a version did that mends the stage and spoils no game. */
export interface Outcome {
  /** How many other failing stages pass with it. */
  readonly alsoMends: number;
  /** Whether every finished game now gets its score. */
  readonly isComplete: boolean;
}

/** The games of a check, put to edited versions of the attempt. All that play may throw Stopped. */
export class Trial {
  private readonly first: Round;
  private readonly samples: readonly Round[];
  private readonly idleCode: IdleCode;

  private constructor(
    /** The stage to be mended comes first. */
    private readonly rounds: readonly Round[],
    private readonly source: SourceTools,
    private readonly isolation: Isolation,
    private readonly budget: Budget,
  ) {
    this.first = sampleOf(rounds[0], FIRST_GAMES);
    this.samples = rounds.map((round) => sampleOf(round, SAMPLE_OF_A_STAGE));
    this.idleCode = new IdleCode(this.samples, source, isolation, budget);
  }

  /** Undefined where the games at hand could not tell a repair from a coincidence. */
  static async of(
    stage: StageId,
    { runner, isolation, stages }: Evidence,
    source: SourceTools,
    budget: Budget,
  ): Promise<Trial | undefined> {
    const rounds = [...stages]
      .map(([id, results]) => roundOf(id, allOf(results)))
      .sort((a, b) => Number(b.stage === stage) - Number(a.stage === stage));
    // With no finished game to get right, a scorer that ignores its balls would do.
    if (!stages.has("open")) {
      const games = SAMPLE_GAMES.map((rolls) => finishedGame(rolls));
      const results = await ask(runner, games, isolation);
      if (results.some(hasFailed)) return undefined;
      rounds.push(roundOf("open", results));
    }
    return new Trial(rounds, source, isolation, budget);
  }

  /** What the attempt never runs on the first games. An edit there can't mend them. */
  unreached(): Promise<Gap[]> {
    return this.source.gapsOn([this.first.batch], this.isolation);
  }

  /** Undefined unless the version mends a sample of the stage, spoils nothing and leaves no code idle. */
  async screen(version: Version, edit: Repair): Promise<Outcome | undefined> {
    if (!passes(this.first, await this.play(version, this.first))) return undefined;
    const outcome = await this.outcomeOn(version, this.samples);
    return outcome && !(await this.idleCode.isLeftBy(version, edit)) ? outcome : undefined;
  }

  /** Undefined unless the version mends the whole stage, and spoils no game of the check. */
  prove(version: Version): Promise<Outcome | undefined> {
    return this.outcomeOn(version, this.rounds).catch(ignoringStops);
  }

  /** Whether two versions agree on all the games that matter to this edit. */
  async answerAlike(one: Version, other: Version, edit: Repair): Promise<boolean> {
    for (const batch of gamesFor(edit, this.samples)) {
      this.budget.spendOnGames(2 * batch.games);
      const ones = await one.play(batch, this.isolation);
      const others = await other.play(batch, this.isolation);
      if (!ones.every((each, index) => isSameObservation(each, others[index]))) return false;
    }
    return true;
  }

  private play(version: Version, { questions, batch }: Round): Promise<Result[]> {
    this.budget.spendOnGames(batch.games);
    return ask(version, questions, this.isolation, batch);
  }

  private async outcomeOn(
    version: Version,
    [own, ...others]: readonly Round[],
  ): Promise<Outcome | undefined> {
    if (!passes(own, await this.play(version, own))) return undefined;
    let [alsoMends, isComplete] = [0, true];
    for (const round of others) {
      const after = await this.play(version, round);
      const wasFailing = round.before.some(hasFailed);
      // A loop over nine frames never meets the missing tenth of an unfinished game. That is luck.
      const wasLuck = wasFailing && round.stage === "unfinished" && isOfFinishedGames(own);
      if (spoils(round, after) && !wasLuck) return undefined;
      if (passes(round, after)) alsoMends += Number(wasFailing);
      else if (isOfFinishedGames(round)) isComplete = false;
    }
    return { alsoMends, isComplete };
  }
}
