// How Java writes a call, and a test.
import type { Syntax } from "../../fit/words/code";
import { asIdentifier, indented, type TestStyle } from "../test-style";

type Write = (item: unknown, type?: string) => string;

/** The type of a list that is given where none is known. */
function plainTypeOf(item: unknown): string {
  if (Array.isArray(item)) return `${plainTypeOf(item[0])}[]`;
  return typeof item === "string" ? "String" : "int";
}

/** Java widens an int by itself, but neither narrows it nor boxes it as another type. */
function typed(code: string, type: string): string {
  if (/^(char|Character)$/.test(type)) return code.replace(/^"(.)"$/, "'$1'");
  if (!/^(short|byte|Short|Byte|Long|Double|Float)$/.test(type)) return code;
  const hasSuffix = /^(Long|Double|Float)$/.test(type) && /^-?\d+$/.test(code);
  return hasSuffix ? `${code}${type[0]}` : `(${type.toLowerCase()}) ${code}`;
}

function listOf(items: readonly unknown[], write: Write, type = plainTypeOf(items)): string {
  const all = (itemType: string): string[] => items.map((item) => write(item, itemType));
  const generic = /^(\w*(?:List|Collection|Iterable|Queue|Deque|Vector))(?:<(.+)>)?$/.exec(type);
  if (generic) {
    const [, name, itemType = "Object"] = generic;
    const made = /^(LinkedList|ArrayDeque|Vector)$/.test(name) ? name : undefined;
    const kind = made ?? (/Queue|Deque/.test(name) ? "LinkedList" : "ArrayList");
    // A scorer may change the list that it is given. And List.of takes no null.
    const maker = items.includes(null) ? "Arrays.asList" : "List.of";
    const cells = all(itemType.replace("? extends ", "")).map((cell) =>
      itemType.startsWith("List<") ? cell.replace(/^new ArrayList<>\((.*)\)$/, "$1") : cell,
    );
    return `new ${kind}<>(${maker}(${cells.join(", ")}))`;
  }
  // `int... pins` has the type of one ball.
  const itemType = type.replace(/\[\]$/, "");
  const cells = all(itemType).map((cell) => cell.replace(`new ${itemType} {`, "{"));
  return `new ${itemType}[] {${cells.join(", ")}}`;
}

const eachBall = (rolls: readonly number[], statements: readonly string[]): string[] => [
  `for (int pins : new int[] {${rolls.join(", ")}}) {`,
  ...indented(statements, 4),
  "}",
];

export const JAVA_SYNTAX: Syntax = {
  nothing: "null",
  list: listOf,
  typed,
  record: (entries) => `Map.of(${entries.map(([key, value]) => `"${key}", ${value}`).join(", ")})`,
  make: (name, args) => `new ${name}(${args})`,
  last: (list) => `lastOf(${list})`,
  declare: (variable, value) =>
    `${/^new ([\w.]+)\(/.exec(value)?.[1] ?? "var"} ${variable} = ${value};`,
  statement: (code) => `${code};`,
  eachBall,
};

/** Java has no one way to take the last of an array and of a list. */
const LAST_OF = [
  "",
  "static int lastOf(int[] all) { return all[all.length - 1]; }",
  "static int lastOf(List<Integer> all) { return all.get(all.size() - 1); }",
];
const OF_JAVA_UTIL = /\b(ArrayList|LinkedList|ArrayDeque|Vector|Arrays|List|Map)(?=[<.])/g;

/** No variable can hold a class of static members, so `var game = Bowling;` gives way to its name. */
function withClassNames(steps: readonly string[]): string[] {
  const aliasIn = (step: string): RegExpExecArray | null => /^var (\w+) = ([\w.]+);$/.exec(step);
  const names = new Map(steps.map(aliasIn).flatMap((it) => (it ? [[it[1], it[2]]] : [])));
  return steps
    .filter((step) => !aliasIn(step))
    .map((step) => step.replace(/\b\w+(?=\.)/g, (word) => names.get(word) ?? word));
}

type AssertEquals = (actual: string, expected: string) => string;

/** Tests with no library get those that the starter's RunTests.java runs. With no tests, it is JUnit 5. */
function assertEqualsIn(tests: string): AssertEquals | undefined {
  if (tests.trim() !== "" && !/junit|testng|@Test\b/.test(tests)) return undefined;
  const isTestNg = tests.includes("org.testng");
  const junit = tests.includes("jupiter") ? "org.junit.jupiter.api.Assertions" : "org.junit.Assert";
  const isImported = tests.trim() === "" || /(?<!\.)\bassertEquals\(/.test(tests);
  const owner = isImported ? "" : `${isTestNg ? "org.testng.Assert" : junit}.`;
  return (actual, expected) =>
    `${owner}assertEquals(${isTestNg ? `${actual}, ${expected}` : `${expected}, ${actual}`});`;
}

/** @param tests the text of the attempt's own tests */
export function testStyleOf(tests: string): TestStyle {
  const assertEquals = assertEqualsIn(tests);
  const hasLibrary = assertEquals !== undefined;
  const qualified = (line: string): string =>
    line.replace(OF_JAVA_UTIL, (name) =>
      new RegExp(`import java\\.util\\.(\\*|${name});`).test(tests) ? name : `java.util.${name}`,
    );
  // A field is no statement by itself.
  const asStatement = (call: string): string =>
    call.endsWith(")") ? `${call};` : `Object value = ${call};`;
  return {
    test: (title, steps) =>
      [
        ...(hasLibrary ? ["@Test"] : []),
        `public void ${hasLibrary ? "" : "test_"}${asIdentifier(title)}() throws Exception {`,
        ...indented(withClassNames(steps), 4),
        "}",
        ...(steps.some((step) => step.includes("lastOf(")) ? LAST_OF : []),
      ].map((line) => qualified(line).replace(/\bNaN\b/g, "Double.NaN")),
    equals(actual, expected) {
      // With an Integer for a score, assertEquals would be ambiguous.
      return [
        assertEquals?.(`(int) ${actual}`, `${expected}`) ?? `assert ${actual} == ${expected};`,
      ];
    },
    // assertThrows is not in every JUnit 4, and its lambda can't use a variable that changes.
    throws: (call) => [
      "try {",
      `    ${asStatement(call)}`,
      '    throw new AssertionError("It should have thrown.");',
      "} catch (Exception expected) {",
      "}",
    ],
    ignoring: (call) => ["try {", `    ${asStatement(call)}`, "} catch (Exception ignored) {", "}"],
    eachBall,
  };
}
