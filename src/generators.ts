// The part of the library that is built on its user's fast-check, so that their arbitraries mix.
export { referenceScore } from "./bowling/reference";
export { finishedGames, illegalBalls, unfinishedGames } from "./laws/arbitraries";
