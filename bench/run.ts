// Times the harness and its peers in turn, in one run. The method is in docs/performance.md.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { median, timeRun, timeRunWithMemory, timeSaves, type Command } from "./timing";
import {
  ROOT,
  breakAttempt,
  clearScratch,
  edit,
  makeAttempt,
  makeMixedRoom,
  makeRoom,
  resetScratch,
} from "./workload";

const ROUNDS = 11;
const LONG_ROUNDS = 3;
const MOCHA = join(ROOT, "node_modules", "mocha", "bin", "mocha.js");
const VITEST = join(__dirname, "node_modules", "vitest", "vitest.mjs");
const BIN = join(ROOT, "bin", "bowling-kata.js");

interface Row {
  readonly work: string;
  readonly ms: number;
  readonly against?: {
    readonly name: string;
    readonly ms: number;
    readonly must: number;
    readonly aim?: number;
  };
}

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

function print({ work, ms, against }: Row): void {
  const time = `${work.padEnd(26)}${Math.round(ms).toString().padStart(7)} ms`;
  if (!against) return console.log(time);
  const { name, must, aim } = against;
  const ratio = ms / against.ms;
  const verdict =
    ratio > must
      ? `MISSES ${must}×`
      : aim === undefined
        ? `within ${must}×`
        : ratio > aim
          ? `within ${must}×, not ${aim}×`
          : `within ${aim}×`;
  console.log(`${time}  ${`${ratio.toFixed(2)}× ${name}`.padEnd(22)}${verdict}`);
}

async function benchmark(): Promise<void> {
  const mocha: Command = {
    args: [MOCHA, "--no-config", "-r", "ts-node/register", "bowling-game.test.ts"],
    cwd: makeAttempt("mocha", "mocha"),
    exitCode: 0,
    output: /31 passing/,
  };
  const vitest: Command = {
    args: [VITEST, "run"],
    cwd: makeAttempt("vitest", "vitest"),
    exitCode: 0,
    output: /31 passed/,
  };
  const right = makeAttempt("right", "own");
  const once = await mediansInTurn(
    {
      floor: { args: ["-e", "0"], cwd: ROOT, exitCode: 0, output: /^$/ },
      mocha,
      vitest,
      passing: ours(right, 0, /All right/, "check", "."),
      failing: ours(breakAttempt(makeAttempt("wrong", "own")), 1, /Likely cause/, "check", "."),
      grade: ours(right, 0, /\(100%\)/, "grade", "."),
    },
    ROUNDS,
  );
  const againstMocha = (must: number, aim: number): Row["against"] => ({
    name: "mocha",
    ms: once.mocha,
    must,
    aim,
  });
  print({ work: "node -e 0", ms: once.floor });
  print({ work: "mocha + ts-node, 31 tests", ms: once.mocha });
  print({ work: "vitest, 31 tests", ms: once.vitest });
  print({ work: "check, passing", ms: once.passing, against: againstMocha(0.9, 0.5) });
  print({ work: "check, failing", ms: once.failing, against: againstMocha(0.9, 0.5) });
  print({ work: "grade", ms: once.grade, against: againstMocha(1.5, 1) });

  const saves = async (watcher: Omit<Command, "exitCode">): Promise<number> =>
    median(await timeSaves(watcher, () => edit(watcher.cwd), ROUNDS));
  const theirs = await saves({ ...vitest, args: [VITEST, "--watch"] });
  print({ work: "vitest watch, a save", ms: theirs });
  const watch = await saves(
    ours(right, 0, /"outcome":"passed".*\n/, "watch", ".", "--format", "json"),
  );
  print({
    work: "watch, a save",
    ms: watch,
    against: { name: "vitest watch", ms: theirs, must: 0.5, aim: 0.25 },
  });

  const room = (size: number, make = makeRoom): Command =>
    ours(make(size), 1, new RegExp(`attempt-${size - 1}\\b`), "check", ".");
  const long = await mediansInTurn(
    {
      thorough: ours(right, 0, /Thorough:/, "check", ".", "--thorough"),
      hundred: room(100),
      mixed: room(100, makeMixedRoom),
    },
    LONG_ROUNDS,
  );
  print({ work: "check --thorough", ms: long.thorough, against: againstMocha(15, 5) });
  print({ work: "100 attempts", ms: long.hundred, against: againstMocha(12, 6) });
  print({ work: "100 of nine designs", ms: long.mixed, against: againstMocha(12, 6) });
  const { ms, peakMb } = await timeRunWithMemory(room(1000));
  print({
    work: "1,000 attempts",
    ms,
    against: { name: "100 attempts", ms: long.hundred, must: 11 },
  });
  const memory =
    peakMb === undefined
      ? "not measured on Windows"
      : `${Math.round(peakMb)} MB  ${peakMb < 1000 ? "within" : "MISSES"} 1 GB`;
  console.log(`  peak memory, all processes: ${memory}`);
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
