// Tests each twist's sweep: it must catch every small edit that makes a right scorer wrong.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { transformSync } from "esbuild";
import { applyEdit } from "../../src/faults/edit";
import { smallEditsOf } from "../../src/faults/small-edits";
import { twistSweep } from "../../src/twists/sweep";
import { TWISTS } from "../../src/twists/twists";
import { ROOT } from "../scratch";
import {
  RULES_IN_NUMBERS,
  bowled,
  gameClassIn,
  runningTotal,
  scoreBy,
  seeded,
} from "../twist-scorers";
import { load } from "./load";

const INDEPENDENT_GAMES = 30_000;

function modelAnswer(twist: string) {
  const source = readFileSync(join(ROOT, "examples", "twists", `${twist}.ts`), "utf8");
  return transformSync(source.replace("export class BowlingGame", "class Game"), { loader: "ts" })
    .code;
}

function isWrongOn(games, Game) {
  try {
    return games.some(({ rolls, expected }) => scoreBy(Game, rolls) !== expected);
  } catch {
    return true;
  }
}

describe("a twist's sweep", () => {
  const count = { caught: 0, "not shown wrong": 0 };
  after(() => console.log("\n  Mutation of twists:", count));

  for (const twist of TWISTS) {
    const independent = runningTotal(RULES_IN_NUMBERS[twist]);
    for (const [design, source] of Object.entries({
      "the model answer": modelAnswer(twist),
      "a running total": independent,
    })) {
      it(`catches every wrong edit of ${design}, under ${twist}`, () => {
        const [random, Right] = [seeded(2), gameClassIn(independent)];
        const others = Array.from({ length: INDEPENDENT_GAMES }, () => bowled(twist, random)).map(
          (rolls) => ({ rolls, expected: scoreBy(Right, rolls) }),
        );
        const sweep = twistSweep(twist).filter(({ kind }) => kind === "finished");
        expect([isWrongOn(sweep, load(source)), isWrongOn(others, load(source))]).to.eql([
          false,
          false,
        ]);

        const edits = smallEditsOf(source, "game.js");
        const missed = edits.filter((edit) => {
          const Game = load(applyEdit(source, edit));
          if (!Game) return false;
          const outcome = isWrongOn(sweep, Game)
            ? "caught"
            : !isWrongOn(others, Game) && "not shown wrong";
          if (outcome) count[outcome]++;
          return !outcome;
        });
        expect(edits).to.have.length.above(50);
        expect(missed.map(({ line, replacement }) => `line ${line}: ${replacement}`)).to.eql([]);
      });
    }
  }
});
