// How often `check --hint` names the line of a one-token slip. docs/failures.md gives the method.
// Usage: node scripts/set-up.js && npx ts-node bench/slips.ts [SLIPS_TO_A_DESIGN]
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import fc from "fast-check";
import ts from "typescript";
import { check } from "../src/check/check";
import { withSandbox, type Sandbox } from "../src/languages/sandbox";
import { attemptReport } from "../src/report/verdict-json";

const DESIGNS = join(__dirname, "..", "examples", "designs");
const SLIPS_TO_A_DESIGN = Number(process.argv[2] ?? 25);

// Written apart from the edits that a hint tries, or the measurement would only go round in a circle.
const FAMILIES = [
  ["<", "<=", ">", ">=", "===", "!=="],
  ["+", "-", "*"],
  ["=", "+=", "-="],
  ["&&", "||", "??"],
  ["++", "--"],
  ["true", "false"],
  ["0", "1", "2", "3"],
  ["8", "9", "10", "11"],
];

interface Slip {
  readonly line: number;
  readonly text: string;
  readonly label: string;
}

/** Without types, and without a name where it is declared: to change that is to rename. */
function tokensOf(node: ts.Node): ts.Node[] {
  const { parent } = node;
  const isDeclared = parent && "name" in parent && parent.name === node && !ts.isExpression(parent);
  if (isDeclared || ts.isTypeNode(node) || ts.isJSDoc(node)) return [];
  return node.getChildCount() === 0 ? [node] : node.getChildren().flatMap(tokensOf);
}

/** Each token, replaced by another of its family. The family of a name is the file's other names. */
function slipsOf(text: string): Slip[][] {
  const tree = ts.createSourceFile("game.ts", text, ts.ScriptTarget.Latest, true);
  const tokens = tokensOf(tree);
  const names = [...new Set(tokens.filter(ts.isIdentifier).map((name) => name.text))];
  return tokens.map((token) => {
    const [right, start] = [token.getText(), token.getStart()];
    const line = tree.getLineAndCharacterOfPosition(start).line + 1;
    const family = [...FAMILIES, names].find((each) => each.includes(right)) ?? [];
    return family
      .filter((wrong) => wrong !== right)
      .map((wrong) => ({
        line,
        text: text.slice(0, start) + wrong + text.slice(token.end),
        label: `line ${line}: ${wrong} for ${right}`,
      }));
  });
}

const OPTIONS = { strict: true, noEmit: true, types: [], lib: ["lib.es2022.d.ts"] };
const host = ts.createCompilerHost(OPTIONS);
const libraries = new Map<string, ts.SourceFile | undefined>();

/** A slip that the compiler points at needs no hint. */
function compiles({ text }: Slip): boolean {
  const game = ts.createSourceFile("game.ts", text, ts.ScriptTarget.Latest);
  const getSourceFile: typeof host.getSourceFile = (name, target) => {
    if (name === "game.ts") return game;
    if (!libraries.has(name)) libraries.set(name, host.getSourceFile(name, target));
    return libraries.get(name);
  };
  const options = { ...OPTIONS, target: ts.ScriptTarget.ES2022 };
  const program = ts.createProgram(["game.ts"], options, { ...host, getSourceFile });
  return ts.getPreEmitDiagnostics(program, game).length === 0;
}

const shuffled = <Item>(items: Item[], seed: number): Item[] =>
  fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed, numRuns: 1 })[0];

type Outcome = "true line" | "other line" | "no line";

/** Undefined if the slip does no harm. */
async function outcomeOf(
  slip: Slip,
  folder: string,
  sandbox: Sandbox,
): Promise<Outcome | undefined> {
  writeFileSync(join(folder, "game.ts"), slip.text);
  const options = { seed: 1, hint: 1, earliestOnly: true };
  const verdict = await check({ path: "slip", absolute: folder }, options, sandbox);
  if (verdict.outcome === "passed") return undefined;
  const place = attemptReport(verdict).stages.find(({ failure }) => failure)?.failure?.place;
  if (!place) return "no line";
  return place.line === slip.line ? "true line" : "other line";
}

function printRow(name: string, outcomes: readonly Outcome[]): void {
  const cells = (["true line", "other line", "no line"] as const).map((kind) => {
    const { length } = outcomes.filter((outcome) => outcome === kind);
    return `${length} (${Math.round((100 * length) / outcomes.length)}%)`;
  });
  console.log(`| ${name} | ${outcomes.length} | ${cells.join(" | ")} |`);
}

async function measure(folder: string, sandbox: Sandbox): Promise<void> {
  console.log("| design | slips | true line | other line | no line |\n|---|--:|--:|--:|--:|");
  const all: Outcome[] = [];
  for (const design of readdirSync(DESIGNS).filter((name) => name.endsWith(".ts"))) {
    const outcomes: Outcome[] = [];
    const tokens = shuffled(slipsOf(readFileSync(join(DESIGNS, design), "utf8")), 1);
    for (const [index, slips] of tokens.entries()) {
      if (outcomes.length >= SLIPS_TO_A_DESIGN) break;
      const slip = shuffled(slips, index).find(compiles);
      const outcome = slip && (await outcomeOf(slip, folder, sandbox));
      if (outcome) outcomes.push(outcome);
      if (outcome && outcome !== "true line") console.error(`${design}, ${slip.label}: ${outcome}`);
    }
    printRow(basename(design, ".ts"), outcomes);
    all.push(...outcomes);
  }
  printRow("all", all);
}

const folder = mkdtempSync(join(tmpdir(), "slips-"));
void withSandbox((sandbox) => measure(folder, sandbox)).finally(() =>
  rmSync(folder, { recursive: true }),
);
