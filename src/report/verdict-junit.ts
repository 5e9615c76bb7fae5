import { create } from "xmlbuilder2";
import { describeFailure } from "../check/summary";
import type { Verdict } from "../check/verdict";
import { failureBlocks } from "./failure-text";
import { inkFor, joinBlocks, plain, type Page } from "./ink";

type Element = ReturnType<typeof create>;

const PAGE: Page = { ink: inkFor(false), width: 80, command: (...words) => words.join(" ") };

/** The builder takes anything shaped like an entity for one, so a user's own "&" is escaped first. */
const text = (value: string): string => value.replaceAll("&", "&amp;");
const line = (value: string): string => text(plain(value));

function countsOf(verdicts: readonly Verdict[]): Record<string, number> {
  const statuses = verdicts.flatMap(({ stages }) => stages.map(({ status }) => status));
  const errors = verdicts.filter(needsErrorCase).length;
  const having = (wanted: string): number => statuses.filter((status) => status === wanted).length;
  return {
    tests: statuses.length + errors,
    failures: having("failed"),
    errors,
    skipped: having("not-run"),
  };
}

/** Skipped stages alone would look green in CI. */
const needsErrorCase = ({ outcome, stages }: Verdict): boolean =>
  outcome !== "passed" &&
  (outcome !== "failed" || !stages.some(({ status }) => status === "failed"));

function addSuite(root: Element, verdict: Verdict, seed: number): void {
  const classname = line(verdict.path);
  const suite = root.ele("testsuite", { name: classname, ...countsOf([verdict]) });
  const properties = suite.ele("properties");
  for (const [name, value] of Object.entries({ spec: verdict.spec, seed, games: verdict.games })) {
    properties.ele("property", { name, value });
  }
  if (needsErrorCase(verdict)) {
    suite
      .ele("testcase", { classname, name: "runs to the end" })
      .ele("error", { type: verdict.outcome, message: line(verdict.message) });
  }
  for (const stage of verdict.stages) {
    const testcase = suite.ele("testcase", { classname, name: stage.title });
    if (stage.status === "not-run") testcase.ele("skipped", { message: "not run" });
    if (stage.status !== "failed") continue;
    testcase
      .ele("failure", { message: line(describeFailure(stage)) })
      .txt(text(joinBlocks(failureBlocks(stage, 0, PAGE))));
  }
}

/** A suite for each attempt, and a test for each stage. */
export function checkJunit(verdicts: readonly Verdict[], seed: number): string {
  const document = create({ version: "1.0", encoding: "UTF-8", invalidCharReplacement: "\uFFFD" });
  const root = document.ele("testsuites", { name: "bowling-kata", ...countsOf(verdicts) });
  for (const verdict of verdicts) addSuite(root, verdict, seed);
  return `${document.end({ prettyPrint: true })}\n`;
}
