// What is known of the mistake beyond its game: which balls are miscounted, and at which line.
import type { StageResult } from "../../check/verdict";
import type { GameFailure, Mend } from "../../explain/failure";
import { timesByTheRules } from "../../explain/miscount";
import type { Origin, Spot } from "../../languages/source-tools";
import { listed, plural, times } from "../../words";
import type { Remark } from "../parts/scorecard";
import { trailSentences } from "./trail-words";

/** More than this would bury the scorecard. */
const MOST_REMARKS = 3;
const LONGEST_QUOTE = 50;

const ordinal = (number: number): string =>
  number + ((Math.floor(number / 10) % 10 !== 1 && ["th", "st", "nd", "rd"][number % 10]) || "th");

function remarksOn({ question, miscount }: GameFailure, withZeros: boolean): Remark[] {
  const groups = new Map<string, { balls: number[]; rules: number; yours: number }>();
  for (const { ball, by } of miscount?.balls ?? []) {
    if (!withZeros && question.rolls[ball] === 0) continue;
    const rules = timesByTheRules(question.rolls, ball);
    const group = groups.get(`${rules} ${by}`) ?? { balls: [], rules, yours: rules + by };
    groups.set(`${rules} ${by}`, { ...group, balls: [...group.balls, ball] });
  }
  return [...groups.values()].map(({ balls, rules, yours }) => {
    const [these, them] = balls.length > 1 ? ["these balls", "them"] : ["this ball", "it"];
    const instead = yours === 0 ? `leaves ${them} out` : `counts ${them} ${times(yours)}`;
    return { balls, text: `the rules count ${these} ${times(rules)}; your scorer ${instead}` };
  });
}

/** The miscounted balls, with those that are miscounted alike together. */
export function miscountRemarks(failure: GameFailure): Remark[] {
  const all = remarksOn(failure, true);
  return all.length > MOST_REMARKS ? remarksOn(failure, false) : all;
}

/** The remarks as sentences, for where there is no scorecard to point at. */
export const miscountSentences = (failure: GameFailure): string[] =>
  miscountRemarks(failure).map(({ balls, text }) => {
    const numbers = listed(balls.map((ball) => String(ball + 1)));
    return `${balls.length > 1 ? "Balls" : "Ball"} ${numbers}: ${text}.`;
  });

export function leftOverNote({ miscount }: GameFailure): string | undefined {
  if (!miscount?.leftOver) return undefined;
  const { balls, leftOver } = miscount;
  const off = `${plural(Math.abs(leftOver), "point")} too ${leftOver > 0 ? "many" : "few"}`;
  return balls.length > 0
    ? `Apart from that, it gives ${off}.`
    : `It gave ${off} in each game like this one that was tried with other pins.`;
}

/** "`rolls[i + 2]` is undefined here: there are 20 balls, and this asks for the 21st." */
function oddValue({ spot, value, item }: Origin, { question }: GameFailure): string {
  const code = spot.parts?.[1] ?? "";
  const start = `${code.length <= LONGEST_QUOTE ? `\`${code}\`` : "This"} is ${value} here`;
  if (!item) return `${start}.`;
  const { index, list } = item;
  if (!Number.isInteger(index) || index < 0) return `${start}: no list has an item ${index}.`;
  if (index < list.length) return `${start}: the list holds nothing at index ${index}.`;
  const areBalls = list.join() === question.rolls.join();
  const held = areBalls
    ? `there ${list.length === 1 ? "is" : "are"} ${plural(list.length, "ball")}`
    : `the list has ${plural(list.length, "item")}`;
  return `${start}: ${held}, and this asks for the ${ordinal(index + 1)}.`;
}

/** What was seen at the traced line. That is a symptom, and is not called the mistake. */
export function originNote(failure: GameFailure): string | undefined {
  const { origin, actual } = failure;
  if (!origin) return undefined;
  if (origin.kind === "return") return `This returns ${origin.value}.`;
  if (origin.kind === "end") return "The function gets to its end here, and returns nothing.";
  const isNaN = typeof actual === "object" && actual.kind === "value" && actual.text === "NaN";
  const symptom = isNaN ? "The NaN first appears here" : "The trouble first shows here";
  return `${oddValue(origin, failure)} ${symptom}; the mistake may be on another line.`;
}

/** Exactly what was proven of an edit. */
export function mendProof(stageTitle: string, { alsoMends }: Mend): string {
  const others = alsoMends === 1 ? ", and so does one more" : `, and so do ${alsoMends} more`;
  return `With this change, the ${stageTitle} stage passes${alsoMends > 0 ? others : ""}`;
}

/** What an edit does, in a line. */
export function editInWords({ before, after }: Mend): string {
  const [was, becomes] = [before, after].map((lines) => lines.map((it) => it.trim()).join(" "));
  return becomes ? `\`${was}\` becomes \`${becomes}\`` : `\`${was}\` goes`;
}

/** Something said of a line of the source. */
export interface Pointer {
  readonly spot: Spot;
  readonly note: string;
}

/** The lines that a failed stage points at, short of giving an edit away. */
export function pointersAt({ title, failure }: StageResult): Pointer[] {
  if (failure?.kind !== "game") return [];
  const { mends = [], trail, place, actual } = failure;
  const mendable = `With one small change here, the ${title} stage passes.`;
  const threw = typeof actual === "object" && actual.kind === "thrown" && "It threw here.";
  const note = originNote(failure) ?? threw;
  return [
    ...mends.map(({ spot }) => ({ spot, note: mendable })),
    ...(trail?.spot ? [{ spot: trail.spot, note: trailSentences(trail, failure) }] : []),
    ...(place && note ? [{ spot: place, note }] : []),
  ];
}

/** The one line to point at. A place that was traced is not given up for an edit elsewhere. */
export const placeOf = ({ mends, trail, place }: GameFailure): Spot | undefined =>
  mends?.find(({ isAtPlace }) => isAtPlace)?.spot ?? place ?? mends?.[0]?.spot ?? trail?.spot;
