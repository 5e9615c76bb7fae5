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
  ["src/runner"],
  ["src/laws"],
  ["src/faults"],
  ["src/bowling"],
];

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder)
      .map((other) => other.replace("src/", ""));
    const patterns = [
      ...barred.map((name) => ({
        regex: `^(\\.\\./)+(src/)?${name}/`,
        message: `${folder} sits below ${name}: see docs/architecture.md.`,
      })),
      ...(folder === "src/bowling"
        ? [{ regex: "^[^.]", message: "The rules import nothing." }]
        : []),
      ...(folder === "src/runner"
        ? []
        : [{ regex: "child_process$", message: "Only src/runner starts a process." }]),
    ];
    return {
      files: [`${folder}/**/*.ts`],
      ignores: ["**/*.{test,e2e}.ts"],
      rules: { "no-restricted-imports": ["error", { patterns }] },
    };
  }),
);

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
  layerRules,
);
