// What `new` prints, and the commands that it writes into a brief.
import { join } from "node:path";
import { UsageError } from "../attempt/errors";
import { katasFolder } from "../practice/katas";
import type { Commands } from "../practice/starters/brief";
import { BRIEF } from "../practice/starters/make-attempt";
import { MOCHARC } from "../practice/starters/tooling";
import { joinBlocks, paragraph, plain } from "../report/parts/ink";
import { plural } from "../words";
import { typedPath } from "./default-attempt";
import { mochaCommand } from "./mocha";
import { pageFor, quoted, type Terminal } from "./terminal";

/** @param testCommand the words that run its tests, unless those are mocha's */
export function commandsFor(path: string, terminal: Terminal, testCommand?: string[]): Commands {
  const { command } = pageFor(terminal, terminal.stdout);
  const tests = testCommand ?? [...mochaCommand(terminal), "--config", `${path}/${MOCHARC}`];
  return {
    watch: command("watch", path),
    check: command("check", path),
    lesson: command("new", "--lesson"),
    tests: tests.map((word) => quoted(word)).join(" "),
  };
}

interface Made {
  /** Undefined if the name was taken. */
  readonly folder?: string;
  readonly name?: string;
  /** Completes "Made PATH: …". */
  readonly what: string;
  readonly details: readonly string[];
  readonly minutes?: number;
}

/** @throws UsageError if the name was taken */
export function announce({ folder, name, what, details, minutes }: Made, terminal: Terminal): void {
  const page = pageFor(terminal, terminal.stdout);
  const path = typedPath(terminal, folder ?? join(katasFolder(terminal.cwd), name!));
  const watch = `  ${page.command("watch", path)}`;
  if (!folder)
    throw new UsageError(
      `${path} is there already, and was left as it is. Choose another name, or go on with it:\n${watch}`,
    );
  const clock = minutes
    ? `You have ${plural(minutes, "minute")}, from now`
    : "The clock is running";
  terminal.stdout.write(
    joinBlocks([
      paragraph(`Made ${path}: ${what}.`, page),
      [`  The brief:  ${plain(join(path, BRIEF))}`, ...details],
      [`${clock}. Next:`, watch],
    ]),
  );
}
