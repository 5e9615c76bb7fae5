import { Given, When, defineParameterType, type DataTable } from "@cucumber/cucumber";
import type { Rolls } from "../src/bowling/rules";
import { byTheRules, type GameWorld } from "./world";

const LONGEST_GAME = 30;

defineParameterType({
  name: "balls",
  regexp: /\d+(?:(?:, ?|,? and |,? then )\d+)*/,
  transformer: (text: string) => text.split(/\D+/).map(Number),
});

function rollRepeatedly(world: GameWorld, balls: Rolls, times: number): void {
  // Past this the game is over anyway, and the rules say so.
  for (let round = 0; round < Math.min(times, LONGEST_GAME + 1); round++) world.roll(balls);
}

function rollMarks(world: GameWorld, marks: string): void {
  const rolls = world.rules.read(marks);
  byTheRules(
    rolls !== undefined,
    `"${marks}" can't be read as one legal game. Write whole frames, such as "X 6/ 2-".`,
  );
  world.roll(rolls);
}

Given("a new game", function (this: GameWorld) {
  this.rolls = [];
});

Given("{int} gutter frame(s)", function (this: GameWorld, frames: number) {
  rollRepeatedly(this, this.rules.gutterFrame, frames);
});

Given("another game that starts {balls}", function (this: GameWorld, balls: Rolls) {
  this.otherGame = this.rules.playedOut(this.legal(balls));
});

When("the bowler rolls {balls}", function (this: GameWorld, balls: Rolls) {
  this.roll(balls);
});

When(
  "the bowler rolls {balls}, {int} times over",
  function (this: GameWorld, balls: Rolls, times: number) {
    rollRepeatedly(this, balls, times);
  },
);

When("the bowler rolls {string}", function (this: GameWorld, marks: string) {
  rollMarks(this, marks);
});

// Read row by row. A first row of words is a header, and a column headed "frame" only counts them.
When("the bowler rolls:", function (this: GameWorld, table: DataTable) {
  const [top] = table.raw();
  const hasHeader = top.some((cell) => /[a-wyz]{2}/i.test(cell));
  const cells = (hasHeader ? table.rows() : table.raw())
    .flatMap((row) => row.filter((_, column) => top.length === 1 || !/^frame$/i.test(top[column])))
    .filter((cell) => cell !== "");
  if (cells.every((cell) => /^\d+$/.test(cell) && Number(cell) <= 10)) this.roll(cells.map(Number));
  else rollMarks(this, cells.join(" "));
});

When("every other ball misses", function (this: GameWorld) {
  this.rolls = this.rules.playedOut(this.rolls);
});
