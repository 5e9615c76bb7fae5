// How JavaScript writes a call, and a test.
import type { Syntax } from "../../fit/words/code";
import { indented, shortened, type TestStyle } from "../test-style";

export const JAVASCRIPT: Syntax = {
  nothing: "null",
  list: (items, write) => `[${items.map((item) => write(item)).join(", ")}]`,
  record: (entries) => `{ ${entries.map(([key, value]) => `${key}: ${value}`).join(", ")} }`,
  make: (name, args) => `new ${name}(${args})`,
  last: (list) => `${list}.at(-1)`,
  declare: (variable, value, isRebound) => `${isRebound ? "let" : "const"} ${variable} = ${value};`,
  statement: (code) => `${code};`,
  eachBall: (rolls, statements) => [
    `for (const pins of [${rolls.join(", ")}]) ${statements.join(" ")}`,
  ],
};

const short = (code: string): string =>
  shortened(code, (pins, length) => `...Array(${length}).fill(${pins})`).replace(
    /\[\.\.\.(Array\(\d+\)\.fill\(\d+\))\]/g,
    "$1",
  );

/** @param tests the text of the attempt's own tests */
export function testStyleOf(tests: string): TestStyle {
  const define = /(?<![.\w])test\(/.test(tests) && !/\bit\(/.test(tests) ? "test" : "it";
  // Jasmine and Vitest read as Jest does. Chai is what the starters use.
  const isJest = /\)\s*\.to(Be|Equal|StrictEqual|Throw)/.test(tests);
  const isAssert = /\bassert[.(]/.test(tests) && !/\bexpect\(/.test(tests);
  return {
    test: (title, steps) => [
      `${define}(${JSON.stringify(title)}, () => {`,
      ...indented(steps.map(short), 2),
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
