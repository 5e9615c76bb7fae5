// One run of a program that speaks the line protocol. See docs/other-languages.md.
import { setDeadline } from "../deadline";
import { clip } from "../play-batch";
import type { Printed } from "../runner";
import { startTree, type Launch, type ProcessTree, type TreeEnding } from "./process-tree";

const REPLY = "= ";
const LONGEST_LINE = 1_000_000;
const MOST_LINES_PRINTED = 12;

interface Bounds {
  /** How long the first reply may take, which includes starting up. */
  readonly startMs: number;
  readonly megabytes: number;
  /** Ends the run at once. */
  readonly timeUp: AbortSignal;
}

type EndCause =
  | TreeEnding
  | { readonly reason: "silence" | "overtime" }
  | { readonly reason: "nonsense"; readonly reply: string; readonly request?: string };

/** Why replies ceased, with the last line of logging and the last of standard error. */
export type Ending = EndCause & { readonly logged: string; readonly errors: string };

export interface Exchange {
  /** Without their "= ". There is one for each request, unless there is an ending. */
  readonly replies: string[];
  readonly ending?: Ending;
}

export const isThrow = (reply: string): boolean => /^(refused|crashed)\b/.test(reply);

/** A reply out of step must never be taken for a score, so each is held to its request's forms. */
const fits = (reply: string, request: string): boolean =>
  reply === "ok"
    ? !/^(score|ask) /.test(request)
    : !/^(new|roll|do) /.test(request) || isThrow(reply);

export class Conversation {
  /** Set this to have the program's logging kept. */
  printed?: Printed;
  private readonly tree: ProcessTree;
  private requests: readonly string[] = [];
  private replies: string[] = [];
  private onNews = (): void => undefined;
  private cause?: EndCause;
  private hasReplied = false;
  private logged = "";
  private errors = "";

  constructor(
    launch: Launch,
    private readonly bounds: Bounds,
  ) {
    this.tree = startTree(launch, bounds.megabytes, (ending) => this.end(ending));
    const { root } = this.tree;
    this.readLines(root.stdout);
    root.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.errors = (this.errors + text).slice(-2000);
      if (this.printed) for (const line of text.trimEnd().split(/\r?\n/)) this.keep(line);
    });
    bounds.timeUp.addEventListener("abort", this.close);
    if (bounds.timeUp.aborted) this.close();
  }

  /** Sends all the requests ahead, and waits for their replies. */
  ask(requests: readonly string[], patienceMs: number): Promise<Exchange> {
    [this.requests, this.replies] = [requests, []];
    if (!this.cause) this.logged = "";
    this.tree.root.stdin.write(`${requests.join("\n")}\n`);
    return this.listen(this.hasReplied ? patienceMs : this.bounds.startMs);
  }

  /** Tells the program that no more requests will come. */
  closeInput(): void {
    this.tree.root.stdin.end();
  }

  /** Waits for the replies that are still owed. After a silence the program is still running. */
  listen(patienceMs: number): Promise<Exchange> {
    return new Promise((resolve) => {
      let lift = (): void => undefined;
      const settle = (cause?: EndCause): void => {
        this.onNews = () => undefined;
        const { replies, logged, errors } = this;
        resolve({ replies, ending: cause && { ...cause, logged, errors } });
      };
      this.onNews = () => {
        lift();
        const isDone = this.replies.length === this.requests.length;
        if (isDone && this.cause?.reason !== "nonsense") settle();
        else if (this.cause) settle(this.cause);
        else lift = setDeadline(patienceMs / 1000, () => settle({ reason: "silence" }));
      };
      this.onNews();
    });
  }

  readonly close = (): void => this.end({ reason: "overtime" });

  private end(cause: EndCause): void {
    this.cause ??= cause;
    this.bounds.timeUp.removeEventListener("abort", this.close);
    this.tree.close();
    this.onNews();
  }

  private readLines(output: NodeJS.ReadableStream): void {
    const decoder = new TextDecoder();
    let rest = "";
    const take = (text: string): void => {
      const lines = (rest + text).split("\n");
      rest = lines.pop()!.slice(0, LONGEST_LINE);
      const before = this.replies.length;
      for (const line of lines) this.hear(line);
      // Logging is no sign of progress: an endless loop may print.
      if (this.replies.length > before) this.onNews();
    };
    output.on("data", (bytes: Buffer) => take(decoder.decode(bytes, { stream: true })));
    output.on("end", () => rest && take("\n"));
  }

  private hear(line: string): void {
    if (this.cause) return;
    if (!line.startsWith(REPLY)) {
      this.logged = line.trimEnd() || this.logged;
      return this.keep(line.trimEnd());
    }
    const reply = line.slice(REPLY.length).trim();
    const request = this.requests.at(this.replies.length);
    if (request === undefined || !fits(reply, request))
      return this.end({ reason: "nonsense", reply, request });
    this.hasReplied = true;
    this.replies.push(reply);
  }

  private keep(line: string): void {
    if (!this.printed || line === "") return;
    if (this.printed.lines.length < MOST_LINES_PRINTED) this.printed.lines.push(clip(line));
    else this.printed.more++;
  }
}
