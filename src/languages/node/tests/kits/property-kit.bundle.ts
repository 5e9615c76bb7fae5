export * as fastCheck from "fast-check";
export { referenceScore } from "../../../../bowling/reference";
export { finishedGames, illegalBalls, unfinishedGames } from "../../../../laws/arbitraries";
