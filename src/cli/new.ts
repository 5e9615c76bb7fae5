import { join } from "node:path";
import type { Command } from "commander";
import type { Spec } from "../laws/specs";
import { KATAS, katasFolder } from "../practice/katas";
import type { Commands } from "../practice/starters/brief";
import { BRIEF, STARTERS, makeAttempt } from "../practice/starters/make-attempt";
import { MOCHARC } from "../practice/starters/tooling";
import { joinBlocks, paragraph, plain } from "../report/ink";
import { UsageError } from "../runner/errors";
import { isForeignFolder } from "../runner/find/file-roles";
import { STYLES, type Style } from "../runner/find/kata-json";
import { plural } from "../words";
import { typedPath } from "./default-attempt";
import { numberThat, oneOf, specOption } from "./options";
import { pageFor, quoted, type Terminal } from "./terminal";

const MOST_MINUTES = 1440;
const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]{0,63}(?<![. ])$/u;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

interface NewFlags {
  style: Style;
  spec?: Spec;
  minutes?: number;
}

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

function commandsFor(name: string, terminal: Terminal): Commands {
  const path = `${KATAS}/${name}`;
  const { command } = pageFor(terminal, terminal.stdout);
  return {
    watch: command("watch", path),
    check: command("check", path),
    tests: `npx mocha --config ${quoted(`${path}/${MOCHARC}`)}`,
  };
}

async function runNew(
  typed: string | undefined,
  flags: NewFlags,
  terminal: Terminal,
): Promise<void> {
  const { style, spec = "classic", minutes } = flags;
  const name = typed === undefined ? undefined : folderName(typed);
  const katas = katasFolder(terminal.cwd);
  const page = pageFor(terminal, terminal.stdout);
  const folder = makeAttempt(katas, name, { style, spec, minutes }, (made) =>
    commandsFor(made, terminal),
  );
  const path = typedPath(terminal, folder ?? join(katas, name!));
  if (!folder)
    throw new UsageError(
      `${path} is there already, and was left as it is. Choose another name, or go on with it:\n  ${page.command("watch", path)}`,
    );
  const clock = minutes
    ? `You have ${plural(minutes, "minute")}, from now`
    : "The clock is running";
  terminal.stdout.write(
    joinBlocks([
      [`Made ${page.ink.bold(plain(path))}: ${style} style, ${spec} spec.`],
      [
        `  The brief:  ${plain(join(path, BRIEF))}`,
        ...paragraph(`Your files: ${Object.keys(STARTERS[style].files).join(", ")}`, page, 2),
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
  program
    .command("new")
    .description("start an attempt, and its clock")
    .argument("[name]", `its folder in ${KATAS} (default: the next attempt-N)`)
    .option("--style <style>", STYLES.join(", "), oneOf(STYLES), "classic")
    .addOption(specOption())
    .option("--minutes <minutes>", "count down from this many minutes", minutes)
    .action((name: string | undefined, flags: NewFlags) => runNew(name, flags, terminal));
}
