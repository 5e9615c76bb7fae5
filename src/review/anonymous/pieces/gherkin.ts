// A feature file is read a line at a time. A line that is not known to be Gherkin counts as a comment.
import type { Piece } from "./piece";

const HEADING = /^(Feature|Rule|Background|Scenario( Outline| Template)?|Examples?|Scenarios):/;
const TAKES_STEPS = /^(Background|Scenario( Outline| Template)?|Example):/;
const STEP = /^(Given|When|Then|And|But|\*) /;
const TAGS = /^@[^\s#]+(\s+@[^\s#]+)*/;
const ROW = /^\|[^#]*\|/;
/** Gherkin has no comment at the end of a line, but people write them. "frame #1" is none. */
const REMARK = /\s#(?!\d)/;
const FENCE = /^("""|```)/;

export function gherkinPieces(text: string): Piece[] {
  let takesSteps = false;
  let fence: string | undefined;

  /** The start of the line, as far as it is Gherkin. */
  function knownPartOf(line: string): string {
    if (fence) {
      if (line.startsWith(fence)) fence = undefined;
      return "";
    }
    fence = FENCE.exec(line)?.[0];
    if (HEADING.test(line)) takesSteps = TAKES_STEPS.test(line);
    // Under "Feature:", a line that starts with "And" is still a description.
    if (HEADING.test(line) || (takesSteps && STEP.test(line))) return line.split(REMARK)[0];
    const tags = TAGS.exec(line)?.[0];
    // "@author Ida Lime" is no line of tags.
    if (tags) return tags === line && !/author/i.test(line) ? line : "";
    return ROW.exec(line)?.[0] ?? "";
  }

  return text.split(/(?<=\n)/).flatMap((whole): Piece[] => {
    const line = whole.trim();
    const indent = whole.slice(0, whole.indexOf(line));
    const known = knownPartOf(line);
    return [
      { kind: "string", text: indent + known },
      { kind: "comment", text: line.slice(known.length) },
      { kind: "code", text: whole.slice(indent.length + line.length) },
    ];
  });
}
