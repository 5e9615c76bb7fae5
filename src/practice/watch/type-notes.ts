import { Worker } from "node:worker_threads";
import type { CodeFinding } from "../../languages/language";
import type { Choices } from "../../attempt/kata-json";
import { BUNDLE_LOADER } from "../../languages/package-root";

export interface TypeRequest {
  readonly absolute: string;
  readonly flags: Choices;
}

/** Type-checks an attempt in the background. Only the findings on its latest state are reported. */
export class TypeNotes {
  private worker?: Worker;
  private isBusy = false;
  private isWanted = false;

  constructor(
    private readonly attempt: TypeRequest,
    private readonly onFindings: (findings: readonly CodeFinding[]) => void,
  ) {}

  request(): void {
    this.isWanted = this.isBusy;
    if (this.isBusy) return;
    this.isBusy = true;
    this.worker ??= this.start();
    this.worker.postMessage(this.attempt);
  }

  async close(): Promise<void> {
    await this.worker?.removeAllListeners("message").terminate();
  }

  private start(): Worker {
    return new Worker(BUNDLE_LOADER, { argv: ["type-worker"] })
      .on("message", (findings) => this.answered(findings))
      .on("error", ({ message }) => {
        this.worker = undefined;
        this.answered([{ text: `The types could not be checked: ${message}` }]);
      });
  }

  private answered(findings: readonly CodeFinding[]): void {
    this.isBusy = false;
    if (this.isWanted) this.request();
    else this.onFindings(findings);
  }
}
