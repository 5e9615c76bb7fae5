import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { joinBlocks, paragraph } from "../report/parts/ink";
import { keyBlocks } from "../report/review/key-text";
import { findAttempts } from "../languages/find-attempts";
import { loadBundle } from "../languages/package-root";
import { plural } from "../words";
import { flagsForOne } from "./check-many";
import { addScorerOptions, addSpecOptions } from "./option-groups";
import { checkOptionsFrom, eachOption, type JudgingFlags } from "./options";
import { progressBar } from "./progress";
import { placeForPage, writePage } from "./review-file";
import type * as Reviewing from "./review.bundle";
import { pageFor, tell, type Terminal } from "./terminal";

interface ReviewFlags extends JudgingFlags {
  out: string;
  anonymous?: boolean;
  each?: boolean;
  hint?: boolean;
}

async function runReview(paths: string[], flags: ReviewFlags, terminal: Terminal): Promise<void> {
  const { attempts, notes, ...room } = findAttempts(paths, terminal.cwd, flags.each, flags.command);
  // Before the work, so that a slip in --out does not cost the wait.
  placeForPage(flags.out, terminal.cwd, attempts);
  for (const note of notes) tell(terminal, note);

  const { reviewOf, anonymise, pageOf } = loadBundle<typeof Reviewing>("review");
  const bar = progressBar(terminal);
  const hint = flags.hint ? 1 : 0;
  const options = { ...checkOptionsFrom({ ...flags, hint }, terminal), ...room };
  const named = await reviewOf(attempts, terminal.cwd, options, bar.update).finally(bar.end);
  const { review, key } = flags.anonymous
    ? anonymise(named.review, attempts, named.layouts, terminal.cwd)
    : { review: named.review, key: undefined };
  const file = placeForPage(flags.out, terminal.cwd, attempts);
  writePage(file, flags.out, pageOf(review));

  // No verdict is printed: this terminal may be on the projector.
  const page = pageFor(terminal, terminal.stdout);
  const { href } = pathToFileURL(file);
  // A folder that holds only an archive, say, can't be reviewed alone.
  const example = attempts.find((_, index) => named.layouts[index]) ?? attempts[0];
  const { path } = example;
  const sameGames = [...flagsForOne(example, flags, options), "--seed", String(options.seed)];
  const handOut = [
    "The file holds everyone's work. To hand one person only their own page:",
    `  ${page.command("review", path, ...sameGames, "--out", "one.html")}`,
  ];
  terminal.stdout.write(
    joinBlocks([
      ...(key ? keyBlocks(key, page) : []),
      paragraph(
        `Wrote ${flags.out}: ${plural(attempts.length, "attempt")}, seed ${options.seed}.`,
        page,
      ),
      attempts.length > 1 ? handOut : [],
      ["With the verdicts:", `  ${page.ink.cyan(href)}`],
      [
        "Review first, with each verdict hidden until you reveal it:",
        `  ${page.ink.cyan(`${href}?review-first`)}`,
      ],
    ]),
  );
}

export function addReview(program: Command, terminal: Terminal): void {
  const command = program
    .command("review")
    .description("write one HTML page on many attempts, for a code review")
    .argument("<path...>", "attempts, or a folder of them")
    .option("--out <file>", "where to write the page", "review.html")
    .option("--anonymous", "shuffle the attempts, take their names out, and print the key")
    .option("--hint", "also look for the line of each mistake: a few seconds for each attempt")
    .addOption(eachOption());
  addSpecOptions(command);
  addScorerOptions(command);
  command.action((paths: string[], flags: ReviewFlags) => runReview(paths, flags, terminal));
}
