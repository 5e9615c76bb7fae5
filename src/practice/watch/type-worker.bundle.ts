// TypeScript takes a second to load and blocks while it checks, so it has a thread of its own.
import { parentPort } from "node:worker_threads";
import { Unloadable, whyFailed } from "../../attempt/errors";
import { choicesFor } from "../../attempt/choices";
import type { TypeRequest } from "./type-notes";
import type { CodeFinding } from "../../languages/language";
import { locate } from "../../languages/locate";

async function findingsFor({ absolute, flags }: TypeRequest): Promise<CodeFinding[]> {
  try {
    const { language, layout } = locate(absolute, choicesFor(absolute, flags));
    return (await language.analysis?.typeErrorsIn(layout)) ?? [];
  } catch (error) {
    // The verdict says why an attempt can't be loaded.
    if (error instanceof Unloadable) return [];
    return [{ text: `The types could not be checked: ${whyFailed(error)}.` }];
  }
}

parentPort?.on("message", async (request) => parentPort?.postMessage(await findingsFor(request)));
