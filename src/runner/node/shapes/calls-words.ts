// Says how a scorer is called, and what it can't be asked.
import { framesOf } from "../../../bowling/frames";
import { FRAMES, firstIllegalBall, stateAfter, type Rolls } from "../../../bowling/rules";
import { DEMANDS, type Spec } from "../../../laws/specs";
import type { Found } from "../../picked";
import { isDirect, needsFinishedGame, type Calls } from "./calls";
import { argumentsFor, boxesOf, isFrameToMake, shapeOf, valuesOf, type Notation } from "./notation";

/** What its calls are made on. */
export interface Callee {
  readonly name: string;
  readonly build: "new" | "call" | "module";
  readonly scoreIsMethod: boolean;
}

function written(value: unknown): string {
  if (isFrameToMake(value)) return `new Frame(${allWritten(value.frameOf)})`;
  if (Array.isArray(value)) return `[${allWritten(value)}]`;
  if (Object(value) !== value) return JSON.stringify(value);
  const entries = Object.entries(value as object).map(([key, cell]) => `${key}: ${written(cell)}`);
  return `{ ${entries.join(", ")} }`;
}

const allWritten = (values: readonly unknown[]): string => values.map(written).join(", ");

const making = ({ name, build }: Callee, given: string): string =>
  `${build === "new" ? "new " : ""}${name === "default" ? "scorer" : name}(${given})`;

/** @param rolling the calls that take the balls; or the arguments, if the callee itself takes them */
function sequence(calls: Calls, callee: Callee, rolling: string): string {
  const { takes, roll, score, made, start, refresh, scoreOf } = calls;
  const asked = takes === "state" ? "state" : scoreOf === undefined ? "" : written(scoreOf);
  const total = score && (callee.scoreIsMethod ? `${score}(${asked})` : score);
  const reading = [refresh && `${refresh}()`, total];
  if (!roll && !refresh && total)
    return making(callee, rolling) + (/^\d/.test(total) ? `[${total}]` : `.${total}`);
  const opening = [
    made && making(callee, allWritten(made)),
    takes !== "state" && start && `${start}(…)`,
  ];
  const steps = [...opening, roll ? rolling : making(callee, rolling), ...reading];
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
  if (shape === "balls" || shape === "padded") return "";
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
  const { takes, roll, notation, player, isBallFirst } = calls;
  if (notation) {
    const [parameter, words] = inWords(notation);
    const rolling = roll ? `${roll}(${parameter})` : parameter;
    return `as ${sequence(calls, callee, rolling)}, ${words}${sample(notation)}`;
  }
  const beside = takes === "state" ? ["state"] : player ? [written(player)] : [];
  const given = (isBallFirst ? ["pins", ...beside] : [...beside, "pins"]).join(", ");
  const kept = takes === "ball" ? "" : `${takes === "state" ? "state" : "game"} = `;
  const owner = takes === "next-game" ? "game." : "";
  return `as ${sequence(calls, callee, `${kept}${owner}${roll}(${given})`)}`;
}

function callFor(rolls: Rolls, calls: Calls & { notation: Notation }, callee: Callee): string {
  const { takes, roll, notation } = calls;
  if (takes === "game") {
    const given = allWritten(argumentsFor(rolls, notation));
    return sequence(calls, callee, roll ? `${roll}(${given})` : given);
  }
  const eachCall = framesOf(rolls).flatMap(({ balls, number }) =>
    boxesOf(balls, number === FRAMES, notation).map((box, at, boxes) => {
      const method = balls.length === 3 && at === boxes.length - 1 ? (calls.fill ?? roll) : roll;
      return `${method}(${allWritten(valuesOf(box, notation))})`;
    }),
  );
  return sequence(calls, callee, eachCall.join(", "));
}

/** Whether these balls can be handed over at all. */
function canBeGiven(rolls: Rolls, { takes }: Calls): boolean {
  const { over, ball } = stateAfter(rolls);
  return !firstIllegalBall(rolls) && (over || (takes === "frame" && ball === 0));
}

function whyNotMidGame(calls: Calls, spec: Spec): string | undefined {
  if (calls.takes === "game") return "it takes a whole game at once";
  if (needsFinishedGame(calls)) return `${calls.score}() is asked for one frame's total`;
  if (calls.takes === "frame" && DEMANDS[spec].midGame !== "when-settled")
    return `it takes whole frames, and the ${spec} spec asks after any ball`;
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
export function describeCalls(calls: Calls, callee: Callee, file: string, spec: Spec): Found {
  const { name, build } = callee;
  const roll = calls.roll ?? (build === "new" ? "constructor" : name);
  const picked = { file, name, roll, score: calls.score ?? roll };
  if (isDirect(calls)) return { picked, leftOut: [] };
  return {
    picked: { ...picked, how: howCalled(calls, callee) },
    leftOut: leftOutFor(calls, spec),
    callFor: (rolls) =>
      calls.notation && canBeGiven(rolls, calls) ? callFor(rolls, calls, callee) : undefined,
  };
}
