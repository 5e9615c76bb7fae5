import { join } from "node:path";
import { Unloadable } from "../attempt/errors";
import type { Choices } from "../attempt/kata-json";
import { glanceAt } from "../attempt/read-text";
import type { Fit } from "../fit/fit";
import { shapeOf } from "../fit/notation/notation";
import { needsFinishedGame } from "../fit/way";
import type { Description } from "../fit/words/describe";
import { openRunner } from "../languages/open-runner";
import type { Sandbox } from "../languages/sandbox";
import { TOPICS, type Topic } from "../laws/stages";
import type { Graded } from "../stand-ins/swap";
import type { CodeSuite } from "./suite";

export interface GradedExport extends Pick<Description, "callFor"> {
  readonly graded: Graded;
  readonly name: string;
  /** Its file, unless it is the interview's function. */
  readonly file?: string;
}

/** @throws Unloadable or Stopped */
async function scorerOf(
  { absolute }: CodeSuite,
  choices: Choices,
  sandbox: Sandbox,
): Promise<Fit & GradedExport> {
  const { chosen, picked, callFor, close } = await openRunner(absolute, choices, sandbox);
  close();
  const { way } = chosen!;
  return {
    ...chosen!,
    graded: { kind: "scorer", way },
    name: picked.name,
    file: picked.file,
    callFor,
  };
}

/** A draft beside the scorer may leave it unclear which to check. The tests say which to grade. */
async function testedScorerOf(suite: CodeSuite, sandbox: Sandbox): Promise<Fit & GradedExport> {
  const { language, layout, runner } = suite;
  try {
    return await scorerOf(suite, layout.choices, sandbox);
  } catch (error) {
    const tested = runner.imported.filter((file) =>
      language.files.definesScorer(glanceAt(join(layout.folder, file))),
    );
    if (!(error instanceof Unloadable) || layout.isNamed || tested.length !== 1) throw error;
    return scorerOf(suite, { ...layout.choices, entry: tested[0] }, sandbox).catch((other) => {
      throw other instanceof Unloadable ? error : other;
    });
  }
}

function mustBeSwappable({ way }: Fit): void {
  if (way.kind === "module" && way.takes !== "state")
    throw new Unloadable(
      "The scorer is a single object, not a class or factory, so it can't be swapped.",
    );
  if (way.notation?.frameClass)
    throw new Unloadable(
      "The scorer is given objects of its own Frame class, which a stand-in can't read.",
    );
  if (way.isLastItem)
    throw new Unloadable("The scorer gives a list of running totals, which a stand-in can't.");
}

/**
 * The export that is swapped for a stand-in, and its name.
 * @throws Unloadable or Stopped
 */
export async function gradedExport(suite: CodeSuite, sandbox: Sandbox): Promise<GradedExport> {
  const { choices } = suite.layout;
  const address = suite.runner.interviewFunction;
  const name = "bowlingScore";
  const interview = address && ({ graded: { kind: "function", address }, name } as const);
  if (choices.style === "interview") {
    if (interview) return interview;
    throw new Unloadable(
      `The interview style is graded on a function called ${name}, and there is none.`,
    );
  }
  if (interview && !choices.style && !choices.export) {
    // It is the interview's function, unless it turns out to take its game in another form.
    const own = await scorerOf(suite, { ...choices, export: name }, sandbox).catch((error) => {
      if (!(error instanceof Unloadable)) throw error;
    });
    const shape = own?.way.notation && shapeOf(own.way.notation);
    const isOther = shape && shape !== "padded" && (shape !== "balls" || own.getsSamplesRight);
    return isOther ? own : interview;
  }
  const scorer = await testedScorerOf(suite, sandbox);
  mustBeSwappable(scorer);
  return scorer;
}

/** The topics that a test can ask of the graded export, or a feature if there is none. */
export function topicsOpenTo(graded?: Graded): readonly Topic[] {
  if (!graded) return TOPICS;
  if (graded.kind === "function" || needsFinishedGame(graded.way)) return ["finished"];
  const { takes } = graded.way;
  if (takes === "frame") return ["finished", "state"];
  // Where each ball makes a new game or state, none remembers anything.
  return takes === "ball" ? TOPICS : ["finished", "unfinished", "illegal"];
}

/** Whether a refused ball could be left behind in it. */
export const isMutable = (graded?: Graded): boolean =>
  graded?.kind !== "scorer" || graded.way.takes === "ball";
