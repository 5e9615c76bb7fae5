import type { Command } from "commander";
import { KATAS, katasFolder } from "../practice/katas";
import { makeAttempt, starterFor } from "../practice/starters/make-attempt";
import { OWN_LANGUAGE, STARTER_LANGUAGES } from "../practice/starters/order";
import { exerciseName } from "../report/history/exercise-words";
import { paragraph } from "../report/parts/ink";
import { UsageError } from "../attempt/errors";
import { isForeignFolder } from "../attempt/folder-roles";
import { CONSTRAINTS, STYLES } from "../attempt/kata-json";
import { newLesson } from "./new-lesson";
import { mustGoTogether, orderFrom, type NewFlags } from "./new-order";
import { announce, commandsFor } from "./new-output";
import { newTwist } from "./new-twist";
import { numberThat, oneOf, specOption, twistOption } from "./options";
import { pageFor, type Terminal } from "./terminal";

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

async function runNew(
  typed: string | undefined,
  flags: NewFlags,
  terminal: Terminal,
): Promise<void> {
  const name = typed === undefined ? undefined : folderName(typed);
  mustGoTogether(flags);
  if (flags.lesson) return newLesson(flags.lesson, name, terminal);
  const { from, twist, minutes } = flags;
  if (from !== undefined && twist) return newTwist(from, { twist, minutes }, name, terminal);
  const katas = katasFolder(terminal.cwd);
  const order = await orderFrom(flags, katas);
  const folder = makeAttempt(katas, name, order, (made) => {
    const path = `${KATAS}/${made}`;
    return commandsFor(path, terminal, order.languageFiles?.testCommand(path));
  });
  const { drill } = order;
  const what =
    drill === undefined ? exerciseName(order) : `a drill (seed ${drill}), with one slip to find`;
  const files = `Your files: ${Object.keys(starterFor(order).files).join(", ")}`;
  const details = paragraph(files, pageFor(terminal, terminal.stdout), 2);
  announce({ folder, name, what, details, minutes }, terminal);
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
    .option(
      "--language <name>",
      STARTER_LANGUAGES.join(", "),
      oneOf(STARTER_LANGUAGES),
      OWN_LANGUAGE,
    )
    .option("--minutes <number>", "count down from this many minutes", minutes)
    .optionsGroup("To make it harder:")
    .addOption(specOption())
    .option("--constraint <name>", CONSTRAINTS.join(", "), oneOf(CONSTRAINTS))
    .optionsGroup("Other exercises:")
    .option(
      "--lesson [number]",
      "a lesson in writing scenarios and properties (default: the next)",
      lesson,
    )
    .option("--drill", "review a scorer that has one slip: find it, test it, mend it")
    .option("--seed <number>", "with --drill: the same seed gives the same one", seed)
    .addOption(twistOption())
    .option("--from <path>", "with --twist: start as a copy of this attempt")
    .action((name: string | undefined, flags: NewFlags) => runNew(name, flags, terminal));
}
