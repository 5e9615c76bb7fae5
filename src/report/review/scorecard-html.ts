import { isMark, type Frame } from "../../bowling/frames";
import type { MarkedFrame } from "../../twists/card";
import { arithmeticOf } from "../parts/scorecard";
import { keysTo, type Sheet } from "../parts/sheet";
import { html, type Content, type Html } from "./html";

const MOST_SUMS = 4;
const BALLS_IN_THE_LAST = 3;

/** @param isMarked whether the frame's ball of this index is to stand out */
function boxes(
  number: number,
  { frames, length, ballsToARack }: Sheet,
  isMarked: (ball: number) => boolean,
): Html[] {
  const frame: MarkedFrame | undefined = frames[number - 1];
  const marks = (frame?.marks ?? []).map((mark, ball): Content =>
    isMarked(ball) ? html`<mark>${mark}</mark>` : mark,
  );
  const count = number === length ? BALLS_IN_THE_LAST : ballsToARack;
  // A strike is written in the corner box, as on paper.
  const first = frame?.kind === "strike" && number < length ? count - 1 : 0;
  return Array.from({ length: count }, (_, box) => html`<span>${marks[box - first]}</span>`);
}

/** A game as a bowling alley prints it, with the balls at `marked` picked out. */
export function scorecardHtml(sheet: Sheet, marked: readonly number[] = []): Html {
  const { frames, length } = sheet;
  const numbers = Array.from({ length }, (_, index) => index + 1);
  const cell = (number: number): Html => {
    const frame: Frame | undefined = frames[number - 1];
    const first = frames.slice(0, number - 1).flatMap(({ balls }) => balls).length;
    return html`<td class="${frame?.points ? "scoring" : "blank"}">
      <div class="balls">${boxes(number, sheet, (ball) => marked.includes(first + ball))}</div>
      <div class="total">${frame?.total}</div>
    </td>`;
  };
  return html`<table
      class="scorecard rack-of-${sheet.ballsToARack}"
      aria-label="Scorecard, as the rules have it"
    >
      <tr>
        ${numbers.map((number) => html`<th scope="col">${number}</th>`)}
      </tr>
      <tr>
        ${numbers.map(cell)}
      </tr>
    </table>
    ${keysTo(sheet).map((key) => html`<p class="quiet">${key}</p>`)}`;
}

/** How the first strikes and spares come to their points. */
export function arithmeticHtml({ frames }: Sheet): Html | false {
  const marks = frames.filter(isMark).slice(0, MOST_SUMS);
  const sum = (frame: Frame): Html =>
    html`<li>Frame ${frame.number}: <b>${arithmeticOf(frame)} = ${frame.points}</b></li>`;
  return (
    marks.length > 0 &&
    html`<ul class="arithmetic">
      ${marks.map(sum)}
    </ul>`
  );
}
