import type { Debrief } from "../../practice/history/debrief";
import { stageTitle, type Summary } from "../../practice/history/summary";
import { causeOf } from "../../practice/history/trends";
import { momentsOf } from "../../practice/journal/clock";
import { NOT_GREEN, type Entry, type RunEntry } from "../../practice/journal/entry";
import type { Mark } from "../../practice/journal/strip";
import { plural } from "../../words";
import { debriefBlocks } from "./debrief-text";
import { exerciseName, suggestionLines } from "./exercise-words";
import { PAUSE_RULE, footnotes } from "./history-text";
import { joinBlocks, paragraph, plain, type Page } from "../parts/ink";
import { RHYTHM_RULE, cyclesSentence } from "./rhythm-words";
import { markText, stageList, stageTally, stripKey } from "./strip-text";
import { dayOf, duration, hourOf } from "../parts/time-words";

const TIME_COLUMNS = 7;
const MOST_STAGES = 3;

interface Row {
  readonly seconds?: number;
  readonly symbol: string;
  readonly text: string;
  /** The numbers of its runs, which `--run` takes. */
  readonly runs: number[];
}

function runWords({ kind, broke, run }: Mark): string {
  const { outcome, passed, failed, tests } = run;
  if (kind === "green") return "green";
  if (kind === "no-verdict") return outcome === "stopped" ? "was stopped" : "did not load";
  const cause = causeOf(run.cause);
  const asked = passed.length + failed.length;
  return [
    asked === 0 ? "the slip is not found yet" : stageTally(run),
    broke.length > 0 && `broke ${stageList(broke)}`,
    failed.length > 0 && `next: ${stageTitle(failed[0])}${cause ? ` (${cause})` : ""}`,
    tests && NOT_GREEN[tests],
  ]
    .filter(Boolean)
    .join("; ");
}

function otherWords(entry: Exclude<Entry, RunEntry>): string {
  if (entry.kind === "start") return "started";
  if (entry.kind === "hint")
    return `${["the failure", "hint", "second hint"][entry.level]} shown for ${stageTitle(entry.stage)}`;
  const wrong = entry.wrongTests > 0 ? `, ${plural(entry.wrongTests, "wrong test")}` : "";
  return `graded: ${entry.caught} of ${plural(entry.total, "fault")} caught${wrong}`;
}

/** Runs in a row that came out alike share a row. */
function rowsOf({ strip }: Summary, entries: readonly Entry[], { ink }: Page): Row[] {
  const rows: Row[] = [];
  let runs = 0;
  for (const { entry, seconds, away } of momentsOf(entries)) {
    if (away >= 1)
      rows.push({ symbol: " ", text: `(${duration(away)} away, not counted)`, runs: [] });
    const mark = entry.kind === "run" ? strip[runs++] : undefined;
    const text = entry.kind === "run" ? runWords(mark!) : otherWords(entry);
    if (mark && rows.at(-1)?.text === text) rows.at(-1)!.runs.push(runs);
    else
      rows.push({
        seconds,
        symbol: mark ? markText(mark, ink) : " ",
        text,
        runs: mark ? [runs] : [],
      });
  }
  return rows;
}

const runsLabel = ({ runs }: Row): string =>
  runs.length > 1 ? `runs ${runs[0]}-${runs.at(-1)}` : runs.map((run) => `run ${run}`).join("");

function tableLines(rows: readonly Row[], page: Page): string[] {
  const labelColumns = Math.max(...rows.map((row) => runsLabel(row).length));
  return rows.flatMap((row) => {
    const time = row.seconds === undefined ? "" : duration(Math.round(row.seconds));
    const margin = `  ${runsLabel(row).padEnd(labelColumns)} ${time.padStart(TIME_COLUMNS)}  `;
    const [first, ...rest] = paragraph(row.text, page, margin.length + 2);
    return [`${page.ink.dim(margin)}${row.symbol} ${first.trimStart()}`, ...rest];
  });
}

function replayOffer({ path, strip }: Summary, page: Page): string[] {
  const last = strip.findLastIndex(({ run }) => run.snapshot) + 1;
  if (last === 0) return [];
  return ["What changed at a run:", `  ${page.command("history", path, "--run", String(last))}`];
}

function spentSentence({ spent }: Summary): string {
  const longest = spent
    .filter(([, seconds]) => seconds >= 1)
    .slice(0, MOST_STAGES)
    .map(([stage, seconds]) => `${stageTitle(stage)} ${duration(seconds)}`);
  return longest.length > 0 ? `Most time went on: ${longest.join(", ")}.` : "";
}

function figureLines(summary: Summary, page: Page): string[] {
  // All of a drill's time goes on its one slip.
  const sentences = [summary.isDrill ? "" : spentSentence(summary), cyclesSentence(summary)];
  return sentences.flatMap((text) => (text ? paragraph(text, page) : []));
}

function unfinishedBlocks({ path, strip, hints }: Summary, page: Page): string[][] {
  const sentence = `Not green yet, after ${plural(strip.length, "run")} and ${plural(hints, "hint")}.`;
  return [paragraph(sentence, page), suggestionLines({ reason: "finish", path }, page)];
}

/** One attempt, entry by entry, and then its debrief. */
export function timelineText(
  summary: Summary,
  entries: readonly Entry[],
  debrief: Debrief | undefined,
  page: Page,
): string {
  const { path, started, seed, strip, rhythm } = summary;
  const which = seed === undefined ? "" : ` (seed ${seed})`;
  const when = started ? `, started ${dayOf(started)} ${hourOf(started)}` : "";
  const hasPause = momentsOf(entries).some(({ away }) => away >= 1);
  return joinBlocks([
    [page.ink.bold(plain(path)), ...paragraph(exerciseName(summary) + which + when, page)],
    tableLines(rowsOf(summary, entries, page), page),
    footnotes([stripKey(strip), hasPause && PAUSE_RULE, rhythm && RHYTHM_RULE], page),
    figureLines(summary, page),
    replayOffer(summary, page),
    ...(debrief ? debriefBlocks(debrief, "whole", page) : unfinishedBlocks(summary, page)),
  ]);
}
