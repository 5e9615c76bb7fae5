import { Unloadable } from "../runner/errors";
import type { Choices } from "../runner/find/kata-json";
import { pickScorer } from "../runner/node/pick/pick-scorer";
import type { Sandbox } from "../runner/node/sandbox";
import { isDirect } from "../runner/node/shapes/calls";
import type { Graded } from "./protocol";
import type { TestProgram } from "./test-program";

const DEFINES_FUNCTION = /(function|const|let|var)\s+bowlingScore\b|exports\.bowlingScore\s*=/;

/**
 * The export that is swapped for a stand-in, and its name.
 * @throws Unloadable or ChildStopped
 */
export async function gradedExport(
  tests: TestProgram,
  choices: Choices,
  sandbox: Sandbox,
): Promise<{ graded: Graded; name: string }> {
  const { compiled } = tests;
  const unit = compiled.sources.findIndex(
    ({ text }, index) => !tests.isTestSide(index) && DEFINES_FUNCTION.test(text),
  );
  if (choices.style === "interview" || (unit >= 0 && !choices.style && !choices.export)) {
    if (unit < 0)
      throw new Unloadable(
        "The interview style is graded on a function called bowlingScore, and there is none.",
      );
    return { graded: { kind: "function", unit }, name: "bowlingScore" };
  }
  const { target, picked } = await pickScorer(compiled, choices, sandbox);
  if (target.build === "module")
    throw new Unloadable(
      "The scorer is a single object, not a class or factory, so it can't be swapped.",
    );
  if (!isDirect(target))
    throw new Unloadable("Only a scorer that takes a ball at a time is graded.");
  return { graded: { kind: "scorer", target }, name: picked.name };
}
