import { mustAskSomething } from "../../check/check";
import { Reruns } from "../../practice/watch/reruns";
import type * as Saves from "../../practice/watch/saves.bundle";
import { Session } from "../../practice/watch/session";
import { findAttempt } from "../../languages/find-attempts";
import { statOf } from "../../attempt/entries";
import { loadBundle } from "../../languages/package-root";
import { defaultAttempt } from "../default-attempt";
import { checkOptionsFrom, replayFlags, type JudgingFlags, type ViewFlags } from "../options";
import type { Terminal } from "../terminal";
import { Controls } from "./controls";
import type { Display } from "./display";
import { listenForKeys } from "./keys";
import { Log } from "./log";
import { Screen } from "./screen";

const TICK_MS = 250;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface WatchFlags extends JudgingFlags, ViewFlags {
  format: "text" | "json";
  journal: boolean;
  tdd?: boolean;
  poll?: boolean;
}

function displayFor({ format }: WatchFlags, terminal: Terminal): Display {
  const hasScreen = format === "text" && terminal.stdout.isTTY && terminal.env.TERM !== "dumb";
  return hasScreen ? new Screen(terminal) : new Log(terminal, format);
}

/** Resolves at `q`, at a signal, or when nobody reads the output any more. */
function untilQuit(
  { stdin, stdout }: Terminal,
  controls: Controls,
  display: Display,
  reruns: Reruns,
): Promise<void> {
  return new Promise((resolve) => {
    const tick = (): void => controls.show("tick");
    const ticking = setInterval(tick, TICK_MS);
    const letGo = listenForKeys(stdin, (action) => {
      if (action === "quit") quit();
      else if (action === "run") reruns.request();
      else if (action === "hint") controls.nextHint();
      else if (action === "all") controls.toggleAll();
      else if (action === "ladder") controls.toggleLadder();
      else {
        display.scroll?.(action.scroll);
        tick();
      }
    });
    function quit(): void {
      clearInterval(ticking);
      letGo();
      stdout.off("resize", tick).off("error", quit);
      resolve();
    }
    // These stay: npm passes a signal on, so one Ctrl-C may arrive twice.
    for (const signal of SIGNALS) process.on(signal, quit);
    stdout.on("resize", tick).on("error", quit);
    tick();
  });
}

export async function runWatch(
  path: string | undefined,
  flags: WatchFlags,
  terminal: Terminal,
): Promise<void> {
  const attempt =
    path === undefined ? defaultAttempt(terminal) : findAttempt(path, terminal.cwd, flags.command);
  const { tdd = false, poll = false, hint = 0, all, journal, format } = flags;
  const check = checkOptionsFrom(flags);
  // No save could mend this, so it is said before the screen opens.
  mustAskSomething([attempt], check);
  const typeNotes = format === "text" && !flags.types;
  const options = { check, journal, typeNotes, testsFirst: tdd, cwd: terminal.cwd };
  const session = new Session(attempt, options, (change) => controls.show(change));
  const display = displayFor(flags, terminal);
  const view = { seed: check.seed, flags: replayFlags(flags), hint, all, tdd, showsLadder: !tdd };
  const asksForFailure = hint > 0 || format === "json";
  const controls: Controls = new Controls(session, display, view, asksForFailure, () =>
    reruns.requestFollowUp(),
  );
  const reruns = new Reruns(session);
  const quitting = untilQuit(terminal, controls, display, reruns);

  const stopWatching = await loadBundle<typeof Saves>("saves").watchSaves(attempt.absolute, poll, {
    onSave: () => reruns.request(),
    onReplaced() {
      // If the learner stands in the attempt, so do we; and no child starts in a folder that is gone.
      if (statOf(terminal.cwd)) process.chdir(terminal.cwd);
      session.startOver();
    },
    onNote: (note) => session.addNote(note),
  });
  reruns.request();
  await quitting;

  await Promise.all([stopWatching(), reruns.stop()]);
  await session.close();
  display.close?.(session.state, controls.view);
}
