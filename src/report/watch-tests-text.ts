import type { OwnTests, TestFailure } from "../grade/results";
import { count, plural } from "../words";
import { placeLines } from "./failure-text";
import { clipped, paragraph, type Page } from "./ink";

const MESSAGE_LINES = 3;

function headline(own: OwnTests, { ink }: Page): string {
  const { status, passed, skipped, failures, hasOnly } = own;
  if (status === "did-not-run") return ink.bold(ink.yellow("! Your tests did not run"));
  const counts = Object.entries({ failed: failures.length, passed, skipped })
    .filter(([, number]) => number > 0)
    .map(([what, number]) => `${count(number)} ${what}`)
    .join(", ");
  const title = {
    none: ink.dim(skipped > 0 ? "· No test of yours ran" : "· You have no tests yet"),
    green: ink.bold(ink.green("✓ Your tests are green")),
    red: ink.bold(ink.red("✗ Your tests are red")),
  }[status];
  return [title, counts, hasOnly && ink.yellow(".only is left in")].filter(Boolean).join("   ");
}

function failureLines({ title, message, place }: TestFailure, page: Page): string[] {
  const lines = message.split("\n").filter((line) => line.trim() !== "");
  return [
    ...paragraph(title, page, 2),
    ...lines.flatMap((line) => paragraph(line, page, 4)).slice(0, MESSAGE_LINES),
    ...placeLines(place, { ...page, width: page.width - 2 }).map((line) => `  ${line}`),
  ];
}

/** @param detail how much to say of the failures: the first in brief, the first in full, or all */
export function ownTestsLines(
  own: OwnTests,
  detail: "brief" | "first" | "all",
  page: Page,
): string[] {
  const { failures, message, place } = own;
  const why = message ? [...paragraph(message, page, 2), ...placeLines(place, page)] : [];
  const shown = failures
    .slice(0, detail === "all" ? undefined : 1)
    .flatMap((failure) =>
      detail === "brief"
        ? [failure.title, failure.message.split("\n")[0]].map(
            (text, index) => " ".repeat(2 + 2 * index) + clipped(text, page.width - 4),
          )
        : failureLines(failure, page),
    );
  return [headline(own, page), ...why, ...shown];
}

/** What the tests printed, under their titles. Empty if they printed nothing. */
export function testLogLines({ logs = [] }: OwnTests, { ink, width }: Page): string[] {
  return logs.flatMap(({ title, lines, more }) => [
    `  ${clipped(title, width - 11)} printed:`,
    ...[...lines, ...(more > 0 ? [`… and ${plural(more, "more line")}`] : [])].map(
      (line) => `  ${ink.dim("│")} ${clipped(line, width - 4)}`,
    ),
  ]);
}
