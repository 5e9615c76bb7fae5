import { join } from "node:path";
import type { Command } from "commander";
import { KATAS, katasFolder } from "../practice/katas";
import type { Commands } from "../practice/starters/brief";
import { BRIEF, makeAttempt, starterFor } from "../practice/starters/make-attempt";
import { OWN_LANGUAGE, STARTER_LANGUAGES, type Order } from "../practice/starters/order";
import { MOCHARC } from "../practice/starters/tooling";
import { exerciseName } from "../report/exercise-words";
import { joinBlocks, paragraph, plain } from "../report/ink";
import { UsageError } from "../attempt/errors";
import { isForeignFolder } from "../attempt/folder-roles";
import { CONSTRAINTS, STYLES } from "../attempt/kata-json";
import { plural } from "../words";
import { typedPath } from "./default-attempt";
import { newLesson } from "./new-lesson";
import { mustGoTogether, orderFrom, type NewFlags } from "./new-order";
import { mochaCommand } from "./mocha";
import { numberThat, oneOf, specOption } from "./options";
import { pageFor, quoted, type Terminal } from "./terminal";

const MOST_MINUTES = 1440;
const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]{0,63}(?<![. ])$/u;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** An attempt travels, so its name must do on every system. */
function folderName(typed: string): string {
  const name = typed.replace(/^(\.[\\/])?katas[\\/]|[\\/]$/g, "");
  if (RESERVED_ON_WINDOWS.test(name) || (NAME.test(name) && isForeignFolder(name)))
    throw new UsageError(`"${name}" is a reserved name for a folder. Choose another.`);
  if (NAME.test(name)) return name;
  throw new UsageError(
    `"${typed}" can't name a folder in ${KATAS}. Use up to 64 letters, digits, spaces, dots and dashes, starting and ending with a letter or digit, such as monday-2.`,
  );
}

function commandsFor(name: string, { languageFiles }: Order, terminal: Terminal): Commands {
  const path = `${KATAS}/${name}`;
  const { command } = pageFor(terminal, terminal.stdout);
  const tests = languageFiles?.testCommand(path) ?? [
    ...mochaCommand(terminal),
    "--config",
    `${path}/${MOCHARC}`,
  ];
  return {
    watch: command("watch", path),
    check: command("check", path),
    lesson: command("new", "--lesson"),
    tests: tests.map((word) => quoted(word)).join(" "),
  };
}

async function runNew(
  typed: string | undefined,
  flags: NewFlags,
  terminal: Terminal,
): Promise<void> {
  const name = typed === undefined ? undefined : folderName(typed);
  mustGoTogether(flags);
  if (flags.lesson) return newLesson(flags.lesson, name, terminal);
  const katas = katasFolder(terminal.cwd);
  const page = pageFor(terminal, terminal.stdout);
  const order = await orderFrom(flags, katas);
  const { drill, minutes } = order;
  const folder = makeAttempt(katas, name, order, (made) => commandsFor(made, order, terminal));
  const path = typedPath(terminal, folder ?? join(katas, name!));
  if (!folder)
    throw new UsageError(
      `${path} is there already, and was left as it is. Choose another name, or go on with it:\n  ${page.command("watch", path)}`,
    );
  const clock = minutes
    ? `You have ${plural(minutes, "minute")}, from now`
    : "The clock is running";
  const what =
    drill === undefined ? exerciseName(order) : `a drill (seed ${drill}), with one slip to find`;
  terminal.stdout.write(
    joinBlocks([
      [`Made ${page.ink.bold(plain(path))}: ${what}.`],
      [
        `  The brief:  ${plain(join(path, BRIEF))}`,
        ...paragraph(`Your files: ${Object.keys(starterFor(order).files).join(", ")}`, page, 2),
      ],
      [`${clock}. Next:`, `  ${page.command("watch", path)}`],
    ]),
  );
}

export function addNew(program: Command, terminal: Terminal): void {
  const minutes = numberThat(
    (number) => number > 0 && number <= MOST_MINUTES,
    `a number of minutes, up to ${MOST_MINUTES}`,
  );
  const seed = numberThat(
    (number) => Number.isSafeInteger(number) && number >= 0,
    "a whole number from 0 up, such as 7",
  );
  const lesson = numberThat(
    (number) => Number.isInteger(number) && number > 0,
    "the number of a lesson",
  );
  program
    .command("new")
    .description("start an attempt, and its clock")
    .argument("[name]", `its folder in ${KATAS} (default: the next attempt-N)`)
    .option("--style <style>", STYLES.join(", "), oneOf(STYLES), "classic")
    .addOption(specOption())
    .option("--constraint <name>", CONSTRAINTS.join(", "), oneOf(CONSTRAINTS))
    .option(
      "--language <language>",
      STARTER_LANGUAGES.join(", "),
      oneOf(STARTER_LANGUAGES),
      OWN_LANGUAGE,
    )
    .option(
      "--lesson [number]",
      "a lesson in writing scenarios and properties (default: the next)",
      lesson,
    )
    .option("--drill", "review a scorer that has one slip: find it, test it, mend it")
    .option("--seed <number>", "which drill; the same seed gives the same one", seed)
    .option("--minutes <minutes>", "count down from this many minutes", minutes)
    .action((name: string | undefined, flags: NewFlags) => runNew(name, flags, terminal));
}
