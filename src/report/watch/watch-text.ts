import { firstFailedStage, type Verdict, rulesName } from "../../check/verdict";
import type { Clock } from "../../practice/journal/clock";
import { stripOf } from "../../practice/journal/strip";
import { hidesFailure, type WatchState } from "../../practice/watch/watch-state";
import { describePlace } from "../../attempt/errors";
import { plural } from "../../words";
import { debriefBlocks } from "../history/debrief-text";
import { hintLines as stageHintLines } from "../check/failure-text";
import { clipped, painted, paragraph, type Page } from "../parts/ink";
import { ladder } from "../parts/ladder";
import { markText, stageList, testsMarkText } from "../history/strip-text";
import { duration } from "../parts/time-words";
import { adviceLines, failuresOf, noteLines, troubleLines, type View } from "../check/verdict-text";
import { ownTestsLines, testLogLines } from "../grade/own-tests-text";

const WARNING_SECONDS = 300;
const MOST_TYPE_NOTES = 2;

/** What the learner has asked to see. */
export interface WatchView extends View {
  readonly tdd: boolean;
  readonly showsLadder: boolean;
}

export function testsLines({ own, verdict }: WatchState, view: WatchView, page: Page): string[] {
  if (!own) return verdict ? [page.ink.dim("· Your tests are running")] : [];
  // A file that does not compile stops both, and once is enough to say so.
  const isSaid = view.showsLadder && own.message !== undefined && own.message === verdict?.message;
  const detail = view.all ? "all" : view.tdd || verdict?.outcome === "passed" ? "first" : "brief";
  return ownTestsLines(isSaid ? { ...own, message: undefined } : own, detail, page);
}

export const printedLines = ({ own }: WatchState, page: Page): string[] =>
  own ? testLogLines(own, page) : [];

function specHeadline(verdict: Verdict, seed: number, page: Page): string {
  const { outcome, stages, games } = verdict;
  const rules = rulesName(verdict);
  const { ink } = page;
  const passed = stages.filter(({ status }) => status === "passed").length;
  const tally = `${passed} of ${plural(stages.length, "stage")} passed`;
  const [title, details] = {
    passed: [ink.green(`✓ The ${rules} passes`), plural(games, "game")],
    failed: [ink.red(`✗ The ${rules} fails`), tally],
    stopped: [ink.red(`✗ The ${rules} was cut short`), tally],
    unloadable: [ink.yellow(`! The ${rules} did not run`), ""],
  }[outcome];
  return [ink.bold(title), details, details && ink.dim(`seed ${seed}`)].filter(Boolean).join("   ");
}

/** The ladder and the next failure. While the ladder is hidden, only what has gone wrong anew. */
export function specBlocks(state: WatchState, view: WatchView, page: Page): string[][] {
  const { verdict, regressed, trouble, isGreen, debrief } = state;
  if (trouble) return [painted(trouble, page.ink.yellow, page)];
  if (!verdict) return [];
  const lost = stageList(regressed);
  const regression = lost ? painted(`▼ Was green, now red: ${lost}.`, page.ink.red, page) : [];
  const problem = [troubleLines(verdict, page), adviceLines(verdict, view.flags, page)];
  if (!view.showsLadder)
    return [regression, ...(state.own?.status === "did-not-run" ? [] : problem)];
  const hasRun = verdict.stages.some(({ status }) => status !== "not-run");
  return [
    [
      specHeadline(verdict, view.seed, page),
      // A debrief needs the room, and a ladder of ticks says nothing.
      ...(hasRun && !(isGreen && debrief) ? ladder(verdict.stages, page) : []),
      ...regression,
    ],
    ...problem,
    ...failuresOf(verdict, { all: view.all, hint: 0 }, page),
    noteLines(verdict, page),
  ];
}

/** For the next failing stage. */
export function hintLines({ verdict }: WatchState, view: WatchView, page: Page): string[] {
  const stage = verdict?.outcome === "failed" && firstFailedStage(verdict);
  return stage && view.showsLadder ? stageHintLines(stage, view.hint, page) : [];
}

