/** 24000 as "24,000". Intl would do it, but takes longer to start than a stage takes to run. */
export const count = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

/** "1 game", "2 games". */
export const plural = (number: number, noun: string): string =>
  `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

/** "a, b and c". */
export const listed = (phrases: readonly string[], word: string = "and"): string =>
  phrases.length < 2
    ? phrases.join("")
    : `${phrases.slice(0, -1).join(", ")} ${word} ${phrases.at(-1)}`;

export const times = (count: number): string => ["", "once", "twice"][count] ?? `${count} times`;
