import type { Suggestion } from "../../practice/history/suggestion";
import { stageTitle, type Exercise } from "../../practice/history/summary";
import { paragraph, type Page } from "../parts/ink";
import { starterWithId } from "../../languages/locate";

/** "classic style, strict spec, no-loops". */
export function exerciseName(exercise: Exercise): string {
  const { style, spec, constraint, language, isDrill, twist } = exercise;
  return [
    twist ? `${twist} twist` : isDrill ? "drill" : `${style} style`,
    !twist && !((isDrill || constraint || language) && spec === "classic") && `${spec} spec`,
    constraint,
    language && `in ${starterWithId(language)?.name ?? "another language"}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** For a table: only what sets it apart, as "no-loops/strict". */
export function exerciseLabel(exercise: Exercise): string {
  const { style, spec, constraint, language, isDrill, twist } = exercise;
  const kind = [twist, isDrill && "drill", style !== "classic" && style, constraint, language];
  const label = kind.filter(Boolean).join("/") || style;
  return spec === "classic" || twist ? label : `${label}/${spec}`;
}

function newFlags({ style, spec, constraint, language, isDrill }: Exercise): string[] {
  if (isDrill) return ["--drill"];
  return [
    ...(language && starterWithId(language) ? ["--language", language] : []),
    ...(style === "classic" ? [] : ["--style", style]),
    ...(spec === "classic" ? [] : ["--spec", spec]),
    ...(constraint ? ["--constraint", constraint] : []),
  ];
}

/** The one thing to do next, and its command. */
export function suggestionLines(next: Suggestion, page: Page): string[] {
  const lines = (advice: string, command: string): string[] => [
    ...paragraph(`Next, ${advice}:`, page).map((line) => page.ink.bold(line)),
    `  ${command}`,
  ];
  if (next.reason === "finish")
    return lines("take this attempt to green", page.command("watch", next.path));
  if (next.reason === "twist")
    return lines(
      "change the rules, and see what that costs this design",
      page.command("new", "--from", next.path, "--twist", next.twist),
    );
  const { reason, exercise, stage = "", minutes } = next;
  const advice = {
    "test-first": exercise.isDrill
      ? "see a test fail before you mend the slip"
      : "do it again, and see a test fail before each rule",
    "no-hints": "try it without hints",
    trouble: `find a slip in another scorer, since "${stageTitle(stage)}" has held you up`,
    stricter: "refuse illegal balls too",
    "other-style": "try another style",
    "first-drill": "review a scorer that has one slip in it",
    constraint: "try it under a constraint",
    faster: "race your own time",
  }[reason];
  const limit = minutes ? ["--minutes", String(minutes)] : [];
  return lines(advice, page.command("new", ...newFlags(exercise), ...limit));
}
