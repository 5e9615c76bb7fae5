import { Stopped } from "../runner";
import type { Choices } from "../../attempt/kata-json";
import type { Conversation } from "../process/conversation";
import { stopFor } from "../process/endings";
import { start, type Program } from "../process/program";
import type { Candidate } from "./choose";

/** What survey.py found in one file. */
export interface Survey {
  readonly candidates: readonly Candidate[];
  readonly threw?: string;
  /** For each file that was run only in part, the first line that needed a person. */
  readonly passedOver?: Readonly<Record<string, number>>;
}

/** Asks our driver what each file holds. The caller closes it. */
export function surveyor(
  program: Program,
  { export: name, roll, score }: Choices,
): { survey(file: string): Promise<Survey>; close(): void } {
  let conversation: Conversation | undefined;

  /** @throws Stopped */
  async function survey(file: string): Promise<Survey> {
    // The first only loads the file and reads names. If the games of the second bring the program
    // down, names will do: the check meets the same trouble, and can name the call and the game.
    const requests = [false, true].map(
      (plays) => `survey ${JSON.stringify({ file, plays, export: name, roll, score })}`,
    );
    let found: Survey | undefined;
    for (const request of requests) {
      conversation ??= start(program);
      const { replies, ending } = await conversation.ask([request], program.patienceMs);
      if (ending) {
        close();
        if (found?.candidates.some(({ readings }) => readings.length > 0)) break;
        const who = found ? `A simple game, tried on ${file},` : `Loading ${file}`;
        throw new Stopped(stopFor(ending, program, who));
      }
      if (!replies[0].startsWith("{")) throw new Error(`The survey of ${file} ${replies[0]}`);
      found = JSON.parse(replies[0]);
    }
    return found!;
  }

  function close(): void {
    conversation?.close();
    conversation = undefined;
  }

  return { survey, close };
}
