// Gets the replies to a batch's requests. They are sent ahead, for speed, which has two costs: the
// program also gets the calls that follow a throw, and if it stops, the replies in its buffer are
// lost, so the call to blame is unknown. Both are settled by asking again, one request at a time.
import { Stopped, type Printed } from "../runner";
import { positionAt, type Batch } from "../script";
import type { Conversation, Ending } from "./conversation";
import { breachOf, stopFor, wantsPerson } from "./endings";
import { start, startMsOf, type LineProgram } from "./program";
import { abandons, type Requests } from "./requests";

/** More replies than a 64 KB buffer holds, so the call to blame is among them. */
const LINES_TO_ASK_AGAIN = 15_000;
/** A silence only leads to asking again, so it is not waited out in full. */
const SHARE_OF_PATIENCE = 1 / 3;

/** A batch, its requests, and the replies so far, each at the index of its request. */
export interface Play {
  readonly batch: Batch;
  readonly sent: Requests;
  readonly replies: string[];
}

const scriptOf = ({ starts }: Requests, line: number): number =>
  starts.findLastIndex((first) => first <= line);

/** Keeps one run of a program going, and starts another when that one has ended. */
export class Player {
  constructor(
    private readonly program: LineProgram,
    private conversation?: Conversation,
  ) {}

  /**
   * Plays the scripts from `from`, up to but not including `to`.
   * @throws Stopped
   */
  async sendAhead(play: Play, from: number, to: number): Promise<void> {
    if (this.program.holdsReplies) return this.sendAtOnce(play, from, to);
    const { sent, replies } = play;
    for (let script = from; script < to;) {
      const lines = sent.lines.slice(sent.starts[script], sent.starts[to]);
      const patienceMs = this.program.patienceMs * SHARE_OF_PATIENCE;
      const { replies: heard, ending } = await this.running().ask(lines, patienceMs);
      heard.forEach((reply, index) => (replies[sent.starts[script] + index] = reply));
      if (!ending) return;
      this.close();
      const stop = new Stopped(stopFor(ending, this.program, "Over many games, it"));
      if (ending.reason === "overtime" || ending.reason === "unstartable") throw stop;

      const cut = sent.starts[script] + heard.length;
      // A reply too many or too few shows only later, so then all of them are in doubt.
      const isOutOfStep = ending.reason === "nonsense" || heard.length === lines.length;
      const first = isOutOfStep ? script : scriptOf(sent, cut);
      script = Math.min(to, scriptOf(sent, cut + LINES_TO_ASK_AGAIN) + 1);
      const hasSkipped = await this.sendInTurn(play, first, script);
      if (!hasSkipped && ending.reason !== "silence") throw stop;
    }
  }

  /**
   * Plays the first script in a new run, and gives what it printed.
   * @throws Stopped
   */
  async listenTo(play: Play): Promise<Printed> {
    const printed = { lines: [], more: 0 };
    this.close();
    this.running().printed = printed;
    await (this.program.holdsReplies ? this.sendAtOnce(play, 0, 1) : this.sendInTurn(play, 0, 1));
    this.close();
    return printed;
  }

  close(): void {
    this.conversation?.close();
    this.conversation = undefined;
  }

  private running(): Conversation {
    return (this.conversation ??= start(this.program));
  }

  /** Waits for each reply. It gives whether any call was left out for following a throw. */
  private async sendInTurn(play: Play, from: number, to: number): Promise<boolean> {
    const { batch, sent, replies } = play;
    let hasSkipped = false;
    for (let script = from; script < to; script++) {
      for (let line = sent.starts[script]; line < sent.starts[script + 1]; line++) {
        const exchange = await this.running().ask([sent.lines[line]], this.program.patienceMs);
        if (exchange.ending) throw this.blame(play, line, exchange.ending);
        [replies[line]] = exchange.replies;
        if (!abandons(batch, sent, line, replies[line])) continue;
        hasSkipped = true;
        break;
      }
    }
    return hasSkipped;
  }

  /** For a program that replies only when its input ends: a run for each batch, and no asking again. */
  private async sendAtOnce({ sent, replies }: Play, from: number, to: number): Promise<void> {
    const conversation = this.running();
    const lines = sent.lines.slice(sent.starts[from], sent.starts[to]);
    const asking = conversation.ask(lines, startMsOf(this.program));
    conversation.closeInput();
    const { replies: heard, ending } = await asking;
    this.close();
    if (ending) throw new Stopped(stopFor(ending, this.program, "One of its calls"));
    heard.forEach((reply, index) => (replies[sent.starts[from] + index] = reply));
  }

  private blame({ batch, sent }: Play, line: number, ending: Ending): Stopped {
    this.close();
    const position = positionAt(batch, sent.offsets[line]);
    const stop = ["roll", "score"].includes(sent.purposes[line])
      ? stopFor(ending, this.program, `${position.call}()`, position)
      : stopFor(ending, this.program, "The constructor");
    const isOfGame = ending.reason !== "overtime" && !breachOf(ending) && !wantsPerson(ending);
    return new Stopped(isOfGame ? { ...stop, script: position.script } : stop);
  }
}
