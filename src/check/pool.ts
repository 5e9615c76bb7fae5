import { availableParallelism } from "node:os";
import { Worker, parentPort, workerData } from "node:worker_threads";
import { withSandbox, type Sandbox } from "../languages/sandbox";
import { BUNDLE_LOADER } from "../languages/package-root";

/** A lane checks one attempt at a time, in a child process of its own. Three stay under 1 GB. */
const MOST_LANES = 3;
/** The child does half of a check's work, so one thread keeps two busy, and V8 optimises it only once. */
const LANES_TO_A_THREAD = 2;
/** TypeScript's checker adds some 120 MB to each thread. */
const MOST_LANES_WITH_TYPES = 2;
/** A lane takes about as long to start as this many attempts take to check. */
const ITEMS_WORTH_A_LANE = 4;
/** Left alone, V8 lets a thread's garbage pile up in proportion to the machine's memory. */
const HEAP = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 512 };

/** Work to do on each of many attempts. All that goes in and comes out is plain data. */
export interface Task<Item, Shared, Result> {
  /** How a thread finds it among those that pool.bundle.ts serves. */
  readonly name: string;
  run(item: Item, shared: Shared, sandbox: Sandbox): Promise<Result>;
}

interface Work<Item, Shared> {
  readonly name: string;
  readonly items: readonly Item[];
  readonly shared: Shared;
  /** The index of the next item. Lanes help themselves, so none waits for a busy main thread. */
  readonly next: Int32Array;
}

type Deliver<Result> = (index: number, result: Result) => void;

export function lanesFor(
  items: number,
  checksTypes: boolean = false,
  cores: number = availableParallelism(),
): number {
  const most = checksTypes ? MOST_LANES_WITH_TYPES : MOST_LANES;
  return Math.max(1, Math.min(cores, most, Math.ceil(items / ITEMS_WORTH_A_LANE)));
}

function runLane<Item, Shared, Result>(
  task: Task<Item, Shared, Result>,
  { items, shared, next }: Work<Item, Shared>,
  deliver: Deliver<Result>,
): Promise<void> {
  return withSandbox(async (sandbox) => {
    for (let index; (index = Atomics.add(next, 0, 1)) < items.length;) {
      deliver(index, await task.run(items[index], shared, sandbox));
    }
  });
}

function startThread<Result>(
  work: Work<unknown, unknown>,
  deliver: Deliver<Result>,
): Promise<void> {
  return new Promise((resolve) => {
    new Worker(BUNDLE_LOADER, { argv: ["pool"], workerData: work, resourceLimits: HEAP })
      .on("message", ([index, result]: [number, Result]) => deliver(index, result))
      // `inPool` takes up the item that the thread was at, and meets any lasting error itself.
      .on("error", () => undefined)
      .on("exit", () => resolve());
  });
}

/** A worker thread's side of the pool. */
export function serve(tasks: readonly Task<never, never, unknown>[]): Promise<void> {
  const work = workerData as Work<never, never>;
  const task = tasks.find(({ name }) => name === work.name)!;
  return runLane(task, work, (index, result) => parentPort!.postMessage([index, result]));
}

/**
 * Runs a task on every item, on this thread and a few more. Results keep the order of the items.
 * @throws the first error of any lane, once every lane has closed its sandbox
 */
export async function inPool<Item, Shared, Result>(
  task: Task<Item, Shared, Result>,
  items: readonly Item[],
  shared: Shared,
  onDone: (done: number) => void = () => undefined,
  lanes: number = lanesFor(items.length),
): Promise<Result[]> {
  const work = { name: task.name, items, shared, next: new Int32Array(new SharedArrayBuffer(4)) };
  const results: Result[] = [];
  const errors: unknown[] = [];
  let done = 0;
  const deliver: Deliver<Result> = (index, result) => {
    results[index] = result;
    onDone(++done);
  };
  const giveUp = (error: unknown): void => {
    errors.push(error);
    Atomics.store(work.next, 0, items.length);
  };
  const running = Array.from({ length: lanes }, (_, lane) =>
    lane < LANES_TO_A_THREAD ? runLane(task, work, deliver) : startThread(work, deliver),
  );
  await Promise.all(running.map((lane) => lane.catch(giveUp)));
  if (errors.length > 0) throw errors[0];
  // A thread may die, as when one attempt fills its small heap. That must cost no other its result.
  for (const [index, item] of items.entries())
    if (!(index in results))
      deliver(index, await withSandbox((sandbox) => task.run(item, shared, sandbox)));
  return results;
}
