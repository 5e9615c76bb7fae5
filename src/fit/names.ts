// The names that people give to the parts of a scorer.

/** "get_total_score" and "getTotalScore" are one name. */
const bare = (name: string): string => name.toLowerCase().replace(/(?<!^)_|[?!]$/g, "");

const matching =
  (...patterns: RegExp[]) =>
  (name: string): boolean =>
    patterns.some((pattern) => pattern.test(bare(name)));

/** roll, bowl, addRoll, record_throw, addPins. */
export const isBallName = matching(
  /^(add|record|enter|register|make|new|input|play|take|do|save|store|log|next)?(roll|bowl|throw|ball|shot)(ball|pins|score)?$/,
  /^(add|record|enter|input)(pins|score|points)?$/,
  /^(play|hit|knockdown)$/,
);

/** addFrame, play_frame. */
export const isFrameMethodName = matching(/^(add|play|roll|bowl|record|enter|input)?frame$/);

/** score, getTotal, calculate_final_score. */
export const isTotalName = matching(
  /^(get|calc|calculate|compute|return)?(total|final|game|current|running|overall|grand|bowling)*(score|total|points)(total|game|score)?$/,
);

/** scoreLine, calculateBowling, Scorecard. Not scoreFrame, isValidScore or printScore. */
export const isScoringName = (name: string): boolean =>
  /game|bowl|scor|card|sheet|total|calc|^default$/.test(bare(name)) && !isSideName(name);

/** What works on a part of a game, or only shows one. */
export const isSideName = (name: string): boolean =>
  /frame(?!s(?!core))|bonus|strike|spare|^(is|has|valid|parse|print|show|display|render|format)/.test(
    bare(name),
  ) && !isFrameMethodName(name);

/** What stands between a scorer and a person: main, App, ConsoleView, print_result. */
export const isFrontName = (name: string): boolean =>
  isSideName(name) ||
  /main|app|cli\b|^run|prog|control|view|ui$|window|component|console|handle|print|demo|example/.test(
    bare(name),
  );

export const isGameName = matching(/game|bowling|scorer|card|board|sheet/);

/** Frame and TenthFrame, but not FrameScorer. */
export const isFrameName = (name: string): boolean =>
  /frame/i.test(name) && !/game|scorer|card|board|sheet|frames/i.test(name);

/** firstRoll and roll2 take only some of the balls. */
export const isOneOfSeveral = (name: string): boolean =>
  /^_?(first|second|third)|(One|Two|Three|_one|_two|_three|[123])$/.test(name);

export const isStartName = matching(/^(start|begin|init|new|reset|setup|create|empty|addplayer)/);

/** calculateScore(), where it only brings a field up to date. */
export const isRefreshName = matching(/calc|comput|updat|scor|total|tally|bonus|^(end|finish)/);

/** addTenthFrame, lastFrame, roll_bonus. */
export const isFillName = matching(
  /^(add|roll|play|record|enter|bowl).*(tenth|last|final|bonus|extra|fill)/,
  /^(last|tenth|final)frame$/,
);

/** strike() and addSpare(first), by which a mark is entered. */
export const isMarkMethodName = matching(/^(roll|add|record|bowl|play)?(strike|spare)(frame)?$/);

/** frameNumber, round and index say where a ball goes, and not what it felled. */
export const isPositionName = matching(/^(frame|round)(number|num|no|index|id)?$/, /^index$/);
