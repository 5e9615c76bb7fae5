// How Ruby writes a call, and a test.
import type { Syntax } from "../../fit/words/code";
import { asIdentifier, indented, shortened, type TestStyle } from "../test-style";

const eachBall = (rolls: readonly number[], statements: readonly string[]): string[] => [
  `[${rolls.join(", ")}].each do |pins|`,
  ...indented(statements, 2),
  "end",
];

export const RUBY_SYNTAX: Syntax = {
  nothing: "nil",
  list: (items, write) => `[${items.map((item) => write(item)).join(", ")}]`,
  record: (entries) => `{ ${entries.map(([key, value]) => `${key}: ${value}`).join(", ")} }`,
  make: (name, args) => (args ? `${name}.new(${args})` : `${name}.new`),
  key: (owner, name) => `${owner}[:${name}]`,
  last: (list) => `${list}.last`,
  declare: (variable, value) => `${variable} = ${value}`,
  statement: (code) => code,
  eachBall,
};

const short = (code: string): string =>
  shortened(code, (pins, length) => `*[${pins}] * ${length}`)
    .replace(/\[\*(\[\d+\] \* \d+)\]\.each/g, "($1).each")
    .replace(/\[\*(\[\d+\] \* \d+)\]/g, "$1")
    .replace(/(?<=\.[\w?!]+)\(\)/g, "")
    .replaceAll("NaN", "Float::NAN");

/** A top-level `def` is private, so it can be called only by its bare name. */
function withoutSelf(steps: readonly string[]): readonly string[] {
  if (!steps.includes("game = self")) return steps;
  const calls = steps.filter((step) => !step.endsWith(" = self"));
  return calls.map((step) => step.replace(/\b(game|other)\./g, ""));
}

const block = (head: string, steps: readonly string[]): string[] =>
  indented([head, ...indented(withoutSelf(steps).map(short), 2), "end"], 2);

const itBlock: TestStyle["test"] = (title, steps) => block(`it ${JSON.stringify(title)} do`, steps);

const MINITEST: TestStyle = {
  test: (title, steps) => block(`def test_${asIdentifier(title)}`, steps),
  equals: (actual, expected) => [`assert_equal ${expected}, ${actual}`],
  throws: (call) => [`assert_raises(StandardError) { ${call} }`],
  ignoring: (call) => [`${call} rescue nil`],
  eachBall,
};

const RSPEC: TestStyle = {
  ...MINITEST,
  test: itBlock,
  equals: (actual, expected) => [`expect(${actual}).to eq(${expected})`],
  throws: (call) => [`expect { ${call} }.to raise_error(StandardError)`],
};

/** @param tests the text of the attempt's own tests */
export function testStyleOf(tests: string): TestStyle {
  if (!/^\s*(RSpec\.)?describe\b/m.test(tests)) return MINITEST;
  // Minitest has describe and it too.
  return /minitest|\bmust_|\bassert_/i.test(tests) ? { ...MINITEST, test: itBlock } : RSPEC;
}
