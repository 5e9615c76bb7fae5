import type { Isolation, PlayInput, PlayOutput } from "./child/play";
import type { Printed } from "./child/realm";
import type { Compiled } from "./compile/compile";
import type { Choices } from "./find/kata-json";
import { pickScorer, type Picked } from "./pick/pick-scorer";
import type { Target } from "./program";
import type { Sandbox } from "./sandbox";
import type { Batch, Observation } from "./script";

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
  async play(batch: Batch, isolation: Isolation): Promise<Observation[]> {
    return JSON.parse((await this.run(batch, isolation, false)).observations);
  }

  /**
   * Plays one script in a context of its own, keeping stacks and what it prints.
   * @throws Stopped
   */
  async trace(batch: Batch): Promise<{ observation: Observation; printed?: Printed }> {
    const { observations, printed } = await this.run(batch, "alone", true);
    return { observation: JSON.parse(observations)[0], printed };
  }

  private run(batch: Batch, isolation: Isolation, trace: boolean): Promise<PlayOutput> {
    const input: PlayInput = { target: this.target, batch, isolation, trace };
    return this.sandbox.run("play", this.compiled.program, input);
  }
}
