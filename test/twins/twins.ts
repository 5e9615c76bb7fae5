// The same attempts in every language, and the one outcome that each must have.

/** What must be picked, with names in lower case and no underscores; or what the message must say. */
export type Outcome =
  | { roll?: string; score?: string; takes: string; notation?: string; isRight: boolean }
  | { says: string };

const ball = (isRight: boolean, roll = "roll", score = "score") => ({
  takes: "ball",
  roll,
  score,
  isRight,
});

export const TWINS = {
  // Right scorers, one of each shape. The edits in no-way-round.e2e.ts start from these.
  "a ball at a time": ball(true),
  "names in another language": ball(true, "lanzar", "puntos"),
  "a total that calls a helper": ball(true, "roll", "finalscore"),
  "a total that is stale until a call": ball(true, "roll", "total"),
  "a game that must be started": ball(true),
  "a game that wants a player": ball(true),
  "the next game": { takes: "next-game", roll: "roll", score: "score", isRight: true },
  "a frame at a time": { takes: "frame", notation: "frame-calls", isRight: true },
  "a list of balls": { takes: "game", notation: "list", isRight: true },
  "balls to the constructor": { takes: "game", score: "score", notation: "list", isRight: true },
  "a list of frames": { takes: "game", notation: "list-of-frames", isRight: true },
  "a line of marks": { takes: "game", notation: "spaced-line", isRight: true },
  "a padded list, as its test shows": {
    takes: "game",
    notation: "list,zero-after-strike",
    isRight: true,
  },
  "a packed line with zeros, as its test shows": {
    takes: "game",
    notation: "packed-line,zero-for-miss",
    isRight: true,
  },

  // Wrong scorers, with something right beside them that must not be checked in their place.
  "a wrong total over a right helper": ball(false),
  "a wrong subclass of a right base": ball(false),
  "a wrong roll beside a right setter": ball(false, "addroll", "getscore"),
  "a tested scorer beside a right draft": ball(false),
  "a parser that can't read the spare of its test": {
    takes: "game",
    notation: "spaced-line",
    isRight: false,
  },

  // No verdict.
  "a padded list, with no test": { says: "is right on every sample game in another" },
  "two totals that differ": { says: "can be called in more than one way" },
  "a constructor that throws": { says: "no frames yet" },
} satisfies Record<string, Outcome>;

export type TwinName = keyof typeof TWINS;

/** One language's files for each twin. */
export type Twins = Record<TwinName, Record<string, string>>;

export const PADDED_GAME = `10, 0, 3, 4${", 0".repeat(16)}`;
export const PACKED_LINE = `X7/90${"00".repeat(7)}`;
export const LINE_WITH_SPARE = `7/ 9-${" --".repeat(8)}`;
