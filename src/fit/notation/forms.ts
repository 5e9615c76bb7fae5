// How a game of open frames can be written down.

export interface Form {
  /** Whether three pins are 3 or "3". */
  readonly cells: "numbers" | "marks";
  /** How a frame of 3 and 4 is written. */
  readonly frame:
    | "flat" // 3, 4
    | "list" // [3, 4]
    | "word" // "34"
    | "object" // { first: 3, second: 4 }
    | "object-of-list" // { rolls: [3, 4] }
    | "instance" // new Frame(3, 4)
    | "instance-of-list"; // new Frame([3, 4])
  /** The frames go in one list, in an argument each, in one string or in a call each; or each ball does. */
  readonly game: "list" | "arguments" | "line" | "calls" | "balls";
  /** In a line, what comes between frames, and what follows the tenth. */
  readonly gap?: string;
  readonly end?: string;
}

const numbers = (frame: Form["frame"], game: Form["game"]): Form => ({
  cells: "numbers",
  frame,
  game,
});
const marks = (frame: Form["frame"], game: Form["game"]): Form => ({ cells: "marks", frame, game });

/** By the names that `--notation` takes. The first of each shape is its standard. */
export const FORMS = {
  list: numbers("flat", "list"),
  arguments: numbers("flat", "arguments"),
  "list-of-frames": numbers("list", "list"),
  "frames-as-arguments": numbers("list", "arguments"),
  "list-of-objects": numbers("object", "list"),
  "list-of-holders": numbers("object-of-list", "list"),
  "list-of-instances": numbers("instance", "list"),
  "list-of-list-instances": numbers("instance-of-list", "list"),

  "spaced-line": { ...marks("word", "line"), gap: " " },
  "packed-line": { ...marks("word", "line"), gap: "" },
  "barred-line": { ...marks("word", "line"), gap: "|" },
  "double-barred-line": { ...marks("word", "line"), gap: "|", end: "||" },
  "comma-line": { ...marks("word", "line"), gap: "," },
  "dashed-line": { ...marks("word", "line"), gap: "-" },
  "list-of-words": marks("word", "list"),
  "list-of-marks": marks("flat", "list"),
  "frames-of-marks": marks("list", "list"),

  "numbers-with-commas": { ...numbers("flat", "line"), gap: "," },
  "numbers-with-spaces": { ...numbers("flat", "line"), gap: " " },

  "frame-calls": numbers("flat", "calls"),
  "list-calls": numbers("list", "calls"),
  "object-calls": numbers("object", "calls"),
  "holder-calls": numbers("object-of-list", "calls"),
  "instance-calls": numbers("instance", "calls"),
  "list-instance-calls": numbers("instance-of-list", "calls"),
  "word-calls": marks("word", "calls"),

  "number-calls": numbers("flat", "balls"),
  "mark-calls": marks("flat", "balls"),
} satisfies Record<string, Form>;

export type FormName = keyof typeof FORMS;

export const FORM_NAMES = Object.keys(FORMS) as FormName[];

export const isWholeGame = ({ game }: Form): boolean => game !== "calls" && game !== "balls";
