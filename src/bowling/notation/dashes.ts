import { FRAMES } from "../rules";

const NUMBERS_WITH_DASHES = /^(10|\d)(-(10|\d))+$/;
const FRAME_AND_DASH = /(X|[\dFG-][\dFG/-])-/giy;
const ONE_FRAME = /^(X|[\dFG][\dFG/])$/i;
const TENTH_FRAME = /^[\dXFG/-]{2,5}$/i;

/** The text with its dashes as separators, if it has the shape for that: 7-3-6-2 or X-8/-72. */
export function withDashesAsSeparators(text: string): string | undefined {
  const joined = text.replaceAll(" - ", "-").replace(/^"(.*)"$/, "$1");
  if (NUMBERS_WITH_DASHES.test(joined)) return `[${joined.replaceAll("-", ",")}]`;

  const early = [...joined.matchAll(FRAME_AND_DASH)].slice(0, FRAMES - 1).map(([, frame]) => frame);
  const last = joined.slice(early.join("-").length + 1);
  if (early.length === FRAMES - 1 && TENTH_FRAME.test(last))
    return [...early, last.length > 3 ? last.replaceAll("-", "") : last].join(" ");
  // In a short game, misses alone can fall into this shape.
  const frames = [...early, last];
  return early.length > 0 && frames.every((frame) => ONE_FRAME.test(frame))
    ? frames.join(" ")
    : undefined;
}

/** Word processors turn both - and -- into a long dash: the text with each meaning. */
export function withShortDashes(text: string): [oneMiss: string, twoMisses: string] {
  const oneMiss = (dashed: string): string => dashed.replace(/[–—―]/g, "-");
  return [oneMiss(text), oneMiss(text.replace(/[—―]|(?<![^ ,;|])–(?![^ ,;|])/g, "--"))];
}
