import { Unloadable, describePlace, type Place } from "../../attempt/errors";
import type { Stop } from "../runner";
import { positionAt, type Batch, type Position } from "../script";
import {
  NEVER_FINISHED,
  OUR_LIMIT,
  OUT_OF_STACK,
  overtime,
  stopWith,
  usedOver,
} from "../stop-words";
import { lacksBrowser } from "./child/page";
import type { Compiled } from "./compile/compile";
import { placeIn } from "./compile/places";
import { MEMORY_LIMIT_MB, type Incident, type ChildStop } from "./protocol";
import type { Candidate } from "../../fit/members";

const WHAT_HAPPENED: Record<"hang" | "memory" | "recursion" | "exit", string> = {
  hang: NEVER_FINISHED,
  memory: usedOver(MEMORY_LIMIT_MB),
  recursion: OUT_OF_STACK,
  exit: "called process.exit()",
};

const atPlace = (place?: Place): string => (place ? ` at ${describePlace(place)}` : "");

function whoWasRunning(
  { phase, unit }: ChildStop,
  { program }: Compiled,
  position?: Position,
): string {
  const file = program.units[unit]?.path;
  if (phase === "load") return `Loading ${file}`;
  if (phase === "constructor") return "The constructor";
  if (phase === "afterwards") return `A chain of promises in ${file}`;
  return position ? `${position.call}()` : `The code in ${file}`;
}

/** The code asked for something that Node has and the harness withholds. */
export function limitMet(
  { text, stack }: { text?: string; stack?: string },
  compiled: Compiled,
): Stop {
  const place = placeIn(stack, compiled);
  const cause = `${text}${place ? `, and ${describePlace(place)} uses it` : ""}`;
  const message = `${cause}. ${OUR_LIMIT} To get a verdict, move that call to a file that the scorer does not import.`;
  return { cause, message, place };
}

/** A game threw because the scorer itself uses the page, as in `alert("Strike!")`. */
export function browserMissed(thrown: string, place?: Place): Unloadable | undefined {
  if (!lacksBrowser(thrown)) return undefined;
  const message = `The code${atPlace(place)} needs a browser (${thrown}). ${OUR_LIMIT} To get a verdict, move the page's code out of the scorer.`;
  return new Unloadable(message, [], place);
}

/** A file was run only as far as its page code, and below that it defines something that the scorer uses. */
function pageCodeMissed(
  { stack }: Incident,
  scorer: Candidate,
  compiled: Compiled,
): Stop | undefined {
  const [, unit, row] = /unit:(\d+):(\d+)/.exec(stack ?? "") ?? [];
  const used = [scorer, ...scorer.members].flatMap(({ uses }) => uses);
  const { definitions = [] } = compiled.program.units[Number(unit)] ?? {};
  const [, name] =
    definitions.find(([line, name]) => line >= Number(row) && used.includes(name)) ?? [];
  const place = placeIn(stack, compiled);
  if (!name || !place) return undefined;
  const cause = `The code at ${describePlace(place)} needs a browser, so ${name}, which the scorer uses, was never set`;
  return {
    cause,
    place,
    message: `${cause}. ${OUR_LIMIT} To get a verdict, move the page's code to the end, or to a file of its own.`,
  };
}

/** A part of the code that could not be run, and that the scorer may have needed. */
export function limitAmong(
  incidents: ReadonlyMap<Incident["kind"], Incident>,
  scorer: Candidate,
  compiled: Compiled,
): Stop | undefined {
  const refusal = incidents.get("withheld");
  const used = incidents.get("package");
  const pageCode = incidents.get("page-code");
  if (refusal) return limitMet(refusal, compiled);
  if (!used) return pageCode && pageCodeMissed(pageCode, scorer, compiled);
  const message = `${used.text} The code uses it, so a wrong answer may be down to that. Install it, and check again.`;
  return {
    cause: used.text.replace(/\.$/, ""),
    message,
    place: compiled.problems.get(used.text)?.place,
  };
}

/** Why an attempt was stopped, and where. */
export function describeStop(
  stop: ChildStop,
  compiled: Compiled,
  seconds: number,
  batch?: Batch,
): Stop {
  const place = placeIn(stop.stack, compiled);
  const at = atPlace(place);
  // These can't be laid at any one game.
  const blamingNoGame = (cause: string, rest: string): Stop => ({
    cause,
    place,
    message: cause + rest,
  });
  switch (stop.reason) {
    case "overtime":
      return overtime(seconds);
    case "hoard":
      return blamingNoGame(
        `Over many games, memory in use grew past the harness's limit of ${MEMORY_LIMIT_MB} MB`,
        " (is every game kept, as in a static list?).",
      );
    case "withheld":
      return limitMet(stop, compiled);
    case "uncaught":
      return blamingNoGame(
        `A callback threw${at}, and nothing caught it`,
        ` (${stop.text}). That would end a program in Node too.`,
      );
    case "crash":
      return blamingNoGame(
        `The process that it ran in ended${stop.text ? ` with ${stop.text}` : ""}`,
        ", and the harness could not see why.",
      );
  }
  const isInScript = stop.phase === "step" || stop.phase === "constructor";
  const position = batch && isInScript ? positionAt(batch, stop.at) : undefined;
  const cause = `${whoWasRunning(stop, compiled, position)} ${WHAT_HAPPENED[stop.reason]}`;
  if (stop.reason === "hang" && stop.phase === "load")
    return blamingNoGame(cause, `. It was given ${stop.text} s; a larger --timeout allows more.`);
  const during = stop.phase === "step" ? position : undefined;
  return { ...stopWith(cause, place, during), script: position?.script };
}

export function describeIncident({ kind, text, stack }: Incident, compiled: Compiled): string {
  const at = atPlace(placeIn(stack, compiled));
  switch (kind) {
    case "timer":
      return `It calls ${text}${at}. Timers never fire here, so the score must not wait for one.`;
    case "rejection":
      return `A promise was rejected${at} and nothing handled it (${text}). That would crash a program in Node.`;
    case "patch":
      return `It replaces the built-in ${text}${at}. That did not reach the harness, but would affect other code.`;
    case "page-code":
      return `The code${at} needs a browser or a test runner, so that file was run only as far as there.`;
    case "async-roll":
      return `${text}() is async, and nothing waits for it. Whatever it does after an await comes too late for the score.`;
    case "withheld":
      return `${text}, so the call${at} threw.`;
    case "missing-package":
    case "package":
      return `${text} The scorer was run without it.`;
    case "flood":
      return "It prints a great deal. Its output is shown only for a failing game.";
  }
}