/** Green and its debrief, or what stands between a passing part and green. */
export function outcomeBlocks(state: WatchState, view: WatchView, page: Page): string[][] {
  const { isGreen, isPartial, debrief, verdict, own } = state;
  const { ink } = page;
  if (isGreen && debrief) return debriefBlocks(debrief, "brief", page);
  if (isGreen) return [painted("Green. Every save is checked, so refactor away.", ink.green, page)];
  const isPassing = verdict?.outcome === "passed";
  if (isPassing && isPartial)
    return [paragraph("That is less than the attempt's own spec, so it is not green yet.", page)];
  if (isPassing && own?.hasOnly) return [paragraph("Take the .only out to go green.", page)];
  const isReady = (own?.status === "green" && !own.wrongTests?.length) || own?.status === "none";
  if (view.showsLadder || !isReady || verdict?.outcome !== "failed") return [];
  const task = hidesFailure(state)
    ? "The scorer has a slip that these tests miss. Read it, and add the test that fails. The spec's failure stays out of sight until then."
    : "The spec asks for more. Tidy up, then choose your next test.";
  return [paragraph(task, page)];
}

export function typeLines(
  { typeErrors, verdict, trouble }: WatchState,
  view: WatchView,
  page: Page,
): string[] {
  // Code that does not even load has been told so already.
  if (trouble || verdict?.outcome === "unloadable") return [];
  const shown = typeErrors.slice(0, view.all ? undefined : MOST_TYPE_NOTES);
  const more = typeErrors.length - shown.length;
  return [
    ...shown.map(
      ({ text, place }) => `Type note: ${place ? `${describePlace(place)}: ` : ""}${text}`,
    ),
    ...(more > 0 ? [`… and ${plural(more, "more type error")}`] : []),
  ].flatMap((text) => painted(text, page.ink.yellow, page));
}

/** What a countdown has to say, until the attempt has been green. */
export function alarmOf({ debrief }: WatchState, clock: Clock): string | undefined {
  const { secondsLeft = Infinity } = clock;
  if (debrief || secondsLeft > WARNING_SECONDS) return undefined;
  if (secondsLeft <= 0) return "Time is up. You can still finish.";
  return "Under five minutes left.";
}

export function clockText(
  { debrief }: WatchState,
  { seconds, isPaused, secondsLeft }: Clock,
): string {
  if (debrief) return `green in ${duration(debrief.attempt.green.seconds)}`;
  if (secondsLeft === undefined) return duration(seconds) + (isPaused ? " paused" : "");
  return secondsLeft > 0
    ? `${duration(Math.ceil(secondsLeft))} left`
    : `${duration(-secondsLeft)} over`;
}

/** The latest runs that fit in `room` columns, and their count. */
export function stripLine(
  { entries }: WatchState,
  view: WatchView,
  room: number,
  page: Page,
): string {
  const strip = stripOf(entries);
  const label = `run ${strip.length} `;
  const draw = view.showsLadder ? markText : testsMarkText;
  const marks = strip.slice(-Math.max(1, room - label.length)).map((mark) => draw(mark, page.ink));
  return strip.length > 0 ? page.ink.dim(label) + marks.join("") : "";
}

export function keysLine(state: WatchState, view: WatchView, page: Page): string {
  const { tdd, showsLadder, hint, all } = view;
  const isHidden = hidesFailure(state);
  const help = isHidden
    ? "show the failure"
    : ["hint", "more", "hide hint"][showsLadder ? hint : 0];
  const keys = [
    ...(state.verdict?.outcome === "failed" ? [`h ${help}`] : []),
    all ? "a first failure" : "a all failures",
    ...(tdd && !isHidden ? [showsLadder ? "l hide ladder" : "l ladder"] : []),
    "r run again",
    "q quit",
  ];
  const roomy = keys.join("   ");
  return page.ink.dim(roomy.length <= page.width ? roomy : clipped(keys.join(" "), page.width));
}

export const noticeLines = ({ notes }: WatchState, page: Page): string[] =>
  notes.flatMap((note) => painted(note, page.ink.yellow, page));
