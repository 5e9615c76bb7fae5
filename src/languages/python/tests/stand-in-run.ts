// A property makes thousands of calls on each stand-in, and waiting for each answer would be most
// of a grade's time. But a test tends to make the calls that it made before, so those are answered ahead.
import type { Way } from "../../../fit/way";
import type { Swap } from "../../../stand-ins/swap";
import type { ScorerUse } from "../../../stand-ins/usage";
import type { Answer, Call } from "./protocol";
import { StandInCalls, callIn } from "./stand-in-calls";

/** About how many calls a stand-in answers in the time that Python waits for one. */
const CALLS_TO_A_WAIT = 20;

interface MadeCall {
  readonly line: string;
  readonly call: Call;
}

/** By test, the calls of its first run. */
export type Habits = Map<number, readonly MadeCall[]>;

type Foreseen = readonly (readonly [line: string, Answer])[];

export class StandInRun {
  private readonly standIn: StandInCalls;
  /** The calls so far, in one list for each test. */
  private readonly made: MadeCall[][] = [[]];
  private habit: readonly MadeCall[] = [];

  constructor(
    private readonly way: Way,
    readonly swap: Swap,
    private readonly habits: Habits,
  ) {
    this.standIn = new StandInCalls(way, swap);
  }

  /** Whether a game was made while the tests were being imported. */
  get wasUsedInLoading(): boolean {
    return this.made[0].length > 0;
  }

  begin(test: number): Foreseen {
    this.made.push([]);
    this.habit = this.habits.get(test) ?? [];
    const soFar = this.made.reduce((sum, calls) => sum + calls.length, 0);
    if (this.habit.length * CALLS_TO_A_WAIT <= soFar) return [];
    // A faulty scorer may remember earlier games, so its twin plays those first.
    const twin = new StandInCalls(this.way, this.swap);
    for (const calls of this.made) {
      for (const { call } of calls) twin.answer(call);
      twin.takeUsage();
    }
    return this.habit.map(({ line, call }) => [line, twin.answer(call)]);
  }

  answer(line: string): Answer {
    const calls = this.made.at(-1)!;
    const usual = this.habit.at(calls.length);
    const made = usual?.line === line ? usual : { line, call: callIn(line) };
    calls.push(made);
    return this.standIn.answer(made.call);
  }

  /** @param test undefined at the end of loading */
  end(test?: number): ScorerUse {
    if (test !== undefined && !this.habits.has(test)) this.habits.set(test, this.made.at(-1)!);
    return this.standIn.takeUsage();
  }
}
