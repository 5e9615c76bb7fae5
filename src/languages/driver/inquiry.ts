// Asks a driver things that may go wrong, while a scorer is being chosen.
import { relativeTo, type Layout } from "../../attempt/layout";
import type { Candidate } from "../../fit/members";
import type { Plan } from "../../fit/plan";
import type { Answer, WatchedUse } from "../../fit/trial";
import { isThrow, type Conversation, type Exchange } from "../process/conversation";
import { stopFor } from "../process/endings";
import { placeIn, start, type LineProgram } from "../process/program";
import { throwIn, valueIn } from "../process/requests";
import { Stopped } from "../runner";
import { requestFor } from "./plan-requests";

/** How many plans of one list may end the driver, or be waited for, before the rest are given up. */
const MOST_FATAL = 3;
const SHARE_OF_PATIENCE = 1 / 3;
const WATCH_MS = 5000;
const STOPPED: Answer = { kind: "stopped" };

/** Keeps one run of a driver going, and starts another when a guess has ended that one. */
export class Inquiry {
  private conversation?: Conversation;

  constructor(private readonly program: LineProgram) {}

  async ask(requests: readonly string[], patienceMs: number): Promise<Exchange> {
    this.conversation ??= start(this.program);
    const exchange = await this.conversation.ask(requests, patienceMs);
    if (exchange.ending) this.close();
    return exchange;
  }

  /** @throws Stopped once the attempt's time is up */
  async run(plans: readonly Plan[]): Promise<Answer[]> {
    const { program } = this;
    const answers: Answer[] = [];
    for (let fatal = 0; answers.length < plans.length && fatal < MOST_FATAL; fatal++) {
      const requests = plans.slice(answers.length).map((plan) => requestFor("ask", 0, plan));
      const { replies, ending } = await this.ask(requests, program.patienceMs * SHARE_OF_PATIENCE);
      if (ending?.reason === "overtime") throw new Stopped(stopFor(ending, program, "It"));
      answers.push(...replies.map((reply) => this.answerIn(reply)), ...(ending ? [STOPPED] : []));
    }
    return plans.map((_, index) => answers[index] ?? STOPPED);
  }

  /** In a run of its own, since tests may do anything to the code that they load. */
  async watchTests({ address }: Candidate, { folder, tests }: Layout): Promise<WatchedUse[]> {
    const request = { address, tests: tests.map((file) => relativeTo(folder, file)) };
    const conversation = start({ ...this.program, patienceMs: WATCH_MS / 3 });
    const { replies, ending } = await conversation.ask(
      [`watch ${JSON.stringify(request)}`],
      WATCH_MS,
    );
    conversation.close();
    return ending || isThrow(replies[0]) ? [] : JSON.parse(replies[0]);
  }

  close(): void {
    this.conversation?.close();
    this.conversation = undefined;
  }

  private answerIn(reply: string): Answer {
    if (!isThrow(reply)) return valueIn(reply) as Answer;
    return { kind: "thrown", ...throwIn(reply, (at) => placeIn(this.program, at)) };
  }
}
