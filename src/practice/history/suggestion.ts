import { CONSTRAINTS, STYLES } from "../../attempt/kata-json";
import { TWISTS, type Twist } from "../../twists/twists";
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
  | { readonly reason: "twist"; readonly path: string; readonly twist: Twist }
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

/** Each twist once, on an attempt that has just gone green with a scorer of its own. */
function twistToTry(latest: Summary, all: readonly Summary[]): Suggestion | undefined {
  const { path, style, isDrill, language } = latest;
  if (isDrill || style === "interview" || language === "other") return undefined;
  const twist = TWISTS.find((name) => all.every((it) => it.twist !== name));
  return twist && { reason: "twist", path, twist };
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
  if (!series) return { reason: "other-style", exercise: PLAIN };
  const [toBeat] = [...testFirstIn(series), ...series.ranked, ...series.attempts];
  const minutes = Math.max(1, Math.floor(toBeat.green.seconds / 60));
  return { reason: "faster", exercise: exerciseOf(toBeat), minutes };
}

/** @param others the learner's other attempts, oldest first */
export function suggestionAfter(latest: Summary, others: readonly Summary[]): Suggestion {
  if (!latest.green) return { reason: "finish", path: latest.path };
  const all = [...others, latest];
  // A twist can't be started afresh, so it is neither repeated nor raced.
  const done = all.filter(({ green, twist }) => green && !twist);
  if (latest.twist) return somethingNew(latest, done) ?? race(latest, done);
  return (
    habitToMend(latest, done.at(-2)) ??
    (latest.language ? undefined : stageToDrill(all)) ??
    // From the second green on, by turns with the other new things.
    (others.at(-1)?.twist || done.length < 2 ? undefined : twistToTry(latest, all)) ??
    somethingNew(latest, done) ??
    twistToTry(latest, all) ??
    race(latest, done)
  );
}
