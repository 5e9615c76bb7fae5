import { framesOf, isMark, type Frame } from "../../bowling/frames";
import { marksOf } from "../../bowling/marks";
import { FRAMES, type Rolls } from "../../bowling/rules";
import { arithmeticOf } from "../scorecard";
import { html, type Content, type Html } from "./html";

const MOST_SUMS = 4;
const NUMBERS = Array.from({ length: FRAMES }, (_, index) => index + 1);

/** @param isMarked whether the frame's ball of this index is to stand out */
function boxes(
  number: number,
  frame: Frame | undefined,
  isMarked: (ball: number) => boolean,
): Html[] {
  const marks = marksOf(frame?.balls ?? []).map((mark, ball): Content =>
    isMarked(ball) ? html`<mark>${mark}</mark>` : mark,
  );
  // A strike is written in the corner box, as on paper.
  if (frame?.kind === "strike" && number < FRAMES) marks.unshift("");
  return Array.from(
    { length: number === FRAMES ? 3 : 2 },
    (_, ball) => html`<span>${marks[ball]}</span>`,
  );
}

/** A legal game, finished or not, as a bowling alley prints it, with the balls at `marked` picked out. */
export function scorecardHtml(rolls: Rolls, marked: readonly number[] = []): Html {
  const frames: (Frame | undefined)[] = framesOf(rolls);
  const cell = (number: number): Html => {
    const frame = frames[number - 1];
    const first = frames.slice(0, number - 1).flatMap((earlier) => earlier?.balls ?? []).length;
    return html`<td class="${frame?.points ? "scoring" : "blank"}">
      <div class="balls">${boxes(number, frame, (ball) => marked.includes(first + ball))}</div>
      <div class="total">${frame?.total}</div>
    </td>`;
  };
  return html`<table class="scorecard" aria-label="Scorecard, as the rules have it">
    <tr>
      ${NUMBERS.map((number) => html`<th scope="col">${number}</th>`)}
    </tr>
    <tr>
      ${NUMBERS.map(cell)}
    </tr>
  </table>`;
}

/** How the first strikes and spares come to their points. */
export function arithmeticHtml(rolls: Rolls): Html | false {
  const marks = framesOf(rolls).filter(isMark).slice(0, MOST_SUMS);
  const sum = (frame: Frame): Html =>
    html`<li>Frame ${frame.number}: <b>${arithmeticOf(frame)} = ${frame.points}</b></li>`;
  return (
    marks.length > 0 &&
    html`<ul class="arithmetic">
      ${marks.map(sum)}
    </ul>`
  );
}
