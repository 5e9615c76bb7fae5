import { CONSTRAINTS, STYLES } from "../../attempt/kata-json";
import { exerciseOf, type Exercise, type Summary } from "./summary";
import { seriesOf, testFirstIn, troubleIn } from "./trends";

/** A stage is worth a drill once it has been trouble in this many attempts. */
const RECURRING = 2;
/** No drill is suggested within this many attempts of the last. */
const DRILL_SPACING = 3;

type Reason =
  | "test-first"
  | "no-hints"
  | "trouble"
  | "stricter"
  | "other-style"
  | "first-drill"
  | "constraint"
  | "faster";

/** The one thing to do next: to go on with an attempt, or to make one. */
export type Suggestion =
  | { readonly reason: "finish"; readonly path: string }
  | {
      readonly reason: Reason;
      readonly exercise: Exercise;
      readonly stage?: string;
      readonly minutes?: number;
    };

const PLAIN: Exercise = { style: "classic", spec: "classic" };
const DRILL: Exercise = { ...PLAIN, isDrill: true };

/** The same again, better; but nobody is told the same thing twice in a row. */
function habitToMend(latest: Summary, before: Summary | undefined): Suggestion | undefined {
  const lacks: [Reason, (attempt: Summary) => boolean][] = [
    ["test-first", ({ rhythm }) => rhythm?.isTestFirst === false],
    ["no-hints", ({ green }) => (green?.hints ?? 0) > 0],
  ];
  const [reason] = lacks.find(([, isSo]) => isSo(latest) && !(before && isSo(before))) ?? [];
  return reason && { reason, exercise: exerciseOf(latest) };
}

function stageToDrill(all: readonly Summary[]): Suggestion | undefined {
  if (all.slice(-DRILL_SPACING).some(({ isDrill }) => isDrill)) return undefined;
  const stage = troubleIn(all).find(({ attempts }) => attempts >= RECURRING)?.stage;
  return stage === undefined ? undefined : { reason: "trouble", exercise: DRILL, stage };
}

function somethingNew({ language }: Summary, done: readonly Summary[]): Suggestion | undefined {
  const untried = (reason: Reason, point: Partial<Exercise>): Suggestion[] => {
    const [[key, value]] = Object.entries(point);
    const isTried = done.some(
      (it) => it.language === language && it[key as keyof Exercise] === value,
    );
    return isTried ? [] : [{ reason, exercise: { ...PLAIN, language, ...point } }];
  };
  if (language) return untried("stricter", { spec: "strict" })[0];
  return [
    ...untried("stricter", { spec: "strict" }),
    ...untried("first-drill", { isDrill: true }),
    ...STYLES.flatMap((style) => untried("other-style", { style })),
    ...CONSTRAINTS.flatMap((constraint) => untried("constraint", { constraint })),
  ][0];
}

/** The exercise that has lain longest, against its fastest time: a test-first one, if there is one. */
function race(latest: Summary, done: readonly Summary[]): Suggestion {
  const [series] = seriesOf(done)
    .filter(({ attempts: [{ language }] }) => language === latest.language)
    .sort((a, b) => done.indexOf(a.attempts.at(-1)!) - done.indexOf(b.attempts.at(-1)!));
  const [toBeat] = [...testFirstIn(series), ...series.ranked, ...series.attempts];
  const minutes = Math.max(1, Math.floor(toBeat.green.seconds / 60));
  return { reason: "faster", exercise: exerciseOf(toBeat), minutes };
}

/** @param others the learner's other attempts, oldest first */
export function suggestionAfter(latest: Summary, others: readonly Summary[]): Suggestion {
  if (!latest.green) return { reason: "finish", path: latest.path };
  const all = [...others, latest];
  const done = all.filter(({ green }) => green);
  return (
    habitToMend(latest, done.at(-2)) ??
    (latest.language ? undefined : stageToDrill(all)) ??
    somethingNew(latest, done) ??
    race(latest, done)
  );
}
