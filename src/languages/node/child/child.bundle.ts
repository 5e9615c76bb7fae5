// The process in which learner code runs. It takes one request at a time, under its watchdog.
import { writeSync } from "node:fs";
import { loadBundle } from "../../package-root";
import type { Batch } from "../../script";
import type { Program } from "../program";
import { MEMORY_LIMIT_MB, Slot, type Request, type Response } from "../protocol";
import { Guard } from "./guard";
import type { Job } from "./job";
import { list } from "./list";
import { play } from "./play";
import { stackOf, textOf } from "./realm";
import { tryPlans } from "./try-plans";

const BUILT_IN = { list, play, tryPlans } as Record<string, Job<never, unknown>>;

const guard = new Guard();
let program: Program;
const batches = new Map<string, Batch>();

function inputOf({ input, batch }: Request): unknown {
  if (typeof batch === "object" && batch.name) batches.set(batch.name, batch);
  if (batch === undefined) return input;
  return { ...Object(input), batch: typeof batch === "string" ? batches.get(batch) : batch };
}

async function answer(request: Request): Promise<void> {
  program = request.program ?? program;
  guard.slots[Slot.patienceMs] = request.patienceMs;
  guard.isSearching = request.job === "list" || request.job === "tryPlans";
  guard.pulse();
  guard.phase = "step";
  let result: Pick<Response, "output" | "error">;
  try {
    const job = BUILT_IN[request.job] ?? loadBundle<{ job: Job<never, unknown> }>(request.job).job;
    const running = job(inputOf(request) as never, program, guard);
    guard.phase = running instanceof Promise ? "step" : "afterwards";
    result = { output: await running };
  } catch (error) {
    result = { error: { message: textOf(error), stack: stackOf(error) } };
  }
  // The watchdog stays on until the learner's promises have run out: their chain may be endless.
  guard.phase = "afterwards";
  await new Promise(setImmediate);
  guard.phase = "idle";
  const isBloated = guard.slots[Slot.megabytes] > MEMORY_LIMIT_MB / 2;
  const incidents = [...guard.incidents.values()];
  guard.incidents.clear();
  const response: Response = { ...result, incidents, tainted: guard.tainted, isBloated };
  process.send?.(response);
}

let queue = Promise.resolve();
process.on("message", (request: Request) => {
  queue = queue.then(() => answer(request));
});
process.on("unhandledRejection", (reason) =>
  guard.note("rejection", () => ({ text: textOf(reason), stack: stackOf(reason) })),
);
process.on("uncaughtException", (error) => guard.stop("uncaught", stackOf(error), textOf(error)));
// Tells the parent that it has started: until now, no failure can be the learner's.
writeSync(1, "\n");
