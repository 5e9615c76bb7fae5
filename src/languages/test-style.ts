/** One way in which people write a test. Each gives lines of code. `call` and `actual` are expressions. */
export interface TestStyle {
  test(title: string, steps: readonly string[]): string[];
  equals(actual: string, expected: number): string[];
  throws(call: string): string[];
  /** Makes a call whose answer, or throw, is not the point. */
  ignoring(call: string): string[];
  /** A loop in which each ball in turn is `pins`. */
  eachBall(rolls: readonly number[], steps: readonly string[]): string[];
}

export const indented = (lines: readonly string[], width: number): string[] =>
  lines.map((line) => " ".repeat(width) + line);

/** Each long run of one number in a list, written short. */
export const shortened = (code: string, run: (pins: string, length: number) => string): string =>
  code.replace(/(?<=[[(]|, )(\d+)(?:, \1(?=[,\])])){5,}/g, (all, pins) =>
    run(pins, all.split(",").length),
  );

/** "scores X 3/ as 24" as the name of a function: "scores_x_3s_as_24". */
export function asIdentifier(title: string): string {
  const marks = title.replaceAll("-", "0").replaceAll("/", "s");
  return marks.toLowerCase().match(/\w+/g)!.join("_");
}
