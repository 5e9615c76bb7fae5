// Times the harness and its peers in turn, in one run. The method is in docs/performance.md.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { SCENARIOS, makeByHand } from "./by-hand";
import { median, timeRun, timeRunWithMemory, timeSaves, type Command } from "./timing";
import {
  ROOT,
  SCRATCH,
  breakAttempt,
  clearScratch,
  copyOf,
  edit,
  makeAttempt,
  makeMixedRoom,
  makeRoom,
  makeRoomWithoutTests,
  resetScratch,
} from "./workload";
import { makeAttemptIn, makeRoomOfLanguages } from "./languages";
import { findPython } from "../src/languages/python/find-python";

const ROUNDS = 11;
const LONG_ROUNDS = 3;
const MOCHA = join(ROOT, "node_modules", "mocha", "bin", "mocha.js");
const VITEST = join(__dirname, "node_modules", "vitest", "vitest.mjs");
const CUCUMBER = join(ROOT, "node_modules", "@cucumber", "cucumber", "bin", "cucumber.js");
const BIN = join(ROOT, "bin", "bowling-kata.js");

const ours = (cwd: string, exitCode: number, output: RegExp, ...args: string[]): Command => ({
  args: [BIN, ...args],
  cwd,
  exitCode,
  output,
});

/** Takes the commands in turn, so that a change in the machine's load falls on all alike. */
async function mediansInTurn<Name extends string>(
  commands: Record<Name, Command>,
  rounds: number,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Command>(commands).map(([name, command]) => ({
    name,
    command,
    times: [] as number[],
  }));
  // The first round warms the disk's cache and each tool's own, and is not counted.
  for (let round = 0; round <= rounds; round++) {
    for (const { command, times } of entries) {
      if (existsSync(join(command.cwd, "bowling-game.ts"))) edit(command.cwd);
      const ms = await timeRun(command);
      if (round > 0) times.push(ms);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<
    Name,
    number
  >;
}

/** A time, and its ratio to each of the named times. */
function print(work: string, ms: number, against: Record<string, number> = {}): void {
  const ratios = Object.entries(against).map(
    ([name, time]) => `${(ms / time).toFixed(2)}× ${name}`,
  );
  console.log(
    `${work.padEnd(30)}${Math.round(ms).toString().padStart(7)} ms  ${ratios.join(", ")}`,
  );
}

async function printWithMemory(
  work: string,
  command: Command,
  against?: Record<string, number>,
): Promise<void> {
  const { ms, peakMb } = await timeRunWithMemory(command);
  print(work, ms, against);
  const memory = peakMb === undefined ? "not measured on Windows" : `${Math.round(peakMb)} MB`;
  console.log(`  peak memory, all processes: ${memory}`);
}

const mochaOn = (cwd: string, file: string, output: RegExp): Command => ({
  args: [MOCHA, "--no-config", "-t", "20000", "-r", "ts-node/register", file],
  cwd,
  exitCode: 0,
  output,
});

/** @returns the time of mocha, against which the later rows are measured too */
async function timeSingleRuns(right: string, vitest: Command): Promise<number> {
  const byHand = makeByHand();
  const times = await mediansInTurn(
    {
      floor: { args: ["-e", "0"], cwd: ROOT, exitCode: 0, output: /^$/ },
      mocha: mochaOn(makeAttempt("mocha", "mocha"), "bowling-game.test.ts", /31 passing/),
      vitest,
      property: mochaOn(byHand, "property.test.ts", /1 passing/),
      cucumber: {
        args: [CUCUMBER, "--require-module", "ts-node/register", "--require", "steps.ts"],
        cwd: byHand,
        exitCode: 0,
        output: new RegExp(`\\(${SCENARIOS} passed\\)`),
      },
      passing: ours(right, 0, new RegExp(`All right.* ${SCENARIOS} scenarios`), "check", "."),
      failing: ours(breakAttempt(makeAttempt("wrong", "own")), 1, /Likely cause/, "check", "."),
      objects: ours(copyOf("attempt-3"), 0, /All right/, "check", "."),
      grade: ours(right, 0, /\(100%\)/, "grade", "."),
    },
    ROUNDS,
  );
  const { mocha, passing } = times;
  const sameWork = times.property + times.cucumber;
  print("node -e 0", times.floor);
  print("mocha + ts-node, 31 examples", mocha);
  print("Vitest, 31 examples", times.vitest);
  print("the same work by hand", sameWork);
  print("check attempt-1, passing", passing, { "by hand": sameWork, mocha });
  print("check attempt-1, failing", times.failing, { "by hand": sameWork, mocha });
  print("check attempt-3", times.objects, { mocha });
  print("grade attempt-1", times.grade, { mocha });
  return mocha;
}

async function timeWatching(right: string, vitest: Command): Promise<void> {
  const saves = async (watcher: Omit<Command, "exitCode">): Promise<number> =>
    median(await timeSaves(watcher, () => edit(watcher.cwd), ROUNDS));
  const theirs = await saves({ ...vitest, args: [VITEST, "--watch"] });
  print("Vitest's watch, a save", theirs);
  const watch = ours(right, 0, /"outcome":"passed".*\n/, "watch", ".", "--format", "json");
  print("watch, a save", await saves(watch), { "Vitest's watch": theirs });
}

async function timeLongRuns(right: string, mocha: number): Promise<void> {
  const room = (size: number, make = makeRoom): Command =>
    ours(make(size), 1, new RegExp(`attempt-${size - 1}\\b`), "check", ".");
  const bare = makeRoomWithoutTests(100);
  const { thorough, hundred, mixed, check, review } = await mediansInTurn(
    {
      thorough: ours(right, 0, /Thorough:/, "check", ".", "--thorough"),
      hundred: room(100),
      mixed: room(100, makeMixedRoom),
      check: ours(bare, 1, /attempt-99\b/, "check", "."),
      review: ours(bare, 0, /100 attempts/, "review", ".", "--out", join(SCRATCH, "review.html")),
    },
    LONG_ROUNDS,
  );
  print("check --thorough", thorough, { mocha });
  print("100 attempts", hundred, { mocha });
  print("100 of nine designs", mixed, { mocha });
  print("100 with no tests", check, { mocha });
  print("their review", review, { "their check": check });
  await printWithMemory("1,000 attempts", room(1000), { "100 attempts": hundred });
}

async function timeLanguages(right: string): Promise<void> {
  const check = (cwd: string): Command => ours(cwd, 0, /All right/, "check", ".");
  const python = makeAttemptIn("Python");
  const { command: program } = await findPython(python);
  const times = await mediansInTurn(
    {
      TypeScript: check(right),
      Python: check(python),
      Ruby: check(makeAttemptIn("Ruby")),
      Java: check(makeAttemptIn("Java")),
      pytest: { program, args: ["-m", "pytest"], cwd: python, exitCode: 0, output: /\d+ passed/ },
      grade: ours(python, 0, /%\)/, "grade", "."),
    },
    ROUNDS,
  );
  const { TypeScript, pytest } = times;
  for (const language of ["Python", "Ruby", "Java"] as const)
    print(`check in ${language}`, times[language], { TypeScript });
  print("pytest", pytest);
  const watch = ours(python, 0, /"outcome":"passed".*\n/, "watch", ".", "--format", "json");
  const save = (): void => appendFileSync(join(python, "bowling_game.py"), "# saved\n");
  print("watch in Python, a save", median(await timeSaves(watch, save, ROUNDS)), { pytest });
  print("grade in Python", times.grade, { pytest });
  const room = ours(makeRoomOfLanguages(30), 0, /attempt-29\b/, "check", ".");
  await printWithMemory("30 attempts in four languages", room);
}

async function benchmark(): Promise<void> {
  const vitest: Command = {
    args: [VITEST, "run"],
    cwd: makeAttempt("vitest", "vitest"),
    exitCode: 0,
    output: /31 passed/,
  };
  const right = makeAttempt("right", "own");
  const mocha = await timeSingleRuns(right, vitest);
  await timeWatching(right, vitest);
  await timeLanguages(right);
  await timeLongRuns(right, mocha);
}

if (!existsSync(VITEST))
  spawnSync("npm ci --ignore-scripts --loglevel=error", {
    cwd: __dirname,
    shell: true,
    stdio: "inherit",
  });
console.log(
  `Node ${process.version}, ${process.platform}, ${availableParallelism()} × ${cpus()[0]?.model}\n`,
);
resetScratch();
benchmark()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  })
  .finally(clearScratch);
