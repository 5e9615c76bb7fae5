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
import { joined, transcriptFrom, transcriptOf, type Transcript } from "./transcript";
import type { Trial } from "./trial";

/** Time for the scenarios of the stages that were complete when the limit came. */
const GRACE_SECONDS = 5;

/** What the scenarios asked in the last hearing of the same stages. Only questions are kept, never answers. */
const lastAsked = new Map<string, readonly Question[]>();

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
  private readonly transcripts = new Map<StageId, Transcript>();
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

  /** All that was heard at these stages. */
  heard(...stages: Stage[]): Transcript {
    return joined(stages.flatMap(({ id }) => this.transcripts.get(id) ?? []));
  }

  /** @throws Interrupted */
  async play(round: Round, isolation: Isolation = this.isolation): Promise<Transcript> {
    try {
      const played = await this.attempt.play(round.batch, isolation);
      this.games += round.games;
      return transcriptOf(round, played, this.spec);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (error.stop.phase !== "step" && error.stop.phase !== "constructor")
        throw new Interrupted(error.stop);
      const position = positionAt(round.batch, error.stop.at);
      throw new Interrupted(error.stop, round.questions[position.script], position);
    }
  }

  /** @throws Interrupted */
  async ask(questions: readonly Question[], isolation?: Isolation): Promise<Trial[]> {
    return (await this.play(roundOf("scenarios", questions, this.spec), isolation)).trials();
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
    const sent: { stage: Stage; round: Round; result: Promise<Transcript | Error> }[] = [];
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
      const transcript = await result;
      if (transcript instanceof Error) return this.interrupt(stage, transcript);
      this.add(stage, transcript);
      this.tried[round.layer] += round.games;
    }
  }

  private async hearScenarios(): Promise<void> {
    const foreseen = await this.askAsLastTime();
    let failure: unknown;
    const ask = async (question: Question): Promise<Trial | undefined> => {
      const stage = this.completeStages.find(({ id }) => id === stageOf(question));
      if (!stage) return undefined;
      const known = foreseen.get(JSON.stringify(question));
      if (known) return known;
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
    lastAsked.set(
      this.key,
      this.scenarios.map(({ trial }) => trial.question),
    );
    this.tried.scenarios = new Set(this.scenarios.map(({ scenario }) => scenario)).size;
    for (const stage of this.completeStages) {
      const own = this.scenarios.filter(({ trial }) => stageOf(trial.question) === stage.id);
      if (own.length === 0)
        throw new Error(
          `No scenario ran for the stage "${stage.title}". Is its file missing from features/spec?`,
        );
      this.add(stage, transcriptFrom(own.map(({ trial }) => trial)));
    }
  }

  private get key(): string {
    return [this.spec, ...this.completeStages.map(({ id }) => id)].join();
  }

  /** Plays, in one trip to the child, the questions that the scenarios are likely to ask one by one. */
  private async askAsLastTime(): Promise<Map<string, Trial>> {
    const questions = lastAsked.get(this.key);
    const trials = !questions
      ? []
      : await this.ask(questions).catch((error: unknown) => {
          // Asked singly, the same question will show at which stage it stops.
          if (error instanceof Interrupted) return [];
          throw error;
        });
    return new Map(trials.map((trial) => [JSON.stringify(trial.question), trial]));
  }

  private add(stage: Stage, transcript: Transcript): void {
    this.transcripts.set(stage.id, joined([this.heard(stage), transcript]));
  }
}
