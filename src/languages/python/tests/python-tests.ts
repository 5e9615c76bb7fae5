// Runs an attempt's own tests in pytest, or in unittest where that is not installed.
import type { Copy } from "../../../attempt/copy";
import { describePlace, type Place } from "../../../attempt/errors";
import type { Layout } from "../../../attempt/layout";
import { placeAt } from "../../../attempt/read-text";
import { noUsage, type ScorerUse } from "../../../stand-ins/usage";
import { clip } from "../../play-batch";
import type { Printed } from "../../runner";
import type { Sandbox } from "../../sandbox";
import { TESTS_SECONDS, TestsStopped } from "../../test-runner";
import type { TestError, TestResult, TestRunner, TestSuite, TestsOutput } from "../../test-runner";
import { findPython, type Python } from "../find-python";
import type { At, Failure, Loaded } from "./protocol";
import { StandInRun, type Habits } from "./stand-in-run";
import { testFilesOf, type TestFiles } from "./test-files";
import { ProcessStopped, TestProcess, type Ran } from "./test-process";

const MOST_LINES_PRINTED = 12;
const LIBRARIES: Partial<Record<string, string>> = { pytest: "pytest", hypothesis: "Hypothesis" };

function printedIn(text: string): Printed {
  const lines = text.split(/\r?\n/).filter((line) => line !== "");
  const kept = lines.slice(0, MOST_LINES_PRINTED).map(clip);
  return { lines: kept, more: lines.length - kept.length };
}

/** People write both `assertEqual(20, game.score())` and `assertEqual(game.score(), 20)`. */
function isExpectedFirst([first, second]: readonly number[], scores: number[], line = ""): boolean {
  if (scores.includes(first) || scores.includes(second))
    return scores.lastIndexOf(second) > scores.lastIndexOf(first);
  return new RegExp(`(assert |assertEquals?\\()\\s*(${first}|expected\\w*)\\s*(,|==)`).test(line);
}

class PythonTests implements TestRunner {
  /** The process that has the stand-ins, which serves one run after another. */
  private swapped?: TestProcess;
  private loaded?: Loaded;
  private readonly habits: Habits = new Map();

  constructor(
    private readonly layout: Layout,
    private readonly files: TestFiles,
    private readonly python: Python,
    private readonly newCopy: () => Copy,
    private readonly sandbox: Sandbox,
  ) {}

  get imported(): readonly string[] {
    return this.files.imported;
  }

  async run({ swap, omit = [] }: Parameters<TestRunner["run"]>[0] = {}): Promise<TestsOutput> {
    const way = swap?.graded.kind === "scorer" ? swap.graded.way : undefined;
    const standIn = swap && way && new StandInRun(way, swap, this.habits);
    const start = (): TestProcess =>
      new TestProcess(
        this.python.command,
        this.newCopy(),
        { ...this.files.job, way },
        this.sandbox,
      );
    if (this.swapped?.stopped) this.swapped = undefined;
    const running = standIn ? (this.swapped ??= start()) : start();
    try {
      const ran = await running.run(omit, standIn);
      this.loaded = running.loaded;
      return this.outputOf(running.loaded!, ran);
    } catch (error) {
      throw error instanceof ProcessStopped ? this.stopped(error, running.loaded) : error;
    } finally {
      // A game that was made on import belongs to this stand-in, so the next must import anew.
      if (!standIn || standIn.wasUsedInLoading) running.close();
    }
  }

  placeOf({ name, error }: Pick<TestResult, "name" | "error">): Place | undefined {
    const namesakes = this.loaded?.tests.filter((test) => test.name === name) ?? [];
    return this.placeFor(error?.stack ?? (namesakes.length === 1 ? namesakes[0].at : undefined));
  }

  isTestFile(file: string | undefined): boolean {
    return file !== undefined && !this.files.job.sources.includes(file);
  }

  close(): void {
    this.swapped?.close();
  }

  private placeFor(at: At | undefined): Place | undefined {
    const [, file, line] = /^(.+):(\d+)$/.exec(at ?? "") ?? [];
    return file ? placeAt(this.layout.folder, file, Number(line)) : undefined;
  }

  private outputOf({ tests, broken, printed }: Loaded, ran: Ran): TestsOutput {
    const results = tests.map(({ title, name }, number): TestResult => {
      const ended = ran.get(number);
      if (!ended) return { number, title, name, status: "skipped", usage: noUsage() };
      const { usage, isSkipped } = ended;
      const error = ended.error ? this.errorOf(ended.error, usage) : undefined;
      const status = error ? "failed" : isSkipped ? "skipped" : "passed";
      return { number, title, name, status, error, usage, printed: printedIn(ended.printed) };
    });
    return {
      results,
      hasOnly: false,
      broken: broken.map((each) => this.describeBroken(each)),
      printed: printedIn(printed),
    };
  }

  private errorOf(failure: Failure, { scores }: ScorerUse): TestError {
    const { kind, message, at, sides, counterexample } = failure;
    const lack = this.lackOf(failure);
    if (lack) return { kind: "unsupported", message: `It ${lack}`, stack: at ?? undefined };
    const isTurned = sides && isExpectedFirst(sides, scores, this.placeFor(at)?.text);
    const [actual, expected] = (isTurned ? sides.toReversed() : sides) ?? [];
    return {
      kind,
      message,
      stack: at ?? undefined,
      actual,
      expected,
      counterexample: counterexample ?? undefined,
    };
  }

  private lackOf({ missing }: Failure): string | undefined {
    const library = missing ? LIBRARIES[missing] : undefined;
    const advice = "Install it, or activate the environment that has it.";
    return (
      library && `needs ${library}, which is not installed for ${this.python.command}. ${advice}`
    );
  }

  private describeBroken(failure: Loaded["broken"][number]): TestsOutput["broken"][number] {
    const { file } = failure;
    const place = this.placeFor(failure.at) ?? { file };
    const lack = this.lackOf(failure);
    const message = lack
      ? `${file} ${lack}`
      : `The tests can't be loaded in Python ${this.python.version}. At ${describePlace(place)}: ${failure.message}`;
    return { file, message, place };
  }

  private stopped({ reason, what, test, at }: ProcessStopped, loaded?: Loaded): TestsStopped {
    if (reason === "overtime") {
      const message = `The tests were still running after ${TESTS_SECONDS} s, the limit.`;
      return new TestsStopped(async () => ({ message }));
    }
    const running = test === undefined ? undefined : loaded?.tests[test];
    const who = running ? `The test "${running.title}"` : "Code outside any one test";
    const place = this.placeFor(at ?? running?.at);
    const message = `${who} ${what}${place ? ` at ${describePlace(place)}` : ""}.`;
    const blamed = test === undefined ? test : { number: test, isEndless: reason === "endless" };
    return new TestsStopped(async () => ({ message, place }), blamed);
  }
}

/** @throws Unloadable */
export async function pythonTests(
  layout: Layout,
  sandbox: Sandbox,
  copy: (layout: Layout) => Copy,
): Promise<TestSuite> {
  const files = testFilesOf(layout);
  const runner =
    files.job.files.length > 0
      ? new PythonTests(layout, files, await findPython(layout.folder), () => copy(layout), sandbox)
      : undefined;
  const ownSteps = files.hasOwnSteps ? {} : undefined;
  return { runner, features: layout.features, ownSteps, notes: [] };
}
