import { faultsTried, percentCaught, standingOf, type Marking } from "../../practice/marking";
import { plain } from "../parts/ink";
import { markingMessage } from "./marking-words";
import { pathCell, spreadsheetOf } from "../parts/spreadsheet";

const HEADER = [
  "path",
  "caught",
  "total",
  "percent",
  "outcome",
  "tests",
  "wrongTests",
  "ownTests",
  "message",
  "spec",
];

/** A row for each attempt. One with no grade has empty figures, which is not the same as 0. */
export function gradeCsv(markings: readonly Marking[], min: number): string {
  const rows = markings.map((marking) => {
    const { grade } = marking;
    const figures = [grade.caught.length, faultsTried(grade), Math.floor(percentCaught(grade))];
    return [
      pathCell(grade.path),
      ...figures.map((figure) => (grade.problem ? undefined : figure)),
      standingOf(marking, min),
      grade.counted,
      grade.wrongTests.length,
      grade.own.status,
      plain(markingMessage(marking, min)),
      grade.spec,
    ];
  });
  return spreadsheetOf(HEADER, rows);
}
