import { THOROUGH_GAMES } from "../../check/thorough";
import {
  firstFailedStage,
  isRightOnFinishedGames,
  maySeekLine,
  mendsIn,
  rulesName,
  type Verdict,
} from "../../check/verdict";
import type { Thrown } from "../../laws/observation";
import type { Advice } from "../../attempt/errors";
import { count, plural } from "../../words";
import { failureBlocks, type HintLevel } from "./failure-text";
import { joinBlocks, painted, paragraph, plain, type Page } from "../parts/ink";
import { ladder } from "../parts/ladder";
import { placeLines } from "../parts/line-text";

export interface View {
  readonly seed: number;
  /** Show every failing stage, not just the earliest. */
  readonly all?: boolean;
  readonly hint: HintLevel;
  /** The flags, other than the seed, that a replay needs. */
  readonly flags: readonly string[];
}

function describePicked({ picked }: Verdict): string {
  if (!picked) return "";
  const { name, file, roll, score, how } = picked;
  if (file === ".") return `the program "${name}"`;
  const through = roll === "roll" && score === "score" ? "" : `, through ${roll} and ${score}`;
  return `${name === "default" ? "the default export" : name} in ${file}${how ? `, ${how}` : through}`;
}

export function headline(verdict: Verdict, page: Page): string[] {
  const { ink, width } = page;
  const passed = verdict.outcome === "passed";
  const title = `${passed ? "✓" : "✗"} ${plain(verdict.path)}`;
  const [spec, picked] = [rulesName(verdict), plain(describePicked(verdict))];
  const first = `${ink.bold((passed ? ink.green : ink.red)(title))}   ${spec}`;
  if (!picked) return [first];
  const fits = title.length + spec.length + picked.length + 6 <= width;
  return fits ? [`${first}   ${ink.dim(picked)}`] : [first, ...painted(picked, ink.dim, page, 2)];
}

/** For a scorer whose arithmetic is right, that comes before anything else. */
function goodNews(verdict: Verdict, page: Page): string[] {
  const failure = firstFailedStage(verdict)?.failure;
  if (!failure || !isRightOnFinishedGames(verdict)) return [];
  const topics = new Set(
    verdict.stages.filter(({ status }) => status === "failed").map(({ topic }) => topic),
  );
  const remains =
    topics.size === 1 && topics.has("unfinished")
      ? " Only the score of an unfinished game differs."
      : "";
  const isWaiting =
    failure.kind === "game" &&
    failure.cause?.id === "throws-mid-game" &&
    !(failure.actual as Thrown).accident;
  const waiting = isWaiting
    ? " If score() is meant to throw until the end, check with --spec exercism."
    : "";
  return paragraph(
    `Every finished game is right.${remains} --topic finished asks for no more than that.${waiting}`,
    page,
  );
}

export function adviceLines(
  { path, advice }: Verdict,
  flags: readonly string[],
  page: Page,
): string[] {
  const line = (each: Advice): string[] => {
    if (each.kind === "text") return paragraph(each.text, page);
    if (each.kind === "code")
      return ["", ...each.code.split("\n").map((code) => `  ${plain(code)}`), ""];
    // A flag of the advice replaces the same flag as it was given.
    const kept = flags.filter(
      (word, index) =>
        ![word, flags[index - 1]].some(
          (flag) => flag?.startsWith("--") && each.flags.includes(flag),
        ),
    );
    return [`  ${page.command("check", path, ...kept, ...each.flags)}`];
  };
  const lines = advice.flatMap(line);
  return lines.slice(lines[0] === "" ? 1 : 0, lines.at(-1) === "" ? -1 : undefined);
}

/** Why there is no full verdict: the attempt was stopped, could not be loaded, or a stage could not run. */
export function troubleLines(verdict: Verdict, page: Page): string[] {
  const { outcome, message, place } = verdict;
  if (outcome === "passed" || (outcome === "failed" && firstFailedStage(verdict))) return [];
  const start = { stopped: "Stopped. ", unloadable: "Not checked. ", failed: "" }[outcome];
  return [...paragraph(start + message, page), ...placeLines(place, page)];
}

function triedLines({ tried, games, stages }: Verdict, seed: number, page: Page): string[] {
  const layers = `${plural(tried.scenarios, "scenario")}, ${count(tried.generated)} generated games (seed ${seed}) and a sweep of ${count(tried.sweep)}`;
  const thorough = stages.some(({ id, status }) => id === "thorough" && status === "passed")
    ? `Thorough: every run of three neighbouring frames, in every position, is right (${count(THOROUGH_GAMES)} games). ` +
      "For a scorer whose frames depend only on their position and the next two frames, that settles every legal finished game."
    : "";
  return [`All right on ${count(games)} games: ${layers}.`, thorough].flatMap((text) =>
    text ? paragraph(text, page) : [],
  );
}

export const noteLines = ({ notes }: Verdict, page: Page): string[] =>
  notes.flatMap((note) => painted(`Note: ${note}`, page.ink.yellow, page));

/** What a further flag would show of the earliest failure. */
function hintOffers(verdict: Verdict): string[] {
  const failure = firstFailedStage(verdict)?.failure;
  const hasLine = failure?.kind === "game" && failure.place !== undefined;
  return [
    maySeekLine(verdict) && !hasLine ? "--hint to look for the line" : "--hint for a nudge",
    mendsIn(verdict)?.length ? "--hint=2 for the change" : "--hint=2 for a general tip",
  ];
}

function footer(verdict: Verdict, { seed, all, hint, flags }: View, page: Page): string[] {
  const [first, ...others] = verdict.stages.filter(({ status }) => status === "failed");
  const rest =
    others.length === 1 ? "the other failing stage" : `the other ${others.length} failing stages`;
  const offers = [
    ...(first && verdict.outcome === "failed" ? hintOffers(verdict).slice(hint, hint + 1) : []),
    ...(others.length > 0 && !all ? [`--all for ${rest}`] : []),
  ];
  const replay = `Replay: ${page.command("check", verdict.path, ...flags, "--seed", String(seed))}`;
  return [...(offers.length > 0 ? [`${offers.join(", ")}.`] : []), replay].map((line) =>
    page.ink.dim(line),
  );
}

/** The failures to show: the earliest, or all. A stop's own stage is told by its message. */
export function failuresOf(
  verdict: Verdict,
  { all, hint }: Pick<View, "all" | "hint">,
  page: Page,
): string[][] {
  const failed = verdict.stages.filter(
    ({ failure }) =>
      failure &&
      (failure.kind === "code" || (failure.actual as { kind?: string }).kind !== "stopped"),
  );
  return failed
    .slice(0, all ? undefined : 1)
    .flatMap((stage) => failureBlocks(stage, hint, page, all));
}

/** The report on one attempt. */
export function verdictText(verdict: Verdict, view: View, page: Page): string {
  const { outcome, stages } = verdict;
  const hasRun = stages.some(({ status }) => status !== "not-run");
  return joinBlocks([
    headline(verdict, page),
    goodNews(verdict, page),
    hasRun ? ladder(stages, page) : [],
    troubleLines(verdict, page),
    adviceLines(verdict, view.flags, page),
    ...failuresOf(verdict, view, page),
    outcome === "passed" ? triedLines(verdict, view.seed, page) : [],
    noteLines(verdict, page),
    outcome === "passed" || !hasRun ? [] : footer(verdict, view, page),
  ]);
}
