// What the attempt's own tests hand to a member, and which notation that shows.
import { FRAMES } from "../../bowling/rules";
import { requiredBy, type Candidate } from "../members";
import { isWholeGame } from "../notation/forms";
import { shownBy, type Shown } from "../notation/from-examples";
import type { Notation } from "../notation/notation";
import type { WrittenGame } from "../notation/read-back";
import type { WatchedUse } from "../trial";
import type { Intake } from "../way";
import { readsMarks, type Clues } from "./clues";
import { isEntryTested, type WayIn } from "./entries";
import { plainlyTakesBall } from "./intakes";
import { isTested } from "./scorers";
import { tupleDepthsIn } from "../notation/tuples";

const MOST_EXAMPLES = 40;
const MARKS = /^[\dXx/ -]*[Xx/][\dXx/ -]*$/;

/** `roll(3, 4)`, `roll([3, 4])`, or a line of marks beside code that reads them. */
function showsMoreThanPins(entry: WayIn, clues: Clues): boolean {
  const { tests } = clues;
  return (
    tests.literalCalls(entry.name).some((args) => args.length > 1 || Array.isArray(args[0])) ||
    (readsMarks(clues) && tests.literals().some((it) => typeof it === "string" && MARKS.test(it)))
  );
}

/** What the tests do with a candidate. They are watched where they can be run, and read where they can't. */
export async function watchedUsesOf(
  entry: WayIn,
  candidate: Candidate,
  clues: Clues,
): Promise<WatchedUse[]> {
  const { tests, trial, watchesAlways } = clues;
  // A twist's games would be taken for the usual ones in an odd notation.
  if (clues.asked.twist) return [];
  const isPlain =
    plainlyTakesBall(entry, candidate) &&
    entry.parameters.length <= 1 &&
    requiredBy(candidate).length === 0;
  if (
    !isTested(candidate, clues) ||
    (isPlain && !watchesAlways && !showsMoreThanPins(entry, clues))
  )
    return [];
  const watched = ((await trial.watchTests?.(candidate)) ?? []).filter(({ made, calls }) =>
    entry === candidate ? made.length > 0 : calls.some(({ name }) => name === entry.name),
  );
  if (watched.length > 0) return watched;
  // The text of frame.add(3) says nothing of scorecard.add(frame).
  const hasNamesake = clues.inventory.candidates.some(
    (other) =>
      other !== candidate &&
      other.kind === "class" &&
      !candidate.bases?.includes(other.name) &&
      tests.mentions(other.name) &&
      other.members.some(({ name }) => name === entry.name),
  );
  if (hasNamesake) return [];
  return tests
    .literalCalls(entry.name)
    .filter((args) => args.length > 0)
    .map((args) =>
      entry === candidate
        ? { made: args, calls: [], isRead: true }
        : { made: [], calls: [{ name: entry.name, args }], isRead: true },
    );
}

/** The arguments of the calls that take balls, a game at a time. */
export function examplesIn({ made, calls }: WatchedUse, intake: Intake): WrittenGame[] {
  const { roll, fill, takes } = intake;
  if (!roll) return [[made]];
  const given = calls.filter(({ name }) => name === roll || name === fill).map(({ args }) => args);
  return takes === "game" ? given.map((args) => [args]) : [given];
}

/** `new Frame(10, 0)`, wherever it stands, shows how a strike is written. */
const framesMadeIn = ({ tests }: Clues, { frameClass }: Notation): WrittenGame[] =>
  tests.literalCalls("Frame").map((args) => [[{ $new: frameClass, args }]]);

/** A whole game in a table or a variable is most likely given to the scorer as it stands. */
function gamesWrittenIn({ tests }: Clues, { game }: Notation): WrittenGame[] {
  const isLong = (literal: unknown): boolean => Object(literal).length >= FRAMES;
  return tests
    .literals()
    .filter(isLong)
    .map((literal) => [game === "arguments" && Array.isArray(literal) ? literal : [literal]]);
}

/** An intake, and what the tests show of it. */
export interface ShownIntake {
  /** In the variations that the tests show, and otherwise standard. */
  readonly intake: Intake;
  /** How many of their calls it writes just as they do. */
  readonly matches: number;
  /** Whether those games are known to go to this member. */
  readonly isDirect: boolean;
  /** The notations of its form that the tests leave open. */
  readonly open: readonly Notation[];
}

function evidenceOf(
  intake: Intake,
  { matches, variations }: Shown,
  isDirect: boolean,
): ShownIntake {
  const open = variations.map((each) => ({ ...intake.notation!, variations: each }));
  return { intake: { ...intake, notation: open[0] } as Intake, matches, isDirect, open };
}

export function evidenceFor(
  intake: Intake,
  entry: WayIn,
  candidate: Candidate,
  watchedUses: readonly WatchedUse[],
  clues: Clues,
): ShownIntake {
  const { notation } = intake;
  const direct = watchedUses.flatMap((use) => examplesIn(use, intake));
  if (!notation) {
    const wanted = intake.player || intake.takes === "state" ? 2 : 1;
    const isBall = (args: readonly unknown[]): boolean =>
      // forEach(game.roll) passes an index and the list too.
      (args.length === wanted || Array.isArray(args[2])) &&
      args.filter((arg) => typeof arg === "number").length === (args.length > wanted ? 2 : 1) &&
      // frame(1, [3, 4]) is no player beside a ball.
      (!intake.player || args.some((arg) => typeof arg === "string"));
    const matches = direct.filter((example) => example.every(isBall)).flat().length;
    return { intake, matches, isDirect: true, open: [] };
  }
  if (notation.frameClass) {
    const { variations } = shownBy(framesMadeIn(clues, notation), { ...notation, game: "calls" });
    // Frames may be made for tests of their own, and never given to the scorer.
    return evidenceOf(intake, { matches: 0, variations }, false);
  }
  const shown = shownBy(direct.slice(0, MOST_EXAMPLES), notation);
  const mayBeInTables =
    isWholeGame(notation) &&
    !plainlyTakesBall(entry, candidate) &&
    isEntryTested(entry, candidate, clues) &&
    direct.length === 0;
  const tuples = tupleDepthsIn(direct[0] ?? []);
  if (!mayBeInTables)
    return evidenceOf({ ...intake, notation: { ...notation, tuples } }, shown, true);
  const written = gamesWrittenIn(clues, notation).slice(0, MOST_EXAMPLES);
  return evidenceOf(intake, shownBy(written, notation), false);
}
