// Joins a language, which only lists members and makes calls, to `fit`, which chooses.
import type { Choices } from "../attempt/kata-json";
import { fit, type Fit } from "../fit/fit";
import type { Inventory } from "../fit/members";
import type { Trial } from "../fit/trial";
import { CodeWriter, type Syntax } from "../fit/words/code";
import { describeWay } from "../fit/words/describe";
import { usageOf } from "../fit/words/usage";
import type { Playing, Runner } from "./runner";
import type { TestStyle } from "./test-style";

/** An attempt that its language has loaded. */
export interface LoadedCode extends Trial {
  readonly inventory: Inventory;
  readonly syntax: Syntax;
  /** How the attempt's own tests are written, given their text. */
  testStyleOf(tests: string): TestStyle;
  /** Readies the scorer that was chosen. */
  play(chosen: Fit): Playing;
}

/** @throws Unloadable or Stopped */
export async function fittedRunner(code: LoadedCode, choices: Choices): Promise<Runner> {
  const { inventory, syntax } = code;
  const chosen = await fit(inventory, choices, code, syntax);
  const writer = new CodeWriter(chosen.candidate, syntax, inventory.candidates);
  const playing = code.play(chosen);
  return {
    ...playing,
    ...describeWay(chosen.way, writer, choices.spec ?? "classic"),
    chosen,
    testWriting: () => ({
      usage: usageOf(chosen.way, writer),
      style: code.testStyleOf(inventory.testText),
    }),
    notes: () => [...chosen.notes, ...playing.notes()],
  };
}
