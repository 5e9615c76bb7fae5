import { FEWEST_PADDED, MOST_PADDED } from "../../bowling/notation/padded";
import { LONGEST_TEXT } from "../../bowling/notation/read-game";
import type { Doubt, GameRead, Unreadable } from "../../bowling/notation/reading";
import { writeGame, writeList } from "../../bowling/notation/write-game";
import { scoreOf } from "../../bowling/reference";
import { PINS, explainIllegality, stateAfter, type Rolls } from "../../bowling/rules";
import { count } from "../../words";
import { clipped } from "../parts/ink";

const LONGEST_QUOTE = 24;
const EXAMPLE = 'Write marks, as in "X 8/ 7-", or a number a ball, as in "10 8 2 7 0".';

const QUESTIONS: Record<Doubt, string> = {
  padding: "a 0 after a strike may be a ball, or padding",
  ten: "10 may be a strike, or a frame of 1 then 0",
  "joined-digits": "two digits may be one ball, or a frame",
  dashes: "the dashes may be misses, or only separators",
  "long-dash": "a long dash may stand for - or for --",
};

const quote = (word: string): string => `"${clipped(word, LONGEST_QUOTE)}"`;

const frameAfter = (before: Rolls): string => `Frame ${stateAfter(before).frame}`;

function illegalBall({ before, pins, reason }: Extract<Unreadable, { kind: "illegal" }>): string {
  const state = stateAfter(before);
  const [frame, why] = [frameAfter(before), explainIllegality(reason, state)];
  if (reason === "after-the-end")
    return `Ball ${before.length + 1} comes after the end: the game is over once frame 10 is complete.`;
  if (reason === "negative") return `${frame} has a negative ball, ${pins}: ${why}.`;
  if (reason === "not-whole") return `${frame} has a ball of ${pins}: ${why}.`;
  if (reason === "over-ten") return `${frame} is over 10, with a ball of ${pins}: ${why}.`;
  const down = PINS - state.standing;
  return `${frame} is over 10, with ${down + pins} pins (${down} + ${pins}): after the ${down}, ${why}.`;
}

/** Why a text gives no game, and what to do about it. */
export function whyUnreadable(problem: Unreadable): string {
  switch (problem.kind) {
    case "too-long":
      return `The game is too long: the limit is ${count(LONGEST_TEXT)} characters. Give one game at a time.`;
    case "empty":
      return `The game is empty. ${EXAMPLE}`;
    case "unpaired-bracket":
      return "The brackets don't pair up. Was part of the game cut off?";
    case "unknown-word":
      return `${quote(problem.word)} is not a ball or a frame. ${EXAMPLE}`;
    case "not-a-ball":
      return `Ball ${problem.place}, ${quote(problem.word)}, is not a number of pins. This line goes a ball at a time, so write each as a plain number from 0 to 10.`;
    case "blank-after":
      return `There is an empty place after a ${problem.word}, which may be a miss or a stray separator. Write a 0 there, or take it out.`;
    case "spare-first":
      return stateAfter(problem.before).ball === 0
        ? `${frameAfter(problem.before)} starts with a spare. A / is the second ball at a set of pins, as in 8/.`
        : "Frame 10 has a spare on fresh pins. A / is the second ball at a set of pins, as in X8/.";
    case "strike-second":
      return `${frameAfter(problem.before)} has an X on a second ball. Clearing the pins then is a spare, written /.`;
    case "not-a-frame":
      return `${frameAfter(problem.before)}, ${quote(problem.word)}, is not a whole frame. Give it a strike or two balls, with - for a miss.`;
    case "illegal":
      return illegalBall(problem);
    case "ambiguous":
      return `The game is ambiguous: ${QUESTIONS[problem.doubt]}. Give the one you mean:`;
    case "only-padded":
      return `${whyUnreadable(problem.otherwise)} But with 0s as padding it is a legal game of ${scoreOf(problem.rolls)}: add --padded to read it so.`;
    case "not-a-number":
      return `--padded takes a number a ball, and ${quote(problem.word)} is not one. For marks, leave out --padded.`;
    case "too-few":
      return `Too few numbers: a padded game has at least ${FEWEST_PADDED}, and this has ${problem.count}. For an unfinished game, or one with no 0 after its strikes, leave out --padded.`;
    case "too-many":
      return `Too many numbers: a padded game has at most ${MOST_PADDED}, and this has ${problem.count}. Strikes in the tenth take no 0 after them.`;
    case "pins-in-padding":
      return `Frame ${stateAfter(problem.before).frame - 1} has ${problem.pins < 0 ? "a negative, " : ""}${problem.pins} after its strike. In a padded game, only 0 may follow a strike of frames 1 to 9.`;
  }
}

/** What the reader took for granted, if anything. */
export function choiceNote({ rolls, choice }: GameRead): string | undefined {
  if (!choice) return undefined;
  const { doubt, other } = choice;
  if (doubt === "padding" && other)
    return `Note: this is legal both ways, and was read ball by ball. If the 0 after each strike is padding, --padded gives ${scoreOf(other)}.`;
  const otherwise = other ? `, not as "${writeGame(other)}"` : "";
  const taken = doubt === "joined-digits" ? writeList(rolls) : `"${writeGame(rolls)}"`;
  return `Note: ${QUESTIONS[doubt]}. It was read as ${taken}${otherwise}.`;
}
