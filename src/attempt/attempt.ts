import type { Isolation, PlayInput, PlayOutput } from "./child/play";
import type { Printed } from "./child/realm";
import type { Compiled } from "./compile/compile";
import type { Choices } from "./find/kata-json";
import { pickScorer, type Picked } from "./pick/pick-scorer";
import type { Target } from "./program";
import type { Sandbox } from "./sandbox";
import { observationsOf, type Batch, type Observation, type Played } from "./script";

/** A learner's scorer, found and ready to be played. */
export class Attempt {
  private constructor(
    readonly compiled: Compiled,
    readonly target: Target,
    readonly picked: Picked,
    readonly sandbox: Sandbox,
  ) {}

  /** @throws Unloadable or Stopped */
  static async open(compiled: Compiled, choices: Choices, sandbox: Sandbox): Promise<Attempt> {
    const { target, picked } = await pickScorer(compiled, choices, sandbox);
    return new Attempt(compiled, target, picked, sandbox);
  }

  /** @throws Stopped */
  play(batch: Batch, isolation: Isolation): Promise<Played> {
    return this.run(batch, isolation, false);
  }

  /**
   * Plays one script in a context of its own, keeping stacks and what it prints.
   * @throws Stopped
   */
  async trace(batch: Batch): Promise<{ observation: Observation; printed?: Printed }> {
    const played = await this.run(batch, "alone", true);
    return { observation: observationsOf(played)[0], printed: played.printed };
  }

  private async run(
    batch: Batch,
    isolation: Isolation,
    trace: boolean,
  ): Promise<Played & { printed?: Printed }> {
    const input: PlayInput = { target: this.target, batch, isolation, trace };
    const output = await this.sandbox.run<PlayOutput>("play", this.compiled.program, input);
    return { ...output, others: JSON.parse(output.others) };
  }
}
