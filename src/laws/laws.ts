// The laws of bowling, as properties. A scenario gives one example of a rule. A property says what
// holds for every game of some kind, and fast-check tries it on hundreds. See docs/properties.md.
import fc from "fast-check";
import { scoreOf } from "../bowling/reference";
import type { StageId } from "../bowling/stage-of";
import * as any from "./arbitraries";
import { endingWith, gameWith, inTurn, several } from "./arbitraries";
import { gutterSpare, mark, openFrame, spare, strike, tenth, twoHits } from "./arbitraries";
import { ILLEGAL_MOVE, LEGAL_MOVES, inAnyOrder } from "./calls";
import { law, type Law } from "./law";
import { finishedGame, illegalBall, scoreAfter } from "./question";
import { specsWhere, type Spec } from "./specs";

/** Where the expected score can be said in the law's own terms. `pins` is all the pins that fell. */
const SCORING = [
  law("An open frame is worth the pins it fells", {
    stage: "open",
    for: gameWith(openFrame),
    score: ({ pins }) => pins,
  }),
  law("A spare earns the next ball", {
    stage: "spare",
    for: gameWith(spare, twoHits),
    score: ({ pins, frames: [, next] }) => pins + next[0],
  }),
  law("A strike earns the next two balls", {
    stage: "strike",
    for: gameWith(strike, twoHits),
    score: ({ pins, frames: [, next] }) => pins + next[0] + next[1],
  }),
  law("A strike's bonus may span two frames", {
    stage: "in-a-row",
    for: gameWith(strike, strike, twoHits),
    score: ({ pins, frames: [, , next] }) => pins + (10 + next[0]) + (next[0] + next[1]),
  }),
  law("Fill balls count once, and earn nothing", {
    stage: "tenth",
    for: endingWith(tenth),
    score: ({ pins }) => pins,
  }),
  law("A strike in the ninth earns the tenth's first two balls", {
    stage: "tenth",
    for: endingWith(strike, fc.oneof(twoHits, tenth)),
    score: ({ pins, frames: [, last] }) => pins + last[0] + last[1],
  }),
  law("0 then 10 is a spare, and earns one ball", {
    stage: "zeros",
    for: gameWith(gutterSpare, openFrame),
    score: ({ pins, frames: [, next] }) => pins + next[0],
  }),
  law("A miss uses up a spare's bonus", {
    stage: "zeros",
    for: gameWith(spare, any.missFirst),
    score: ({ pins }) => pins,
  }),
  law("A miss uses up one of a strike's bonus balls", {
    stage: "zeros",
    for: gameWith(strike, any.withMiss),
    score: ({ pins, frames: [, next] }) => pins + next[0] + next[1],
  }),
];

/** Where saying the score would take a whole scorer, the reference says it: `scoreOf`. */
const BY_THE_REFERENCE = [
  law("Each mark of a run earns its own bonus", {
    stage: "in-a-row",
    for: any.gameAround(inTurn(several(mark, 2, 8), twoHits)),
    score: ({ rolls }) => scoreOf(rolls),
  }),
  law("A run of marks ends with the tenth frame", {
    stage: "tenth",
    for: any.gameEndingIn(inTurn(several(mark, 1, 9), fc.oneof(twoHits, tenth))),
    score: ({ rolls }) => scoreOf(rolls),
  }),
  law("A 0 is a ball in the tenth frame too", {
    stage: "zeros",
    for: any.gameEndingIn(inTurn(several(fc.oneof(mark, gutterSpare), 0, 3), any.tenthWithMiss)),
    score: ({ rolls }) => scoreOf(rolls),
  }),
  law("A game is the sum of its ten frames", {
    stage: "any",
    ask: () => any.gamesWithMarksApart().map((rolls) => finishedGame(rolls)),
  }),
  law("Settled frames have a score already", {
    stage: "unfinished",
    under: specsWhere(({ midGame }) => midGame === "when-settled"),
    ask: (spec) => any.settledGames().map((rolls) => scoreAfter(rolls, spec)!),
  }),
  law("After any ball, the score is the pins and bonuses so far", {
    stage: "unfinished",
    under: specsWhere(({ midGame }) => midGame === "so-far"),
    ask: (spec) => any.unfinishedGames().map((rolls) => scoreAfter(rolls, spec)!),
  }),
];

const game = any.finishedGames();

/** These need no score at all. They compare a scorer with itself, or expect it to throw. */
const WITHOUT_A_REFERENCE = [
  law("There is no score until the game is over", {
    stage: "unfinished",
    under: specsWhere(({ midGame }) => midGame === "throws"),
    ask: (spec) => any.unfinishedGames().map((rolls) => scoreAfter(rolls, spec)!),
  }),
  law("Asking for the score does not change the game", {
    stage: "state",
    ask: () => fc.record({ kind: fc.constantFrom("twice", "between"), rolls: game }),
  }),
  law("Games do not affect each other", {
    stage: "state",
    ask: () =>
      fc.record({ kind: fc.constantFrom("after", "interleaved"), rolls: game, other: game }),
  }),
  law("In any order of calls, a score depends only on its own game's balls", {
    stage: "state",
    ask: (spec) => inAnyOrder(LEGAL_MOVES, spec),
  }),
  law("A ball that could not be rolled is refused", {
    stage: "illegal",
    ask: (spec) => any.refusedBalls(spec).map(({ rolls, ball }) => illegalBall(rolls, ball, spec)),
  }),
  law("In any order of calls, an illegal ball is refused and leaves no trace", {
    stage: "illegal",
    ask: (spec) => inAnyOrder([...LEGAL_MOVES, ILLEGAL_MOVE, ILLEGAL_MOVE], spec),
  }),
];

export const lawsOf = (stage: StageId, spec: Spec): Law[] =>
  [...SCORING, ...BY_THE_REFERENCE, ...WITHOUT_A_REFERENCE].filter(
    (each) => each.stage === stage && each.specs.includes(spec),
  );
