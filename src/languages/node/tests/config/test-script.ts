// The runners that `npm test` would start, each with its own arguments.
import { posix } from "node:path";
import { parse } from "shell-quote";
import type { Framework } from "../protocol";

export interface RunnerCall {
  readonly framework: Framework;
  readonly args: readonly string[];
  /** As in `NODE_ENV=test mocha`. */
  readonly env: Readonly<Record<string, string>>;
  /** Whether the program translates the code, as ts-mocha does. */
  readonly translates: boolean;
}

const RUNNERS: Record<string, Framework> = {
  mocha: "mocha",
  _mocha: "mocha",
  "ts-mocha": "mocha",
  jasmine: "jasmine",
  jest: "jest",
  "react-scripts": "jest",
  vitest: "vitest",
};
const NODES = ["node", "tsx"];
/** These start a program that is named further on. */
const STARTERS = [...NODES, "npx", "cross-env", "env", "nyc", "c8", "istanbul", "ts-node"];
const PACKAGE_MANAGERS = ["npm", "yarn", "pnpm"];
const ASSIGNMENT = /^(\w+)=(.*)$/;

const programOf = (word: string): string => posix.basename(word).replace(/\.([cm]?js|cmd)$/, "");

/** The words of each command in a line of shell. */
export function commandsIn(line: string): string[][] {
  const commands: string[][] = [[]];
  try {
    for (const word of parse(line, (name) => `$${name}`)) {
      if (typeof word === "string") commands.at(-1)!.push(word);
      else if ("pattern" in word) commands.at(-1)!.push(word.pattern);
      else commands.push([]);
    }
  } catch {
    // No shell would run it either.
  }
  return commands;
}

function runnerIn(words: readonly string[]): RunnerCall[] {
  const programs = words.map(programOf);
  const first = programs.find((_, index) => !ASSIGNMENT.test(words[index])) ?? "";
  if (!STARTERS.includes(first) && !Object.hasOwn(RUNNERS, first)) return [];
  const named = programs.findIndex((program) => Object.hasOwn(RUNNERS, program));
  const node = words.includes("--test") ? programs.findIndex((it) => NODES.includes(it)) : -1;
  const at = node >= 0 ? node : named;
  if (at < 0) return [];
  const assignments = words.slice(0, at).map((word) => ASSIGNMENT.exec(word)?.slice(1));
  return [
    {
      framework: RUNNERS[programs[at]] ?? "node",
      args: words.slice(at + 1),
      env: Object.fromEntries(assignments.filter((pair) => pair !== undefined)),
      translates: programs.slice(0, at + 1).some((program) => program.startsWith("ts")),
    },
  ];
}

/** Follows a script into those that it runs in turn, as `npm run build && npm run unit` does. */
export function runnersOf(scripts: Readonly<Record<string, unknown>>, name: string): RunnerCall[] {
  const { [name]: script, ...others } = scripts;
  return commandsIn(typeof script === "string" ? script : "").flatMap((words) => {
    if (!PACKAGE_MANAGERS.includes(words[0])) return runnerIn(words);
    const rest = words.slice(1).filter((word) => !/^(run(-script)?|exec|-s|--silent)$/.test(word));
    return Object.hasOwn(others, rest[0]) ? runnersOf(others, rest[0]) : runnerIn(rest);
  });
}
