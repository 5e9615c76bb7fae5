// Whether a lesson is met: a grade, read for the lesson's own faults and means.
import type { AttemptPath } from "../../attempt/layout";
import { glanceAt } from "../../attempt/read-text";
import { walkOrNone } from "../../attempt/walk";
import type { Rolls } from "../../bowling/rules";
import { FAULTS } from "../../faults/catalogue";
import { gradeTests } from "../../grade/grade";
import type { Catcher, Grade } from "../../grade/results";
import type { Sandbox } from "../../languages/sandbox";
import type { Lesson } from "./lessons";

/** With fewer different games, a property is a list of examples by another name. */
const FEWEST_GAMES = 30;
/** In a counterexample that has shrunk. */
const MOST_HITS = 4;

export interface LessonResult {
  readonly lesson: Lesson;
  readonly isMet: boolean;
  /** The lesson's faulty scorers, each by what it does. */
  readonly scorers: readonly { readonly cause: string; readonly isCaught: boolean }[];
  /** Sentences on why a test that counts does not count here. */
  readonly objections: readonly string[];
  /** In the lesson on shrinking, the game that the property ends on. */
  readonly counterexample?: Rolls;
  /** On the lesson's faults alone. */
  readonly grade: Grade;
}

const BARRED = {
  reference: [
    /\breferenceScore\b/,
    "It uses the package's referenceScore. Here the answer must come from an idea of your own.",
  ],
  generators: [
    /\b(un)?finishedGames\b/,
    "It uses the package's generators. Here you build your own.",
  ],
  filter: [
    /\.filter\(|\bpre\(/,
    "It filters. Build only values that you want, so that none is thrown away.",
  ],
} as const;

const ON_A_FIXED_GAME = "catches some only on a game that is written out, and not generated";
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

const codeIn = (folder: string): string =>
  walkOrNone(folder)
    .filter(({ path }) => /\.[cm]?[jt]s$/.test(path))
    .map(({ path }) => glanceAt(path).replace(COMMENT, ""))
    .join("\n");

/** Completes "The test …", unless the test is of the kind that the lesson teaches. */
function whyOtherMeans(test: Catcher, { means, leaves }: Lesson): string | undefined {
  if (means === "scenario")
    return ["scenario", "outline"].includes(test.kind) ? undefined : "is no scenario";
  if (means === "outline") return test.kind === "outline" ? undefined : "is no row of an outline";
  if (test.kind !== "property") return "is an example, and this lesson is about properties";
  const games = new Set(test.games.map(String)).size;
  if (games < FEWEST_GAMES)
    return `plays too few different games to be more than examples: ${games}, where ${FEWEST_GAMES} are needed`;
  if (means === "two-games" && test.gamesAtOnce! < 2) return "does not compare two games";
  if (test.catches.some((id) => leaves.includes(id))) return "says more than a bound can";
  return undefined;
}

/** A game that a property plays in every example was written out, and not generated. */
function isCaughtOnFixedGame({ kind, games, failedOn }: Catcher, id: string): boolean {
  const game = String(failedOn?.get(id));
  return (
    kind === "property" && games.filter((each) => String(each) === game).length >= FEWEST_GAMES
  );
}

function objectionsToCode(lesson: Lesson, folder: string): string[] {
  const code = codeIn(folder);
  const barred = (["reference", ...lesson.bars] as const).map((name) => BARRED[name]);
  const lacksCommands =
    lesson.means === "commands" &&
    !/\bcommands\([^]*[mM]odelRun\(|[mM]odelRun\([^]*\bcommands\(/.test(code);
  return [
    ...barred.flatMap(([sign, why]) => (sign.test(code) ? why : [])),
    ...(lacksCommands
      ? ["It does not use fc.commands and fc.modelRun, which this lesson is about."]
      : []),
  ];
}

export async function judgeLesson(
  lesson: Lesson,
  attempt: AttemptPath,
  sandbox: Sandbox,
): Promise<LessonResult> {
  const { faults, leaves, means } = lesson;
  const options = { only: [...faults, ...leaves], shrinks: means === "shrinking" };
  const grade = await gradeTests(attempt, { spec: "classic" }, sandbox, options);
  const fitting = grade.catchers.filter((test) => !whyOtherMeans(test, lesson));
  const scorers = faults.map((id) => ({
    cause: FAULTS.find((fault) => fault.id === id)!.cause,
    isCaught: fitting.some((test) => test.catches.includes(id) && !isCaughtOnFixedGame(test, id)),
  }));

  const objections = objectionsToCode(lesson, attempt.absolute);
  const wouldHelp = ({ catches }: Catcher): boolean =>
    faults.some((id, index) => catches.includes(id) && !scorers[index].isCaught);
  const unfit = grade.catchers.find(wouldHelp);
  if (unfit)
    objections.push(`"${unfit.title}" ${whyOtherMeans(unfit, lesson) ?? ON_A_FIXED_GAME}.`);
  const counterexample = options.shrinks
    ? fitting.map(({ failedOn }) => failedOn?.get(faults[0])).find(Boolean)
    : undefined;
  const hits = counterexample?.filter((pins) => pins > 0).length ?? 0;
  if (hits > MOST_HITS)
    objections.push(
      `This has hardly shrunk: ${hits} balls fell pins, and ${MOST_HITS} or fewer would do.`,
    );

  const isSound =
    grade.own.status === "green" && grade.wrongTests.length + grade.flaky.length === 0;
  const isMet = isSound && objections.length === 0 && scorers.every(({ isCaught }) => isCaught);
  return { lesson, isMet, scorers, objections, counterexample, grade };
}
