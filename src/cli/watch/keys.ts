import { emitKeypressEvents, type Key } from "node:readline";

export type Action = "hint" | "all" | "ladder" | "run" | "quit" | { readonly scroll: number };

const PAGE_LINES = 12;

const ACTIONS = new Map<string, Action>([
  ["h", "hint"],
  ["a", "all"],
  ["l", "ladder"],
  ["r", "run"],
  ["q", "quit"],
  ["ctrl-c", "quit"],
  ["ctrl-d", "quit"],
  ["down", { scroll: 1 }],
  ["up", { scroll: -1 }],
  ["space", { scroll: PAGE_LINES }],
  ["pagedown", { scroll: PAGE_LINES }],
  ["pageup", { scroll: -PAGE_LINES }],
]);

/**
 * Takes keys from a terminal or a pipe. The end of the input is no reason to stop watching.
 * @returns a way to let go of the input, as it was found
 */
export function listenForKeys(stdin: NodeJS.ReadStream, act: (action: Action) => void): () => void {
  const onKey = (_: string, { ctrl, name }: Key = {}): void => {
    const action = ACTIONS.get(`${ctrl ? "ctrl-" : ""}${name}`);
    if (action) act(action);
  };
  const wasRaw = stdin.isRaw;
  // A terminal that has gone away gives an error, and then there are just no more keys.
  stdin.on("error", () => undefined);
  if (stdin.isTTY) stdin.setRawMode(true);
  emitKeypressEvents(stdin);
  stdin.on("keypress", onKey);
  return () => {
    stdin.off("keypress", onKey);
    if (stdin.isTTY) stdin.setRawMode(wasRaw);
    // A paused pipe would still keep the process alive.
    stdin.pause().unref?.();
  };
}
