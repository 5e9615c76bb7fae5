const { readdirSync } = require("node:fs");
const js = require("@eslint/js");
const { defineConfig } = require("eslint/config");
const typescript = require("typescript-eslint");

/** A folder may import from later rows only. */
const LAYERS = [
  ["src/cli"],
  ["src/report"],
  ["src/review"],
  ["src/practice"],
  ["src/grade"],
  ["src/check"],
  ["src/explain", "step_definitions"],
  ["src/languages"],
  ["src/stand-ins"],
  ["src/fit"],
  ["src/attempt"],
  ["src/twists"],
  ["src/laws"],
  ["src/faults"],
  ["src/bowling"],
];

/** What every language may build on. Each other folder in src/languages is one language's own. */
const SHARED_BY_LANGUAGES = ["driver", "process"];

const LANGUAGES = readdirSync(`${__dirname}/src/languages`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !SHARED_BY_LANGUAGES.includes(entry.name))
  .map(({ name }) => name);

/** @param {string[]} names */
const languagesBarred = (names) => ({
  regex: `^\\.(.*/languages|\\.?(/\\.\\.)*)/(${names.join("|")})/`,
  message: "Only src/languages/all.ts may import from a language's folder.",
});

/** @param {string} folder */
function barredIn(folder) {
  const depth = LAYERS.findIndex((row) => row.includes(folder));
  const above = LAYERS.slice(0, depth + 1)
    .flat()
    .filter((other) => other !== folder)
    .map((other) => other.replace("src/", ""));
  const patterns = above.map((name) => ({
    regex: `^(\\.\\./)+(src/)?${name}/`,
    message: `${folder} sits below ${name}: see docs/architecture.md.`,
  }));
  if (folder === "src/bowling" || folder === "src/fit")
    patterns.push({ regex: "^[^.]", message: `${folder} is pure, and imports no package.` });
  if (folder !== "src/languages")
    patterns.push({ regex: "child_process$", message: "Only src/languages starts a process." });
  return patterns;
}

/**
 * @param {string} files
 * @param {{ regex: string, message: string }[]} patterns
 */
const restricting = (files, patterns) => ({
  files: [files],
  ignores: ["**/*.{test,e2e}.ts"],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

// Of two entries for one file, the later counts.
const importRules = [
  ...LAYERS.flat().map((folder) =>
    restricting(`${folder}/**/*.ts`, [...barredIn(folder), languagesBarred(LANGUAGES)]),
  ),
  ...LANGUAGES.map((name) =>
    restricting(`src/languages/${name}/**/*.ts`, [
      ...barredIn("src/languages"),
      languagesBarred(LANGUAGES.filter((other) => other !== name)),
    ]),
  ),
  restricting("src/languages/all.ts", barredIn("src/languages")),
];

module.exports = defineConfig(
  { ignores: ["dist", "bench/.scratch", "katas/*", "!katas/attempt-[123]"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["**/*.ts"],
    ignores: ["**/*.{test,e2e}.ts", "test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // tsc checks the names in scripts, and chai's assertions read as bare expressions.
    files: ["**/*.js", "**/*.{test,e2e}.ts"],
    rules: {
      "no-undef": "off",
      "@typescript-eslint/no-require-imports": "off",
      "@typescript-eslint/no-unused-expressions": "off",
    },
  },
  {
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "SpreadElement > :matches(ObjectExpression, ArrayExpression)",
          message: "Write the items out, a line each. This spread only keeps them on one line.",
        },
      ],
    },
  },
  importRules,
);
