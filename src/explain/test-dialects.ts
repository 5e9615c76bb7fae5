// The ways in which people write a test, and which of them an attempt's own tests use.
import type { Rolls } from "../bowling/rules";
import type { Usage } from "../languages/usage";

/** Each gives lines of code. `call` and `actual` are expressions. */
export interface Dialect {
  test(title: string, steps: readonly string[]): string[];
  equals(actual: string, expected: number): string[];
  throws(call: string): string[];
  /** Makes a call whose answer, or throw, is not the point. */
  ignoring(call: string): string[];
  /** A loop in which each ball in turn is `pins`. */
  eachBall(rolls: Rolls, steps: readonly string[]): string[];
}

const indented = (lines: readonly string[], width: number): string[] =>
  lines.map((line) => " ".repeat(width) + line);

/** Each long run of one number in a list, written short. */
const shortened = (code: string, run: (pins: string, length: number) => string): string =>
  code.replace(/(?<=[[(]|, )(\d+)(?:, \1(?=[,\])])){5,}/g, (all, pins) =>
    run(pins, all.split(",").length),
  );

const shortJavaScript = (code: string): string =>
  shortened(code, (pins, length) => `...Array(${length}).fill(${pins})`).replace(
    /\[\.\.\.(Array\(\d+\)\.fill\(\d+\))\]/g,
    "$1",
  );

function javaScript(tests: string): Dialect {
  const define = /(?<![.\w])test\(/.test(tests) && !/\bit\(/.test(tests) ? "test" : "it";
  // Jasmine and Vitest read as Jest does. Chai is what the starters use.
  const isJest = /\)\s*\.to(Be|Equal|StrictEqual|Throw)/.test(tests);
  const isAssert = /\bassert[.(]/.test(tests) && !/\bexpect\(/.test(tests);
  return {
    test: (title, steps) => [
      `${define}(${JSON.stringify(title)}, () => {`,
      ...indented(steps.map(shortJavaScript), 2),
      "});",
    ],
    equals: (actual, expected) => [
      isAssert
        ? `assert.strictEqual(${actual}, ${expected});`
        : `expect(${actual}).${isJest ? "toBe" : "to.equal"}(${expected});`,
    ],
    throws: (call) => [
      isAssert
        ? `assert.throws(() => ${call});`
        : `expect(() => ${call}).${isJest ? "toThrow" : "to.throw"}();`,
    ],
    ignoring: (call) => [`try { ${call}; } catch {}`],
    eachBall: (rolls, steps) => [
      `for (const pins of [${rolls.join(", ")}]) {`,
      ...indented(steps, 2),
      "}",
    ],
  };
}

const shortPython = (code: string): string =>
  shortened(code, (pins, length) => `*[${pins}] * ${length}`)
    .replace(/\[\*(\[\d+\] \* \d+)\]/g, "$1")
    .replaceAll("NaN", 'float("nan")');

function python(tests: string): Dialect {
  const isUnittest = /\bTestCase\b/.test(tests);
  return {
    test(title, steps) {
      const marks = title.replaceAll("-", "0").replaceAll("/", "s");
      const name = marks.toLowerCase().match(/\w+/g)!.join("_");
      const lines = [
        `def test_${name}(${isUnittest ? "self" : ""}):`,
        ...indented(steps.map(shortPython), 4),
      ];
      return isUnittest ? indented(lines, 4) : lines;
    },
    equals: (actual, expected) => [
      isUnittest ? `self.assertEqual(${actual}, ${expected})` : `assert ${actual} == ${expected}`,
    ],
    throws: (call) => [
      `with ${isUnittest ? "self.assertRaises" : "pytest.raises"}(Exception):`,
      `    ${call}`,
    ],
    ignoring: (call) => ["try:", `    ${call}`, "except Exception:", "    pass"],
    eachBall: (rolls, steps) => [`for pins in [${rolls.join(", ")}]:`, ...indented(steps, 4)],
  };
}

/** @param tests the text of the attempt's own tests */
export const dialectOf = ({ isPython }: Usage, tests: string): Dialect =>
  isPython ? python(tests) : javaScript(tests);
