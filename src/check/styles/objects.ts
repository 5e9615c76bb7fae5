import { sum } from "../../bowling/frames";
import { FRAMES, PINS } from "../../bowling/rules";
import type { ExportAnswer } from "../../languages/runner";
import { plural } from "../../words";
import { impossibleFrame } from "./frame-scores";
import type { Complaint, StyleStage } from "./style";

const MATCHES = 24;
/** Either end of the range may stand for all the pins. These give strikes, or spares, all game. */
const STEADY_LUCK = [[0.9999], [0.0001], [0.5, 0.9999], [0.5, 0.0001]];
const LINE_UPS = [["Ann", "Bo"], ["Cy"], ["Di", "Ed", "Flo"]];

/** As the child hands it over: numbers, strings, and descriptions of anything else. */
interface PlayerResult {
  readonly name: unknown;
  readonly frameScores: unknown;
  readonly total: unknown;
}

const resultsIn = (answer: ExportAnswer): PlayerResult[] =>
  (answer as { value: PlayerResult[] }).value;

function wrongWithResult(
  player: string,
  { name, frameScores, total }: PlayerResult,
): string | undefined {
  if (name !== player) return `the name in ${player}'s place is ${name}`;
  if (!Array.isArray(frameScores)) return `${player}'s frameScores is ${frameScores}, not a list`;
  const scores = `${player}'s frame scores, [${frameScores.join(", ")}],`;
  if (frameScores.length !== FRAMES) return `${scores} are not ten`;
  if (!frameScores.every(Number.isInteger)) return `${scores} are not all whole numbers`;
  if (frameScores.some((points) => points > 3 * PINS))
    return `${scores} go above 30: give each frame's own points, not the running total`;
  if (total !== sum(frameScores))
    return `${scores} add up to ${sum(frameScores)}, but the total is ${JSON.stringify(total)}`;
  const frame = impossibleFrame(frameScores);
  return frame
    ? `${scores} can't come from a legal game: frame ${frame} can't be worth ${frameScores[frame - 1]} there`
    : undefined;
}

function wrongWithMatch(names: readonly string[], answer: ExportAnswer): Complaint | undefined {
  const call = `new Game(${JSON.stringify(names)}, random).play()`;
  if ("threw" in answer)
    return { text: `${call} threw: ${answer.threw.text}`, place: answer.threw.place };
  if (!Array.isArray(answer.value))
    return { text: `${call} gave ${answer.text}, not a list of { name, frameScores, total }.` };
  const results = resultsIn(answer);
  if (results.length !== names.length)
    return { text: `${call} gave ${plural(results.length, "result")}, not one for each player.` };
  const wrong = names.map((name, index) => wrongWithResult(name, results[index])).find(Boolean);
  return wrong ? { text: `In ${call}, ${wrong}.` } : undefined;
}

/** Well-formed results can still be made up. The last match is the first one again. */
function wrongWithSeries(matches: readonly PlayerResult[][]): string | undefined {
  const cards = matches.map((results) => results.map(({ frameScores }) => String(frameScores)));
  if (String(cards[0]) !== String(cards.at(-1)))
    return "Two matches with the same source of chance came out differently. Draw every ball from the random that Game is given, and share nothing between games.";
  if (new Set(cards.map(([first]) => first)).size <= LINE_UPS.length)
    return "Matches come out the same whatever the source of chance gives. Let random decide how many pins each ball fells.";
  if (cards.every((match) => new Set(match).size === 1))
    return "All the players of a match get the same frame scores. Each must bowl their own balls.";
  const points = matches.flat().flatMap(({ frameScores }) => frameScores as number[]);
  return points.some((each) => each > PINS)
    ? undefined
    : `In ${MATCHES} matches, no frame was worth more than 10. A ball must be able to fell all the pins standing, and a mark must earn its bonus.`;
}

/** With steady luck every frame goes alike, so fill balls that fell nothing had no pins to fell. */
function wrongWithTenth([{ frameScores }]: readonly PlayerResult[]): string | undefined {
  const points = frameScores as number[];
  const [usual, tenth] = [points[0], points[FRAMES - 1]];
  const isSteady = points.slice(0, FRAMES - 2).every((each) => each === usual);
  return isSteady && tenth < usual && tenth >= PINS && tenth % PINS === 0
    ? `With the same luck in every frame, the frame scores are [${points.join(", ")}]: a fill ball of the tenth fells nothing. Are the pins set up again after a strike or a spare there?`
    : undefined;
}

export const OBJECTS: StyleStage = {
  id: "match",
  title: "match",
  rule: "Game.play() gives each player ten frame scores and their total",
  exportName: "Game",
  hints: [
    "Who knows how many pins are standing, and who knows when a frame is over? What is left for Game to do?",
    "Make a Player for each name. Ten times over, let each in turn roll until their frame is complete, drawing from 0 to the pins standing with random(). Then return each one's name, frame scores and score.",
  ],
  inquiry(seed) {
    const matches = Array.from({ length: MATCHES }, (_, index) => ({
      kind: "match" as const,
      names: LINE_UPS[index % LINE_UPS.length],
      seed: seed + index,
    }));
    const lucky = STEADY_LUCK.map((luck) => ({ ...matches[1], luck }));
    const calls = [...matches, matches[0], ...lucky];
    return {
      calls,
      judge(answers) {
        for (const [index, { names }] of calls.entries()) {
          const complaint = wrongWithMatch(names, answers[index]);
          if (complaint) return [complaint];
        }
        const results = answers.map(resultsIn);
        const text =
          wrongWithSeries(results.slice(0, -lucky.length)) ??
          results.slice(-lucky.length).map(wrongWithTenth).find(Boolean);
        return text ? [{ text }] : [];
      },
    };
  },
};
