// Any other language, through a program of the user's that speaks the line protocol.
import { Unloadable, advise, type Advice } from "../../attempt/errors";
import { relativeTo, type Layout } from "../../attempt/layout";
import { glanceAt } from "../../attempt/read-text";
import { walkOrNone } from "../../attempt/walk";
import type { Language } from "../language";
import { clip } from "../play-batch";
import type { Conversation, Ending } from "../process/conversation";
import { breachOf, describeStatus, stopFor } from "../process/endings";
import { processRunner } from "../process/process-runner";
import { start, startMsOf, type LineProgram } from "../process/program";
import type { Protocol } from "../process/requests";
import { Stopped, type Limits, type Runner } from "../runner";
import type { Sandbox } from "../sandbox";
import { FILES, nameOfLanguage } from "./files";

/** Written once, since a check rolls some 600,000 balls. */
const ROLLS = [0, 1].map((game) => Array.from({ length: 11 }, (_, pins) => `roll ${game} ${pins}`));

const THREE_VERBS: Protocol = {
  requestsOf: (game) => ({
    open: `new ${game}`,
    roll: (pins) => ROLLS[game][pins] ?? `roll ${game} ${pins}`,
    score: () => `score ${game}`,
  }),
};

/** Room for a virtual machine, and for a compiler before it. */
const MEGABYTES = 2048;
const FIRST_REQUEST = "new 0";
/** What sh and cmd.exe exit with when there is no such program. */
const NOT_FOUND: unknown[] = [127, 9009];
const HOLDS_REPLIES =
  "The program gave no reply until its input was closed, so it was started anew for each batch of games. For a faster check, flush its output after each reply.";

function needsCommand({ folder, entries }: Layout): Unloadable {
  const file = entries.find((each) => FILES.definesScorer(glanceAt(each))) ?? entries[0];
  return new Unloadable(
    `Its work is in ${nameOfLanguage(file)} (${relativeTo(folder, file)}): check it with --command.`,
    [advise("docs/other-languages.md says how.")],
  );
}

function whyNoReply(ending: Ending, program: LineProgram): string {
  const command = `"${program.command}"`;
  if (ending.reason === "silence")
    return `${command} gave no reply to "${FIRST_REQUEST}" within ${startMsOf(program) / 1000} s. If it is slow to start, build it first, or allow more with --timeout ${program.seconds * 5}.`;
  if (ending.reason !== "exit") return stopFor(ending, program, command).message;
  return NOT_FOUND.includes(ending.status)
    ? `${command} could not be started: the program was not found.`
    : `${command} gave no reply to "${FIRST_REQUEST}", and ended with ${describeStatus(ending.status)}.`;
}

function unanswered(ending: Ending, program: LineProgram): Error {
  if (ending.reason === "overtime") return new Stopped(stopFor(ending, program, "It"));
  const breach = breachOf(ending);
  if (breach) return new Unloadable(breach);
  const lines = `${ending.logged}\n${ending.errors}`.trim().split(/\r?\n/).slice(0, 10);
  const printed: Advice[] = [
    advise("It printed:"),
    { kind: "code", code: lines.map(clip).join("\n") },
  ];
  return new Unloadable(whyNoReply(ending, program), [
    ...(lines[0] ? printed : []),
    advise(
      `The command is run in the attempt's folder, and must reply "= ok" to "${FIRST_REQUEST}". See docs/other-languages.md.`,
    ),
  ]);
}

/**
 * Starts what --command names, and sees that it replies.
 * @throws Unloadable or Stopped
 */
async function openCommand(layout: Layout, { timeUp }: Sandbox, limits: Limits): Promise<Runner> {
  const { folder } = layout;
  const { command } = layout.choices;
  if (command === undefined) throw needsCommand(layout);
  if (command.trim() === "")
    throw new Unloadable('--command is empty. Give a program, as in --command "php driver.php".');
  const files = walkOrNone(folder).map(({ path }) => path);
  const program: LineProgram = {
    command,
    folder,
    attempt: folder,
    files,
    ...limits,
    megabytes: MEGABYTES,
    timeUp,
  };
  const runnerOf = (given: LineProgram, notes: string[], running?: Conversation): Runner => ({
    ...processRunner(given, THREE_VERBS, running),
    picked: { file: ".", name: command, roll: "roll", score: "score" },
    leftOut: [],
    notes: () => notes,
  });

  const conversation = start(program);
  const { ending } = await conversation.ask([FIRST_REQUEST], limits.patienceMs);
  if (!ending) return runnerOf(program, [], conversation);

  // Most languages hold back what they write to a pipe, and let it go when they end.
  conversation.closeInput();
  const atLast = (await conversation.listen(limits.patienceMs)).ending;
  conversation.close();
  // To end cleanly once we have closed its input is no fault, so the silence is the cause.
  const hasLeft = ending.reason === "silence" && atLast?.reason === "exit" && !atLast.status;
  if (atLast) throw unanswered(hasLeft ? { ...atLast, reason: "silence" } : atLast, program);
  return runnerOf({ ...program, holdsReplies: true }, [HOLDS_REPLIES]);
}

export const COMMAND: Language = {
  name: "another language",
  files: FILES,
  open: openCommand,
};
