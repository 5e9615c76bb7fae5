// Takes everything on an attempt's page through its cleaner.
import { diffChars } from "diff";
import type { Mend } from "../../explain/failure";
import type { Spot } from "../../languages/source-tools";
import type { Step } from "../../practice/history/steps";
import { plural } from "../../words";
import type { Exhibit } from "../review";
import type { SourceFile } from "../source-files";
import type { Cleaner } from "./cleaner";
import type { Snapshot } from "../../practice/journal/snapshot";

/** Fields that hold only the harness's own words. Every other field is cleaned, new ones included. */
const OUR_FIELDS = new Set(
  "id kind call status outcome topic spec twist style rule cause gap caught hints situation".split(
    " ",
  ),
);

const UNSURE = "the harness could not be sure to find every comment";

const textNow = (file: string, { sources }: Cleaner): string | undefined =>
  sources.current.find((source) => source.file === file)?.text;

/** Where a column of a line has moved to, now that the line is clean. */
function columnIn(clean: string, line: string, column: number): number {
  let [from, to] = [0, 0];
  for (const { value, added, removed } of diffChars(line, clean)) {
    if (!added && from + value.length > column) return removed ? to : to + column - from;
    if (!added) from += value.length;
    if (!removed) to += value.length;
  }
  return to;
}

/** A line alone does not show that it is within a comment, so it is taken from its cleaned file. */
function cleanSpot(spot: Spot, cleaner: Cleaner): Spot {
  const { file, line = 0, parts } = spot;
  const place = { file: cleaner.fileNames.aliasOf(file), line: spot.line };
  const whole = textNow(file, cleaner);
  const clean = whole && cleaner.source({ file, text: whole })?.split("\n")[line - 1];
  if (!clean || spot.text === undefined) return place;
  const text = clean.slice(0, Math.max(200, spot.text.length));
  const written = whole.split("\n")[line - 1];
  if (!parts || !written.startsWith(parts[0] + parts[1])) return { ...place, text };
  const [from, to] = [parts[0], parts[0] + parts[1]].map(({ length }) =>
    columnIn(clean, written, length),
  );
  return { ...place, text, parts: [text.slice(0, from), text.slice(from, to), text.slice(to)] };
}

function cleanMend(mend: Mend, cleaner: Cleaner): Mend {
  const { file, line = 1 } = mend.spot;
  const lines = textNow(file, cleaner)?.split("\n") ?? [];
  const start = lines.findLastIndex(
    (_, at) =>
      at < line && mend.before.every((old, down) => lines[at + down]?.trim() === old.trim()),
  );
  function inPlace(side: readonly string[]): string[] {
    const text = lines.toSpliced(start, mend.before.length, ...side).join("\n");
    const clean = start < 0 ? undefined : cleaner.source({ file, text });
    return clean?.split("\n").slice(start, start + side.length) ?? ["…"];
  }
  const spot = cleanSpot(mend.spot, cleaner);
  return { ...mend, spot, before: inPlace(mend.before), after: inPlace(mend.after) };
}

export function cleaned<Value>(value: Value, cleaner: Cleaner): Value {
  if (typeof value === "string") return cleaner.message(value) as Value;
  if (Array.isArray(value)) return value.map((each) => cleaned(each, cleaner)) as Value;
  if (typeof value !== "object" || value === null || value instanceof Map) return value;
  const field = (key: string, each: unknown): unknown => {
    if (OUR_FIELDS.has(key) || each === undefined) return each;
    if (key === "file") return cleaner.fileNames.aliasOf(each as string);
    if (key === "place" || key === "spot") return cleanSpot(each as Spot, cleaner);
    if (key === "spots") return (each as Spot[]).map((spot) => cleanSpot(spot, cleaner));
    if (key === "mends") return (each as Mend[]).map((mend) => cleanMend(mend, cleaner));
    return cleaned(each, cleaner);
  };
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, field(key, each)]),
  ) as Value;
}

function cleanFile(source: SourceFile, cleaner: Cleaner): SourceFile {
  const text = cleaner.source(source) ?? `… This file is left out: ${UNSURE}.`;
  return { ...source, file: cleaner.fileNames.aliasOf(source.file), text };
}

/** If one file is left out, all are: a diff would otherwise show a change that nobody made. */
function cleanSnapshot(code: Snapshot, cleaner: Cleaner): Snapshot | undefined {
  if (code.some((source) => cleaner.source(source) === undefined)) return undefined;
  return code.map((source) => ({
    ...source,
    file: cleaner.fileNames.aliasOf(source.file),
    text: cleaner.source(source)!,
  }));
}

function cleanStep(step: Step, cleaner: Cleaner): Step {
  const code = step.code && cleanSnapshot(step.code, cleaner);
  return { ...step, code, isLeftOut: step.code !== undefined && code === undefined };
}

function cleanChange(change: Exhibit["change"], cleaner: Cleaner): Exhibit["change"] {
  const start = change && cleanSnapshot(change.start, cleaner);
  const end = change && cleanSnapshot(change.end, cleaner);
  return start && end && { start, end };
}

export function cleanExhibit(exhibit: Exhibit, label: string, cleaner: Cleaner): Exhibit {
  const { verdict, grade, files, tests, steps: ownSteps, change, ...others } = exhibit;
  const rest = cleaned({ ...others, label: "", link: "" }, cleaner);
  const steps = ownSteps.map((step) => cleanStep(step, cleaner));
  const lost = steps.filter(({ code }, index) => !code && ownSteps[index].code).length;
  const stages = verdict.stages.map(({ title, ...stage }) => ({
    ...cleaned(stage, cleaner),
    title,
  }));
  return {
    ...rest,
    label,
    link: label.toLowerCase().replace(" ", "-"),
    verdict: { ...cleaned({ ...verdict, path: "", stages: [] }, cleaner), stages },
    grade: grade && cleaned({ ...grade, path: "" }, cleaner),
    files: files.map((source) => cleanFile(source, cleaner)),
    tests: tests.map((source) => cleanFile(source, cleaner)),
    steps,
    change: cleanChange(change, cleaner),
    gaps:
      lost > 0
        ? [...rest.gaps, `The code of ${plural(lost, "step")} is left out: ${UNSURE}.`]
        : rest.gaps,
  };
}
