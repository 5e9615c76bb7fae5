import { setImmediate as nextTurn } from "node:timers/promises";
import type { Attempt } from "../attempt/attempt";
import type { Isolation } from "../attempt/child/play";
import type { Spec } from "../attempt/find/kata-json";
import type { Stop } from "../attempt/protocol";
import { Stopped } from "../attempt/sandbox";
import { positionAt, type Position } from "../attempt/script";
import type { StageId } from "../bowling/stage-of";
import { stageOf, type Question } from "./question";
import { roundOf, roundsOf, type Layer, type Round } from "./rounds";
import { loadSteps, runScenarios, type ScenarioTrial } from "./scenarios";
import type { Stage } from "./stages";
import { trialsOf, type Trial } from "./trial";

/** Time for the scenarios of the stages that were complete when the limit came. */
const GRACE_SECONDS = 5;

/** The attempt was stopped, on this question if it is known. */
export class Interrupted extends Error {
  constructor(
    readonly stop: Stop,
    readonly question?: Question,
    readonly position?: Position,
  ) {
    super("The attempt was stopped.");
  }
}

export interface Progress {
  /** The title of the stage at hand. */
  readonly stage: string;
  readonly done: number;
  readonly total: number;
}

/** Puts all three layers of a spec to an attempt, and keeps what it answered. */
export class Hearing {
  readonly trials = new Map<StageId, Trial[]>();
  readonly tried: Record<Layer, number> = { scenarios: 0, generated: 0, sweep: 0 };
  scenarios: readonly ScenarioTrial[] = [];
  games = 0;
  /** The earliest stage at which the attempt was stopped. From there on, nothing is complete. */
  interruption?: { readonly stage: Stage; readonly error: Interrupted };

  constructor(
    readonly attempt: Attempt,
    readonly spec: Spec,
    readonly stages: readonly Stage[],
    readonly isolation: Isolation,
  ) {}

  /** The stages before any interruption. */
  get completeStages(): readonly Stage[] {
    return this.interruption
      ? this.stages.slice(0, this.stages.indexOf(this.interruption.stage))
      : this.stages;
  }

  /** @throws Interrupted */
  async play(round: Round, isolation: Isolation = this.isolation): Promise<Trial[]> {
    try {
      const observations = await this.attempt.play(round.batch, isolation);
      this.games += round.games;
      return trialsOf(round, observations, this.spec);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (error.stop.phase !== "step" && error.stop.phase !== "constructor")
        throw new Interrupted(error.stop);
      const position = positionAt(round.batch, error.stop.at);
      throw new Interrupted(error.stop, round.questions[position.script], position);
    }
  }

  /** @throws Interrupted */
  ask(questions: readonly Question[], isolation?: Isolation): Promise<Trial[]> {
    return this.play(roundOf("scenarios", questions, this.spec), isolation);
  }

  /** Notes that the attempt was stopped at a stage. Any other error is thrown on. */
  interrupt(stage: Stage, error: unknown): undefined {
    if (!(error instanceof Interrupted)) throw error;
    if (this.completeStages.includes(stage)) this.interruption = { stage, error };
    if (error.stop.reason === "overtime") this.attempt.sandbox.allow(GRACE_SECONDS);
  }

  async hear(seed: number, onProgress?: (progress: Progress) => void): Promise<void> {
    await this.hearRounds(seed, onProgress);
    if (this.completeStages.length > 0) await this.hearScenarios();
  }

  /** Sends each stage as soon as it is made, so that the child plays while the parent prepares. */
  private async hearRounds(seed: number, onProgress?: (progress: Progress) => void): Promise<void> {
    const sent: { stage: Stage; round: Round; result: Promise<Trial[] | Error> }[] = [];
    let hasEnded = false;
    for (const stage of this.stages) {
      for (const round of hasEnded ? [] : roundsOf(stage, this.spec, seed)) {
        sent.push({
          stage,
          round,
          result: this.play(round).catch((error: Error) => ((hasEnded = true), error)),
        });
      }
      await nextTurn();
    }
    await loadSteps();
    for (const [done, { stage, round, result }] of sent.entries()) {
      onProgress?.({ stage: stage.title, done, total: sent.length });
      const trials = await result;
      if (trials instanceof Error) return this.interrupt(stage, trials);
      this.trials.set(stage.id, (this.trials.get(stage.id) ?? []).concat(trials));
      this.tried[round.layer] += round.games;
    }
  }

  private async hearScenarios(): Promise<void> {
    let failure: unknown;
    const ask = async (question: Question): Promise<Trial | undefined> => {
      const stage = this.completeStages.find(({ id }) => id === stageOf(question));
      if (!stage) return undefined;
      try {
        const trials = await this.ask([question]).catch((error) => this.interrupt(stage, error));
        return trials?.[0];
      } catch (error) {
        // The harness's own failure must not pass for a scenario's.
        failure ??= error;
        return undefined;
      }
    };
    this.scenarios = await runScenarios({ spec: this.spec, ask });
    if (failure) throw failure;
    this.tried.scenarios = new Set(this.scenarios.map(({ scenario }) => scenario)).size;
    for (const stage of this.completeStages) {
      const own = this.scenarios.filter(({ trial }) => stageOf(trial.question) === stage.id);
      if (own.length === 0)
        throw new Error(
          `No scenario ran for the stage "${stage.title}". Is its file missing from features/spec?`,
        );
      this.trials.get(stage.id)?.push(...own.map(({ trial }) => trial));
    }
  }
}
