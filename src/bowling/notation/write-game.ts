import { framesOf } from "../frames";
import { marksOf } from "../marks";
import type { Rolls } from "../rules";

/** A legal game in marks, a word a frame: "X 8/ 7-". */
export const writeGame = (rolls: Rolls): string =>
  framesOf(rolls)
    .map(({ balls }) => marksOf(balls).join(""))
    .join(" ");

/** A number a ball: "[10, 8, 2, 7, 0]". */
export const writeList = (rolls: Rolls): string => `[${rolls.join(", ")}]`;
