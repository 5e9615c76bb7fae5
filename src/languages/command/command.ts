import { dirname } from "node:path";
import { Unloadable, advise, type Advice } from "../../attempt/errors";
import { statOf } from "../../attempt/list-files";
import { sourcesOfAnyLanguageIn } from "../../attempt/other-files";
import { clip } from "../play-batch";
import { Stopped, type Limits, type Runner } from "../runner";
import { commandRunner } from "../process/process-runner";
import type { Ending } from "../process/conversation";
import { breachOf, describeStatus, stopFor } from "../process/endings";
import { start, startMsOf, type Program } from "../process/program";

/** Room for a virtual machine, and for a compiler before it. */
const MEGABYTES = 2048;
const FIRST_REQUEST = "new 0";
/** What sh and cmd.exe exit with when there is no such program. */
const NOT_FOUND: unknown[] = [127, 9009];
const HOLDS_REPLIES =
  "The program gave no reply until its input was closed, so it was started anew for each batch of games. For a faster check, flush its output after each reply.";

function whyNoReply(ending: Ending, program: Program): string {
  const command = `"${program.command}"`;
  if (ending.reason === "silence")
    return `${command} gave no reply to "${FIRST_REQUEST}" within ${startMsOf(program) / 1000} s. If it is slow to start, build it first, or allow more with --timeout ${program.seconds * 5}.`;
  if (ending.reason !== "exit") return stopFor(ending, program, command).message;
  return NOT_FOUND.includes(ending.status)
    ? `${command} could not be started: the program was not found.`
    : `${command} gave no reply to "${FIRST_REQUEST}", and ended with ${describeStatus(ending.status)}.`;
}

function unanswered(ending: Ending, program: Program): Error {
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
export async function openCommand(
  absolute: string,
  command: string,
  limits: Limits,
  timeUp: AbortSignal,
): Promise<Runner> {
  if (command.trim() === "")
    throw new Unloadable('--command is empty. Give a program, as in --command "java Driver".');
  const folder = statOf(absolute)?.isFile() ? dirname(absolute) : absolute;
  const files = sourcesOfAnyLanguageIn(folder);
  const program: Program = { command, folder, files, ...limits, megabytes: MEGABYTES, timeUp };
  const picked = { file: ".", name: command, roll: "roll", score: "score" };

  const conversation = start(program);
  const { ending } = await conversation.ask([FIRST_REQUEST], limits.patienceMs);
  if (!ending) return commandRunner(program, { picked, notes: [] }, conversation);

  // Most languages hold back what they write to a pipe, and let it go when they end.
  conversation.closeInput();
  const atLast = (await conversation.listen(limits.patienceMs)).ending;
  conversation.close();
  // To end cleanly once we have closed its input is no fault, so the silence is the cause.
  const hasLeft = ending.reason === "silence" && atLast?.reason === "exit" && !atLast.status;
  if (atLast) throw unanswered(hasLeft ? { ...atLast, reason: "silence" } : atLast, program);
  return commandRunner({ ...program, holdsReplies: true }, { picked, notes: [HOLDS_REPLIES] });
}
