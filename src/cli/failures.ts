import { tell, type Terminal } from "./terminal";

/** Says why a command could not go on. Only DEBUG shows a stack. */
export function tellFailure(error: unknown, terminal: Terminal): void {
  const { name, message = String(error), stack = message } = Object(error) as Partial<Error>;
  // By name, since the error may have come from another bundle or thread.
  if (name === "UsageError") return tell(terminal, message);
  const why = terminal.env.DEBUG ? stack : `${message}\nSet DEBUG=1 to see where.`;
  tell(terminal, `The harness itself failed, so there is no verdict. ${why}`);
}

/** Whether the harness failed on any attempt. The report has said so, and DEBUG adds the stack. */
export function tellHarnessFailure(
  results: readonly { readonly harnessFailure?: string }[],
  terminal: Terminal,
): boolean {
  const stack = results.find(({ harnessFailure }) => harnessFailure)?.harnessFailure;
  if (!stack) return false;
  tell(terminal, terminal.env.DEBUG ? stack : "Set DEBUG=1 to see where the harness failed.");
  return true;
}
