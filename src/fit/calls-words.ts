// Says how a scorer is called, and what it can't be asked.
import { stateAfter, type Rolls } from "../bowling/rules";
import { DEMANDS, type Spec } from "../laws/specs";
import type { Found, Picked } from "../languages/picked";
import { isDirect, needsFinishedGame, type Calls } from "./calls";
import { allWritten, asking, canBeGiven, handingOver, making, memberOf } from "./calls-code";
import { rolling, starting, type Callee } from "./calls-code";
import { boxesOf, shapeOf, valuesOf, type Notation } from "./notation";

/** @param taking the calls that take the balls */
function sequence(calls: Calls, callee: Callee, taking: string): string {
  const { takes, roll, score, made, start, refresh } = calls;
  const total = score && asking(calls, callee, "state");
  if (!roll && !refresh && total) return memberOf(taking, total);
  const steps = [
    takes !== "state" && made && making(callee, allWritten(made)),
    takes !== "state" && start && starting(start),
    taking,
    refresh && `${refresh}()`,
    total,
  ];
  return steps.filter(Boolean).join(", then ");
}

function inWords(notation: Notation): [parameter: string, words: string] {
  const { frame, game } = notation;
  const shape = shapeOf(notation);
  if (shape === "per-frame")
    return [frame === "flat" ? "first, second" : "frame", "a frame at a time"];
  if (game === "line") return ["line", `with a line of ${notation.cells}`];
  const items = shape === "marks" || shape === "frames" ? shape : "balls";
  const padding = shape === "padded" ? ", padded after each strike" : "";
  return game === "list"
    ? [items, `with a list of all the ${items}${padding}`]
    : [`...${items}`, `with all the ${items} as arguments${padding}`];
}

/** A strike, a miss and a tenth frame show which dialect it is given. */
function sample(notation: Notation): string {
  const shape = shapeOf(notation);
  const isPlainList = notation.game !== "line" && !notation.symbols.X;
  if ((shape === "balls" || shape === "padded") && isPlainList) return "";
  const write = (balls: Rolls, isTenth: boolean): string[] =>
    boxesOf(balls, isTenth, notation).map((box) => {
      const values = valuesOf(box, notation);
      if (notation.game === "line") return values.join(notation.gap);
      return notation.frame === "flat" && shape === "per-frame"
        ? `(${allWritten(values)})`
        : allWritten(values);
    });
  const [tenth, ...fills] = write([10, 10, 3], true);
  const frames = [...write([10], false), ...write([9, 0], false), "…", tenth];
  const gap = notation.gap ?? ", ";
  return `: ${notation.end ? frames.join(gap) + notation.end + fills.join("") : [...frames, ...fills].join(gap)}`;
}

function howCalled(calls: Calls, callee: Callee): string {
  const { takes, roll, notation } = calls;
  if (notation) {
    const [parameter, words] = inWords(notation);
    const taking = roll ? `${roll}(${parameter})` : making(callee, parameter);
    return `as ${sequence(calls, callee, taking)}, ${words}${sample(notation)}`;
  }
  const kept = takes === "state" ? "state = " : takes === "next-game" ? "game = game." : "";
  return `as ${sequence(calls, callee, kept + rolling(calls, "state", "pins"))}`;
}

function whyNotMidGame(calls: Calls, spec: Spec): string | undefined {
  if (calls.takes === "game") return "it takes a whole game at once";
  if (needsFinishedGame(calls)) return `${calls.score}() is asked for one frame's total`;
  if (calls.takes === "frame" && DEMANDS[spec].midGame !== "when-settled")
    return `it takes whole frames, and the ${spec} spec asks after any ball`;
}

function whyNotAsked(rolls: Rolls, calls: Calls): string | undefined {
  if (stateAfter(rolls).over) return undefined;
  const isMidFrame = calls.takes === "frame" && !canBeGiven(rolls, calls);
  return isMidFrame ? "it takes whole frames" : whyNotMidGame(calls, "classic");
}

function leftOutFor(calls: Calls, spec: Spec): Found["leftOut"] {
  const leftOut: Found["leftOut"][number][] = [];
  const why = whyNotMidGame(calls, spec);
  if (why) leftOut.push({ topic: "unfinished", why: `Unfinished games were left out: ${why}.` });
  if (calls.notation) {
    const whole = `it takes a whole ${calls.takes}, so it can't be offered one ball`;
    leftOut.push({ topic: "illegal", why: `Illegal balls were left out: ${whole}.` });
  }
  return leftOut;
}

/** What the report says of a scorer that is called like this. */
export function describeCalls(
  calls: Calls,
  callee: Callee,
  named: Pick<Picked, "file" | "name">,
  spec: Spec,
): Found {
  const roll = calls.roll ?? (callee.build === "new" ? "constructor" : named.name);
  const picked = { ...named, roll, score: calls.score ?? roll };
  if (isDirect(calls)) return { picked, leftOut: [] };
  return {
    picked: { ...picked, how: howCalled(calls, callee) },
    leftOut: leftOutFor(calls, spec),
    whyNotAsked: (rolls) => whyNotAsked(rolls, calls),
    callFor: (rolls) =>
      calls.notation && canBeGiven(rolls, calls)
        ? sequence(calls, callee, handingOver(rolls, calls, callee).join(", "))
        : undefined,
  };
}
