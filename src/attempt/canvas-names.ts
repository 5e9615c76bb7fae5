// What the name of a file in a Canvas download says.

/** Whose an entry of a download is, and what they called it. */
export interface UploadName {
  readonly person: string;
  readonly id: string;
  /** The name that its owner gave it. Empty for Moodle's folder, and absent for typed text. */
  readonly original?: string;
  /** Canvas numbers files in the order in which they came. */
  readonly serial?: number;
}

/** 50001_game.js, or text.html for what was typed into the site. */
const FILE = String.raw`(?:(?<serial>[1-9]\d{2,})_(?<original>.+)|(?:text|link)\.html)$`;
/** What follows the person in doeann_LATE_1001_50001_game.js. */
const AFTER_PERSON = new RegExp(String.raw`^_(?:late_)?(?<id>[1-9]\d*)_${FILE}`, "i");
/** LATE_anon_aB3xZ_50001_game.js, under anonymous grading. */
const ANONYMOUS = new RegExp(
  String.raw`^(?:late_)?(?<person>anon_(?<id>[a-z\d]{5}))_(?:late_)?${FILE}`,
  "i",
);
/** A second game.model.js is game-1.model.js, or has a UUID in the place of the number. */
const NUMBER = /-\d+(?=(\.\w+)+$)/;
const UUID = /-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(?=(\.\w+)*$)/i;

function nameFrom({ person, id, original, serial }: Record<string, string>): UploadName {
  return { person, id, original, serial: serial ? Number(serial) : undefined };
}

/** team_2_1003_50005_game.js is team_2's game.js, or else it is team's 50005_game.js. */
function meaningsOf(name: string): UploadName[] {
  if (name.startsWith(".")) return [];
  const anonymous = ANONYMOUS.exec(name)?.groups;
  if (anonymous) return [nameFrom(anonymous)];
  return [...name.matchAll(/(?<=.)(?<!_late)_/gi)].flatMap(({ index }) => {
    const parts = AFTER_PERSON.exec(name.slice(index))?.groups;
    return parts ? nameFrom({ ...parts, person: name.slice(0, index) }) : [];
  });
}

/** What each name of one download says, if it is Canvas's. The others help with one that is unclear. */
export function canvasNames(names: readonly string[]): (UploadName | undefined)[] {
  const meanings = names.map(meaningsOf);
  const serials = meanings.flat().map(({ serial }) => serial);
  const clear = meanings.flatMap((own) => (own.length === 1 && own[0].serial) || []);
  // No two files have one serial, and the serials of one class lie close together.
  const isShared = ({ serial }: UploadName): boolean =>
    serial !== undefined && serials.indexOf(serial) !== serials.lastIndexOf(serial);
  const distance = ({ serial }: UploadName): number =>
    serial && clear.length > 0 ? Math.min(...clear.map((other) => Math.abs(other - serial))) : 0;
  // With nothing else to go by, a short number is more likely a team's than an id.
  const hasShortId = ({ id }: UploadName): boolean => id.length < 3;
  const byLikelihood = (a: UploadName, b: UploadName): number =>
    Number(isShared(a)) - Number(isShared(b)) ||
    distance(a) - distance(b) ||
    Number(hasShortId(a)) - Number(hasShortId(b));
  return meanings.map((own) => own.toSorted(byLikelihood)[0]);
}

/** Without what Canvas adds to a second upload. "part-1" stays, if the code itself speaks of it. */
export function firstNameOf(original: string, isMeant: (name: string) => boolean): string {
  const name = original.replace(UUID, "");
  return isMeant(name) ? name : name.replace(NUMBER, "");
}
