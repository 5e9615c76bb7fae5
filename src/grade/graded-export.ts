import { TOPICS, type Topic } from "../laws/stages";
import { Unloadable } from "../attempt/errors";
import type { Choices } from "../attempt/kata-json";
import { pickScorer } from "../languages/node/pick/pick-scorer";
import type { Sandbox } from "../languages/node/node-child";
import { needsFinishedGame } from "../fit/calls";
import { shapeOf } from "../fit/notation";
import type { Found } from "../languages/picked";
import type { Graded } from "../languages/node/tests/protocol";
import type { TestProgram } from "../languages/node/tests/test-program";

const DEFINES_FUNCTION = /(function|const|let|var)\s+bowlingScore\b|exports\.bowlingScore\s*=/;

export interface GradedExport extends Pick<Found, "callFor"> {
  readonly graded: Graded;
  readonly name: string;
}

/**
 * The export that is swapped for a stand-in, and its name.
 * @throws Unloadable or ChildStopped
 */
export async function gradedExport(
  tests: TestProgram,
  choices: Choices,
  sandbox: Sandbox,
): Promise<GradedExport> {
  const { compiled } = tests;
  const unit = compiled.sources.findIndex(
    ({ text }, index) => !tests.isTestSide(index) && DEFINES_FUNCTION.test(text),
  );
  const interview = { graded: { kind: "function", unit }, name: "bowlingScore" } as const;
  if (choices.style === "interview") {
    if (unit >= 0) return interview;
    throw new Unloadable(
      "The interview style is graded on a function called bowlingScore, and there is none.",
    );
  }
  if (unit >= 0 && !choices.style && !choices.export) {
    // It is the interview's function, unless it turns out to take its game in another form.
    const own = await pickScorer(compiled, { ...choices, export: "bowlingScore" }, sandbox).catch(
      (error) => {
        if (!(error instanceof Unloadable)) throw error;
      },
    );
    const shape = own?.target.notation && shapeOf(own.target.notation);
    if (!own || !shape || shape === "padded" || (shape === "balls" && own.doubt)) return interview;
    return {
      graded: { kind: "scorer", target: own.target },
      name: interview.name,
      callFor: own.callFor,
    };
  }

  const { target, picked, callFor } = await pickScorer(compiled, choices, sandbox);
  if (target.build === "module" && target.takes !== "state")
    throw new Unloadable(
      "The scorer is a single object, not a class or factory, so it can't be swapped.",
    );
  if (target.notation?.frame.startsWith("instance"))
    throw new Unloadable(
      "The scorer is given objects of its own Frame class, which a stand-in can't read.",
    );
  return { graded: { kind: "scorer", target }, name: picked.name, callFor };
}

/** The topics that a test can ask of the graded export, or a feature if there is none. */
export function topicsOpenTo(graded?: Graded): readonly Topic[] {
  if (!graded) return TOPICS;
  if (graded.kind === "function" || needsFinishedGame(graded.target)) return ["finished"];
  const { takes } = graded.target;
  if (takes === "frame") return ["finished", "state"];
  // Where each ball makes a new game or state, none remembers anything.
  return takes === "ball" ? TOPICS : ["finished", "unfinished", "illegal"];
}

/** Whether a refused ball could be left behind in it. */
export const isMutable = (graded?: Graded): boolean =>
  graded?.kind !== "scorer" || graded.target.takes === "ball";
