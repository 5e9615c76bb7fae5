// How Python writes a call, and a test.
import type { Syntax } from "../../fit/words/code";
import { asIdentifier, indented, shortened, type TestStyle } from "../test-style";

const eachBall = (rolls: readonly number[], statements: readonly string[]): string[] => [
  `for pins in [${rolls.join(", ")}]:`,
  ...indented(statements, 4),
];

export const PYTHON_SYNTAX: Syntax = {
  nothing: "None",
  list: (items, write) => `[${items.map((item) => write(item)).join(", ")}]`,
  record: (entries) => `{${entries.map(([key, value]) => `"${key}": ${value}`).join(", ")}}`,
  make: (name, args) => `${name}(${args})`,
  last: (list) => `${list}[-1]`,
  declare: (variable, value) => `${variable} = ${value}`,
  statement: (code) => code,
  eachBall,
};

const short = (code: string): string =>
  shortened(code, (pins, length) => `*[${pins}] * ${length}`)
    .replace(/\[\*(\[\d+\] \* \d+)\]/g, "$1")
    .replaceAll("NaN", 'float("nan")');

/** @param tests the text of the attempt's own tests */
export function testStyleOf(tests: string): TestStyle {
  const isUnittest = /\bTestCase\b/.test(tests);
  const importsPytest = /^import pytest\s*$/m.test(tests);
  return {
    test(title, steps) {
      const lines = [
        `def test_${asIdentifier(title)}(${isUnittest ? "self" : ""}):`,
        ...indented(steps.map(short), 4),
      ];
      if (isUnittest) return indented(lines, 4);
      const lacksImport = !importsPytest && steps.some((step) => step.includes("pytest."));
      return lacksImport ? ["import pytest", "", "", ...lines] : lines;
    },
    equals: (actual, expected) => [
      isUnittest ? `self.assertEqual(${actual}, ${expected})` : `assert ${actual} == ${expected}`,
    ],
    throws: (call) => [
      `with ${isUnittest ? "self.assertRaises" : "pytest.raises"}(Exception):`,
      `    ${call}`,
    ],
    ignoring: (call) => ["try:", `    ${call}`, "except Exception:", "    pass"],
    eachBall,
  };
}
