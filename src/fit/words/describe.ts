// Says how a scorer is called, and what it can't be asked.
import { firstIllegalBall, stateAfter, type Rolls } from "../../bowling/rules";
import { DEMANDS, type Spec } from "../../laws/specs";
import type { Topic } from "../../laws/stages";
import { listed } from "../../words";
import { boxesOf, shapeOf, valuesOf, type Notation } from "../notation/notation";
import { VARIATIONS } from "../notation/variations";
import { asking, handingOver, opening, planFor, rolling } from "../plan";
import { hasOneGame, isDirect, needsFinishedGame, type Way } from "../way";
import { placeholder, type CodeWriter } from "./code";

/** The scorer that was found, for the report to name. */
export interface Picked {
  readonly file: string;
  readonly name: string;
  readonly roll: string;
  readonly score: string;
  /** How it is called, unless a ball at a time: "as score(rolls), with a list of all the balls". */
  readonly how?: string;
}

/** A topic on which a scorer can't be shown to be right. */
export interface LeftOut {
  readonly topic: Topic;
  /** A sentence. */
  readonly why: string;
  /** Some of its questions can be put, so it can still fail. */
  readonly canFail?: boolean;
}

/** What a report needs to know of how a scorer is called. */
export interface Description {
  readonly picked: Picked;
  readonly leftOut: readonly LeftOut[];
  /** Why it can't be asked for its score after these balls, if it can't: "it takes a whole game at once". */
  whyNotAsked?(rolls: Rolls): string | undefined;
  /** A game as the code is given it, unless a ball at a time: `score("X 34 -- …")`. */
  callFor?(rolls: Rolls): string | undefined;
}

function formInWords(notation: Notation): [parameter: string, words: string] {
  const { cells, frame, game } = notation;
  const shape = shapeOf(notation);
  if (game === "balls")
    return cells === "marks" ? ["mark", "a mark at a time"] : ["pins", "a ball at a time"];
  if (game === "calls") return [frame === "flat" ? "first, second" : "frame", "a frame at a time"];
  if (game === "line") return ["line", `with a line of ${cells}`];
  const items = shape === "marks" || shape === "frames" ? shape : "balls";
  return game === "list"
    ? [items, `with a list of all the ${items}`]
    : [`...${items}`, `with all the ${items} as arguments`];
}

/** A strike, a miss and a tenth frame, as they are written. A plain list needs no sample. */
function sampleOf(notation: Notation, writer: CodeWriter): string {
  const { cells, frame, game, gap = ", ", end } = notation;
  if (cells === "numbers" && frame === "flat" && game !== "line" && game !== "calls") return "";
  const write = (balls: Rolls, isTenth: boolean): string[] =>
    boxesOf(balls, isTenth, notation).map((box) => {
      const values = valuesOf(box, notation);
      if (game === "line") return values.join(gap);
      return frame === "flat" && game === "calls"
        ? `(${writer.arguments(values)})`
        : writer.arguments(values);
    });
  const [tenth, ...fills] = write([10, 10, 3], true);
  const frames = [...write([10], false), ...write([9, 0], false), "…", tenth];
  return `: ${end ? frames.join(gap) + end + fills.join("") : [...frames, ...fills].join(gap)}`;
}

const variationsInWords = ({ variations }: Notation): string =>
  listed(variations.map((variation) => VARIATIONS[variation]));

/** "with a line of marks: X 90 … XX3 (0 for a miss)". */
export function notationInWords(notation: Notation, writer: CodeWriter): string {
  const variations = variationsInWords(notation);
  const [, form] = formInWords(notation);
  return `${form}${sampleOf(notation, writer)}${variations && ` (${variations})`}`;
}

/** The calls, with names in place of the balls: "roll(pins), then score()". */
export function callsInWords(way: Way, writer: CodeWriter): string {
  const taking = way.notation
    ? handingOver(way, [placeholder(formInWords(way.notation)[0])])
    : rolling(way, placeholder("pins"));
  return writer.sequence([...opening(way), taking, ...asking(way)]);
}

function howCalled(way: Way, writer: CodeWriter): string {
  const notation = way.notation ? `, ${notationInWords(way.notation, writer)}` : "";
  const fill = way.fill
    ? `, and ${way.fillsAtOnce ? "fill balls" : "the tenth"} through ${way.fill}`
    : "";
  return `as ${callsInWords(way, writer)}${notation}${fill}`;
}

function whyNotMidGame(way: Way, spec: Spec): string | undefined {
  if (way.takes === "game") return "it takes a whole game at once";
  if (needsFinishedGame(way)) return `${way.score} gives one frame's total`;
  if (way.takes === "frame" && DEMANDS[spec].midGame !== "when-settled")
    return `it takes whole frames, and the ${spec} spec asks after any ball`;
}

function whyNotAsked(rolls: Rolls, way: Way): string | undefined {
  if (stateAfter(rolls).over) return undefined;
  const isMidFrame = way.takes === "frame" && stateAfter(rolls).ball > 0;
  return isMidFrame ? "it takes whole frames" : whyNotMidGame(way, "classic");
}

function leftOutFor(way: Way, spec: Spec): LeftOut[] {
  const leftOut: LeftOut[] = [];
  const why = whyNotMidGame(way, spec);
  if (why) leftOut.push({ topic: "unfinished", why: `Unfinished games were left out: ${why}.` });
  if (hasOneGame(way))
    leftOut.push({
      topic: "state",
      why: "State was left out: it holds one game for the whole program, so there is no way to start a second beside it. The code was loaded anew for each game.",
      canFail: true,
    });
  if (way.notation) {
    const whole = `it takes a whole ${way.takes}, so it can't be offered one ball`;
    leftOut.push({ topic: "illegal", why: `Illegal balls were left out: ${whole}.` });
  }
  return leftOut;
}

export function describeWay(way: Way, writer: CodeWriter, spec: Spec): Description {
  const { file } = writer.candidate;
  // Functions of a state belong to no class, so they go by the one that takes the ball.
  const name = way.takes === "state" ? way.roll! : writer.candidate.name;
  const roll = way.roll ?? (way.kind === "class" ? "constructor" : name);
  const picked = { file, name, roll, score: way.score ?? roll };
  const leftOut = leftOutFor(way, spec);
  if (isDirect(way)) return { picked, leftOut };
  return {
    picked: { ...picked, how: howCalled(way, writer) },
    leftOut,
    whyNotAsked: (rolls) => whyNotAsked(rolls, way),
    callFor(rolls) {
      const plan = way.notation && !firstIllegalBall(rolls) && planFor(way, rolls);
      return plan ? writer.sequence(plan) : undefined;
    },
  };
}
