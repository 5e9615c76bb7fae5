import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { BIN } from "./scratch";

const running = new Set<ChildProcess>();
afterEach(() => running.forEach((child) => child.kill("SIGKILL")));

/** Runs `watch` through pipes. It is ended after the test, if the test does not quit it. */
export function watching(cwd: string, ...args: string[]) {
  const env = { ...process.env, FORCE_COLOR: undefined };
  const child = spawn(process.execPath, [BIN, "watch", ...args], { cwd, env });
  running.add(child);
  const closed = once(child, "close").finally(() => running.delete(child));
  let [unread, onOutput] = ["", () => {}];
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => ((unread += text), onOutput()));

  return {
    child,
    press: (key: string) => child.stdin.write(key),
    exitCode: async () => (await closed)[0],
    /** All that is printed from the last call's match up to the end of this one's. */
    until: (pattern: RegExp) =>
      new Promise<string>((resolve, reject) => {
        onOutput = () => {
          const match = pattern.exec(unread);
          if (!match) return;
          const text = unread.slice(0, match.index + match[0].length);
          [unread, onOutput] = [unread.slice(text.length), () => {}];
          resolve(text);
        };
        onOutput();
        void closed.then(() => reject(new Error(`No ${pattern} in:\n${unread}`)));
      }),
  };
}
