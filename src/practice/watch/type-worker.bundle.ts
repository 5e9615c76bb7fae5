// TypeScript takes a second to load and blocks while it checks, so it has a thread of its own.
import { parentPort } from "node:worker_threads";
import { hasTypes, typeErrorsIn, type TypeFinding } from "../../languages/node/types/type-check";
import { Unloadable, whyFailed } from "../../attempt/errors";
import { choicesFor, layoutOf } from "../../attempt/layout";
import type { TypeRequest } from "./type-notes";

async function findingsFor({ absolute, flags }: TypeRequest): Promise<TypeFinding[]> {
  try {
    const layout = layoutOf(absolute, choicesFor(absolute, flags));
    return hasTypes(layout) ? await typeErrorsIn(layout) : [];
  } catch (error) {
    // The verdict says why an attempt can't be loaded.
    if (error instanceof Unloadable) return [];
    return [{ text: `The types could not be checked: ${whyFailed(error)}.` }];
  }
}

parentPort?.on("message", async (request) => parentPort?.postMessage(await findingsFor(request)));
