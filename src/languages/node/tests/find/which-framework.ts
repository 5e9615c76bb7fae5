import type { Framework } from "../protocol";

const IMPORTED: Record<string, Framework> = {
  vitest: "vitest",
  "node:test": "node",
  "@jest/globals": "jest",
  "bun:test": "jest",
  mocha: "mocha",
  jasmine: "jasmine",
};

const MATCHER = /\.to[A-Z]\w*\((?<!\.to(String|Fixed|Sorted|Reversed)\()/;

type Sign = Pick<RegExp, "test">;

/** `sign`, in a text with none of Jasmine's and Jest's matchers, such as `toBe`. */
const withoutMatchers = (sign: Sign): Sign => ({
  test: (text) => sign.test(text) && !MATCHER.test(text),
});

/** Words that give a framework away, the surest first. */
const GIVEAWAYS: readonly [Framework, Sign][] = [
  ["vitest", /(?<![.\w])vi\.\w+\(/],
  ["jest", /(?<![.\w])jest\.\w+\(/],
  ["jasmine", /(?<![.\w])(jasmine\.\w|(spyOn|spyOnProperty|expectAsync|pending)\()/],
  ["jasmine", /\.(toBeTrue|toBeFalse|toHaveSize|toThrowMatching|withContext)\(/],
  ["mocha", /\bthis\.(timeout|skip|retries)\(/],
  ["mocha", withoutMatchers(/(?<![.\w])(suite|before|after|context|specify)\(/)],
  // Only mocha's tests have chai's `expect` without importing it.
  ["mocha", /^(?![^]*["']chai)[^]*\)\.to\./],
  ["jest", /^\s*x?test[.(]|\b(it|describe)\.(each|todo)\b|\bexpect\.(any|assertions|extend)/m],
  ["jest", /\.(toStrictEqual|toHaveLength|toHaveProperty|toMatchObject|toMatch\w*Snapshot)\(/],
  // With neither Jasmine's matchers nor its hooks, the assertions are chai's or Node's.
  ["mocha", withoutMatchers(/^(?![^]*\b(beforeAll|afterAll|fit|fdescribe)\()/)],
  ["jest", /\b(it|describe)\.(only|skip)\(|\.(resolves|rejects)\./],
  ["jasmine", /\bit\((["'])[^"']*\1\)|\bbeforeEach\(function[^}]*\bthis\./],
];

export const importedFramework = (imports: readonly string[]): Framework | undefined =>
  imports.filter((name) => Object.hasOwn(IMPORTED, name)).map((name) => IMPORTED[name])[0];

/** The one that the attempt names, or else the one whose words the text uses. */
export function frameworkOf(text: string, named: readonly Framework[]): Framework | undefined {
  // node:test has no globals, so a file that does not import it is not one of its own.
  const possible: Framework[] = named.filter((name) => name !== "node");
  const isPossible = (name: Framework): boolean => possible.length === 0 || possible.includes(name);
  return (
    GIVEAWAYS.find(([name, words]) => isPossible(name) && words.test(text))?.[0] ?? possible[0]
  );
}

/** For tests that Jest and Jasmine could both run. */
export const frameworkByName = (path: string): Framework =>
  /(^|\/)specs?\/|Spec\.\w+$|_spec\.\w+$/.test(path) ? "jasmine" : "jest";
