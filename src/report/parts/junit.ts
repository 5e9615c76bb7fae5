// JUnit's XML, with only the attributes that Jenkins's schema takes.
import { create } from "xmlbuilder2";
import type { Timed } from "../../check/timed";
import { inkFor, plain, type Page } from "./ink";

type Element = ReturnType<typeof create>;

export interface JunitTest {
  readonly name: string;
  /** Unless it passed. */
  readonly result?: {
    readonly kind: "failure" | "error" | "skipped";
    readonly message: string;
    readonly type?: string;
    /** Already made safe, as a report for the terminal is. */
    readonly details?: string;
  };
}

export interface JunitSuite extends Timed {
  readonly name: string;
  readonly properties: Readonly<Record<string, string | number>>;
  readonly tests: readonly JunitTest[];
}

/** How the details of a failure are laid out. */
export const JUNIT_PAGE: Page = {
  ink: inkFor(false),
  width: 80,
  command: (...words) => words.join(" "),
};

/** The builder takes anything shaped like an entity for one, so a user's own "&" is escaped first. */
const text = (value: string): string => value.replaceAll("&", "&amp;");
const line = (value: string): string => text(plain(value));

const countOf = (kind: string, tests: readonly JunitTest[]): number =>
  tests.filter(({ result }) => result?.kind === kind).length;

function totalsOf(suites: readonly JunitSuite[]): Record<string, string | number> {
  const tests = suites.flatMap((suite) => suite.tests);
  return {
    tests: tests.length,
    failures: countOf("failure", tests),
    errors: countOf("error", tests),
    time: suites.reduce((sum, { seconds = 0 }) => sum + seconds, 0).toFixed(3),
  };
}

function addSuite(root: Element, suite: JunitSuite): void {
  const { tests, seconds = 0 } = suite;
  const classname = line(suite.name);
  const skipped = countOf("skipped", tests);
  const element = root.ele("testsuite", { name: classname, ...totalsOf([suite]), skipped });
  const properties = element.ele("properties");
  for (const [name, value] of Object.entries(suite.properties))
    properties.ele("property", { name, value });
  // Only the whole attempt is timed. Some readers add up the tests' times, so each has a share.
  const time = (seconds / tests.length).toFixed(3);
  for (const { name, result } of tests) {
    const testcase = element.ele("testcase", { classname, name, time });
    if (!result) continue;
    const { kind, type, message, details } = result;
    const outcome = testcase.ele(kind, { type, message: line(message) });
    if (details) outcome.txt(text(details));
  }
}

export function junitOf(suites: readonly JunitSuite[]): string {
  const document = create({ version: "1.0", encoding: "UTF-8", invalidCharReplacement: "\uFFFD" });
  const root = document.ele("testsuites", { name: "bowling-kata", ...totalsOf(suites) });
  for (const suite of suites) addSuite(root, suite);
  return `${document.end({ prettyPrint: true })}\n`;
}
