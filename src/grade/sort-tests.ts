// The first part of a grade: what right scorers show of each test.
import { Unloadable } from "../attempt/errors";
import { NO_TEST, type TestResult, type TestsOutput } from "../languages/test-runner";
import { ALSO_RIGHT, RIGHT } from "../stand-ins/swap";
import { generatedBy } from "./games";
import type { OwnTests, Remark, Sorted, TestFailure } from "./results";
import { testsIn, type Runs } from "./runs";
import type { CodeSuite } from "./suite";
import { failureOf } from "./test-failure";
import { roleOf } from "./test-role";
import { flakyAmong, hollowAmong, isNeverAsserted } from "./weak-tests";

const NEVER_ASSERTED = "makes a property, and never hands it to fc.assert, so nothing is checked";
const HOLLOW = "passes even when every score is nonsense, so it asserts nothing about the score";

interface SortedTests extends Omit<Sorted, "counted" | "stalled"> {
  readonly right: TestsOutput;
  readonly counting: readonly TestResult[];
}

/** A property's own mistake, where that is why it fails. Completes "It …". */
function mistakeIn({ sharesGame, illegal }: TestFailure): string | undefined {
  if (sharesGame) return "rolls every example of its property into one game";
  return illegal && `has a generator that makes illegal games (${illegal})`;
}

function whyFlaky(tries: readonly TestResult[], suite: CodeSuite): string {
  const failed = tries.filter(({ status }) => status === "failed");
  const { illegal, message } = failureOf(failed[0], suite);
  const cause = failed[0].usage.isProperty ? "is false for some of its games, so it " : "";
  return `${cause}fails by chance, in ${failed.length} of ${tries.length} runs on a right scorer (${illegal ?? message})`;
}

/**
 * A failing property, with the game that its counterexample stands for. Only the test can say how
 * its values make a game, so that one example is tried again, on a stand-in.
 */
async function withGame(failure: TestFailure, runs: Runs, suite: CodeSuite): Promise<TestFailure> {
  const { replay } = failure;
  if (!replay) return failure;
  const [again] = (await runs.again([replay], { standIn: RIGHT, replay: replay.example })).values();
  if (!again || again.usage.drewByChance) return failure;
  const { counterexample, game, illegal, sharesGame } = failureOf(again, suite);
  return counterexample === failure.counterexample
    ? { ...failure, game, illegal, sharesGame }
    : failure;
}

/**
 * @param graded the name of the export that is swapped
 * @throws Unloadable or TestsStopped
 */
export async function sortTests(
  suite: CodeSuite,
  runs: Runs,
  graded: string,
  own: OwnTests,
): Promise<SortedTests> {
  const { runner } = suite;
  const right = await runs.on({ standIn: RIGHT });
  if (right.broken.length > 0 && right.results.length === 0)
    throw new Unloadable(right.broken[0].message);
  const isInPlay = ({ status, number }: TestResult): boolean =>
    status !== "skipped" && !runs.givenUp.has(number);
  const ran = right.results.filter(isInPlay);
  // Most endless loops ask for scores, so they can be ended at once instead of waited for.
  runs.mostScores = 1000 + 10 * Math.max(0, ...ran.map(({ usage }) => usage.asked));
  runs.idle = ran
    .filter(({ usage, number }) => number !== NO_TEST && !usage.called && !usage.touched)
    .map(({ number }) => number);
  const other = testsIn(await runs.on({ standIn: ALSO_RIGHT }));
  const flaky = await flakyAmong(testsIn(right).filter(isInPlay), runs);

  const remark = (test: TestResult, reason: string): Remark => ({
    title: test.title,
    reason,
    place: runner.placeOf({ name: test.name }),
  });
  const counting: TestResult[] = [];
  const wrongTests: TestFailure[] = [];
  const setAside: Remark[] = right.broken.map(({ file, message }) => ({
    title: file,
    reason: `can't be run: ${message}`,
  }));
  for (const result of ran.filter(isInPlay)) {
    if (flaky.has(result) || (isNeverAsserted(result) && !result.usage.called)) continue;
    const failure = failureOf(result, suite);
    const role = roleOf(result, graded, {
      passesOnTheOther: other[result.number]?.status === "passed",
      failsByItself:
        runner.isTestFile(failure.place?.file) &&
        own.failures.some(({ title }) => title === result.title),
    });
    if (role.kind === "counts") counting.push(result);
    else if (role.kind === "set-aside")
      setAside.push({ title: result.title, reason: mistakeIn(failure) ?? role.reason });
    else wrongTests.push({ ...failure, message: role.message, isBroken: role.kind === "broken" });
  }

  const ownFailures: TestFailure[] = [];
  for (const failure of own.failures) ownFailures.push(await withGame(failure, runs, suite));
  // A property ends where it fails, so the scorer that it got further with shows more of its games.
  const gamesOf = ({ usage: { games }, number }: TestResult): TestResult["usage"]["games"] =>
    other[number]?.usage.games.length > games.length ? other[number].usage.games : games;
  return {
    right,
    counting,
    wrongTests,
    setAside,
    ownFailures,
    flaky: [...flaky].map(([test, tries]) => remark(test, whyFlaky(tries, suite))),
    hollow: [
      ...ran.filter(isNeverAsserted).map((test) => remark(test, NEVER_ASSERTED)),
      ...(await hollowAmong(counting, runs)).map((test) => remark(test, HOLLOW)),
    ],
    generated: ran
      .filter(({ usage }) => usage.isProperty && usage.games.length > 0)
      .map((test) => generatedBy(test.title, gamesOf(test))),
  };
}
