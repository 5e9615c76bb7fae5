// What was seen at a line. Each says what happened there, and none that the mistake is there.
import { describePlace } from "../../attempt/errors";
import type { Rolls } from "../../bowling/rules";
import type { GameFailure, Trail } from "../../explain/failure";
import { timesByTheRules } from "../../explain/miscount";
import type { Spot } from "../../languages/source-tools";
import { listed, times } from "../../words";

const PERHAPS_EARLIER = "The mistake may be here, or in what leads here.";

/** A sentence that leads up to some lines of the source, and one to follow them. */
interface TrailWords {
  readonly seen: string;
  readonly spots: readonly Spot[];
  readonly remark: string;
}

export function trailWords(trail: Trail, { question: { rolls } }: GameFailure): TrailWords {
  const named = (ball: number): string => `ball ${ball + 1} (the ${rolls[ball]})`;
  const spots = trail.spot ? [trail.spot] : [];
  switch (trail.kind) {
    case "unwritten": {
      const nothing = `Nothing that runs tells a ${trail.mark} from an open frame, in frames 1 to 9`;
      return {
        seen: trail.spot ? `${nothing}. This line adds up both alike` : nothing,
        spots,
        remark: `So the rule for a ${trail.mark} is not written yet, or never comes into play.`,
      };
    }
    case "unused":
      return {
        seen: `This comparison tells a ${trail.mark} from an open frame, but nothing uses its answer`,
        spots,
        remark: "Is a `return` missing?",
      };
    case "fork": {
      const changed = [...rolls.keys()].filter((ball) => trail.twin[ball] !== rolls[ball]);
      const pinsIn = (game: Rolls): string => changed.map((ball) => game[ball]).join(", ");
      const balls = `${changed.length > 1 ? "balls" : "ball"} ${listed(changed.map((ball) => String(ball + 1)))}`;
      return {
        seen: `Your scorer is right with ${pinsIn(trail.twin)} in place of ${pinsIn(rolls)} (${balls}). This condition makes the difference`,
        spots: trail.spots,
        remark: `The frames are of the same kinds in both games. ${PERHAPS_EARLIER}`,
      };
    }
    case "passed-over": {
      const added = trail.neighbour === undefined ? "a mark's ten pins" : named(trail.neighbour);
      return {
        seen: `On this game, this line adds ${added}, and passes over ${named(trail.ball)}`,
        spots,
        remark: PERHAPS_EARLIER,
      };
    }
    case "added": {
      const due = timesByTheRules(rolls, trail.ball);
      const often = `${trail.times < due ? "only " : ""}${times(trail.times)}`;
      return {
        seen: `The rules count ${named(trail.ball)} ${times(due)}. On this game it is added ${often}, here`,
        spots: trail.spots,
        remark: PERHAPS_EARLIER,
      };
    }
  }
}

/** The same in one piece, with the lines named rather than shown. */
export function trailSentences(trail: Trail, failure: GameFailure): string {
  const { seen, spots, remark } = trailWords(trail, failure);
  const places = [...new Set(spots.map(describePlace))];
  return `${seen}${places.length > 0 ? `: ${listed(places)}` : ""}. ${remark}`;
}
