import { mustAskSomething } from "../../check/asked-stages";
import { Reruns } from "../../practice/watch/reruns";
import { lessonNumbered } from "../../practice/lessons/lessons";
import { Session } from "../../practice/watch/session";
import { findAttempt } from "../../languages/find-attempts";
import { rememberedIn } from "../../attempt/choices";
import { defaultAttempt } from "../default-attempt";
import { checkOptionsFrom, replayFlags } from "../options";
import type { Terminal } from "../terminal";
import { hasScreen } from "./canvas";
import { Controls } from "./controls";
import type { Display } from "./display";
import type { WatchFlags } from "./flags";
import { watchLesson } from "./lesson";
import { Log } from "./log";
import { Screen } from "./screen";
import { watchUntilQuit } from "./until-quit";

export async function runWatch(
  path: string | undefined,
  flags: WatchFlags,
  terminal: Terminal,
): Promise<void> {
  const attempt =
    path === undefined ? defaultAttempt(terminal) : findAttempt(path, terminal.cwd, flags.command);
  const { lesson } = rememberedIn(attempt.absolute);
  if (lesson) return watchLesson(lessonNumbered(lesson), attempt, flags, terminal);
  const { tdd = false, poll = false, hint = 0, all, journal, format } = flags;
  const check = checkOptionsFrom(flags, terminal);
  // No save could mend this, so it is said before the screen opens.
  mustAskSomething([attempt], check);
  const typeNotes = format === "text" && !flags.types;
  const options = { check, journal, typeNotes, testsFirst: tdd, cwd: terminal.cwd };
  const session = new Session(attempt, options, (change) => controls.show(change));
  const display: Display = hasScreen(format, terminal)
    ? new Screen(terminal)
    : new Log(terminal, format);
  const view = { seed: check.seed, flags: replayFlags(flags), hint, all, tdd, showsLadder: !tdd };
  const asksForFailure = hint > 0 || format === "json";
  const controls: Controls = new Controls(session, display, view, asksForFailure, () =>
    reruns.requestFollowUp(),
  );
  const reruns = new Reruns(session);
  await watchUntilQuit(attempt.absolute, poll, terminal, {
    reruns,
    tick: () => controls.show("tick"),
    act(action) {
      if (action === "hint") controls.nextHint();
      else if (action === "all") controls.toggleAll();
      else if (action === "ladder") controls.toggleLadder();
      else {
        display.scroll?.(action.scroll);
        controls.show("tick");
      }
    },
    onReplaced: () => session.startOver(),
    onNote: (note) => session.addNote(note),
  });
  await session.close();
  display.close?.(session.state, controls.view);
}
