import { Unloadable } from "../src/attempt/errors";
import { openRunner } from "../src/languages/open-runner";
import { Stopped } from "../src/languages/runner";
import { sharedSandbox } from "./scorers";
import { folderWith } from "./scratch";

const bare = (name?: string) => name?.toLowerCase().replaceAll("_", "");

/** What is chosen among these files and how it is called, or the `message` and `advice` of why nothing is. */
export async function chosenIn(files: Record<string, string>, choices = {}) {
  try {
    const limits = { seconds: 60, patienceMs: 3000 };
    const runner = await openRunner(folderWith(files), choices, sharedSandbox(), limits);
    const notes = runner.notes();
    runner.close();
    const { way, candidate, getsSamplesRight } = runner.chosen!;
    return {
      name: candidate.name,
      file: candidate.file,
      takes: way.takes,
      roll: bare(way.roll),
      score: bare(way.score),
      notation: way.notation && [way.notation.name, ...way.notation.variations].join(),
      how: runner.picked.how,
      isRight: getsSamplesRight,
      notes,
    };
  } catch (error) {
    if (error instanceof Unloadable) return { message: error.message, advice: error.advice };
    if (error instanceof Stopped) return { message: error.message };
    throw error;
  }
}

/** The choices that each command of some advice stands for. */
export const choicesOffered = (advice) =>
  advice
    .filter(({ kind }) => kind === "flags")
    .map(({ flags }) =>
      Object.fromEntries(
        flags.flatMap((word, index) => (index % 2 ? [] : [[word.slice(2), flags[index + 1]]])),
      ),
    );
