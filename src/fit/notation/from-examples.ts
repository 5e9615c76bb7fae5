// The games that an author has written down show the notation that is meant.
import { scoreOf } from "../../bowling/reference";
import { PINS, stateAfter, type Rolls } from "../../bowling/rules";
import { isPadded, varied, written, type Notation } from "./notation";
import { ballsIn, type WrittenGame } from "./read-back";
import { boxingsOf, fewestFirst, spellingsOf, type Variation } from "./variations";
import { withTuples } from "./tuples";

/** A run of balls shows where its frames end only once there are ten of them. */
const showsFrames = ({ frame, game }: Notation): boolean => frame !== "flat" || game === "calls";

/** The game in an example, if it is one that shows anything: all ten frames, or some whole ones. */
export function gameIn(example: WrittenGame, notation: Notation): Rolls | undefined {
  const rolls = ballsIn(example, notation);
  if (!rolls?.length) return undefined;
  const { over, ball } = stateAfter(rolls);
  return over || (ball === 0 && showsFrames(notation)) ? rolls : undefined;
}

/** The keys of an object may come in any order, and a line may have spaces around it. */
const textOf = (example: WrittenGame): string =>
  JSON.stringify(withTuples(example, []), (_, value) => {
    if (typeof value === "string") return value.trim().replace(/,? +/g, (gap: string) => gap[0]);
    const isRecord = Object(value) === value && !Array.isArray(value);
    return isRecord ? Object.entries(value).sort() : value;
  });

/** With every miss alike, and every other ball, so that only the boxes and their padding are left to compare. */
const outlineOf = (example: WrittenGame): string =>
  textOf(example)
    .replace(/10|[1-9Xx/]/g, "#")
    .replace(/-/g, "0")
    .replace(/"([#0])"/g, "$1");

/** A 0 after an open tenth frame shows nothing, unless it may be there because a strike was padded. */
const mayEndInZero = (rolls: Rolls, notation: Notation): boolean =>
  showsFrames(notation) || isPadded(notation) || !rolls.includes(PINS);

function timesMatched(
  examples: readonly WrittenGame[],
  notation: Notation,
  describe: (example: WrittenGame) => string,
): number {
  const withThird = varied(notation, "third-zero");
  const matched = examples.filter((example) => {
    const rolls = gameIn(example, notation);
    if (!rolls) return false;
    const isWrittenIn = (each: Notation): boolean =>
      describe(written(rolls, each)) === describe(example);
    return isWrittenIn(notation) || (mayEndInZero(rolls, notation) && isWrittenIn(withThird));
  });
  return matched.flat().length;
}

function bestOf<Item>(items: readonly Item[], merit: (item: Item) => number): Item[] {
  const merits = items.map(merit);
  const best = Math.max(...merits);
  return items.filter((_, index) => merits[index] === best);
}

/** [10, 0, 0, 0, …] with twenty numbers is padded, or has a 0 too many. Either way it scores 10. */
function isAmbiguous(example: WrittenGame, form: Notation): boolean {
  const withPadding = varied(form, "zero-after-strike");
  const [plain, padded] = [gameIn(example, form), gameIn(example, withPadding)];
  if (showsFrames(form) || !plain?.includes(PINS) || !padded) return false;
  return scoreOf(plain) === scoreOf(padded) && timesMatched([example], form, outlineOf) === 0;
}

export interface Shown {
  /** How many of the examples' calls these notations write just as the author did. */
  readonly matches: number;
  /** The sets of variations that the examples leave open, the nearest to the standard first. */
  readonly variations: readonly (readonly Variation[])[];
}

/** What the examples show of how one form is varied. With none, everything is left open. */
export function shownBy(given: readonly WrittenGame[], form: Notation): Shown {
  const examples = given.filter((example) => !isAmbiguous(example, form));
  const matches = (variations: readonly Variation[], describe = textOf): number =>
    timesMatched(examples, { ...form, variations }, describe);
  const boxings = bestOf(boxingsOf(form), (boxing) => matches(boxing, outlineOf));
  const spellings = bestOf(spellingsOf(form), (spelling) => matches([...boxings[0], ...spelling]));
  const variations = fewestFirst(
    boxings.flatMap((boxing) => spellings.map((spelling) => [...boxing, ...spelling])),
  );
  return { matches: matches(variations[0]), variations };
}
