// Answers the calls that Python's tests make on a stand-in.
import type { Way } from "../../../fit/way";
import { gameInShape, replayed } from "../../../stand-ins/game-in-shape";
import type { GameInShape, StandInScorers } from "../../../stand-ins/game-in-shape";
import { scorersFor } from "../../../stand-ins/scorer-stand-in";
import { ALSO_RIGHT, isRight, type Swap } from "../../../stand-ins/swap";
import { Recorder, noUsage, type ScorerUse, type Refuse } from "../../../stand-ins/usage";
import type { Answer, Call } from "./protocol";

/** Python writes these where JSON has no word. As text they are still no number of pins. */
const NOT_JSON = /(?<=[[ ])(NaN|-?Infinity)(?=[,\]}])/g;

export const callIn = (line: string): Call => JSON.parse(line.replace(NOT_JSON, '"$1"'));

class Refusal {
  constructor(readonly answer: Answer) {}
}

/** One stand-in, for one run of the tests. */
export class StandInCalls {
  private readonly recorder: Recorder;
  private readonly scorers: StandInScorers;
  private readonly games = new Map<string, GameInShape>();

  constructor(
    private readonly way: Way,
    private readonly swap: Swap,
  ) {
    const recorder = (this.recorder = new Recorder(swap.mostScores, isRight(swap.standIn)));
    const refuse: Refuse = (why, wording) => {
      recorder.usage.refused = why;
      const isOther = swap.standIn === ALSO_RIGHT && !wording;
      throw new Refusal({
        refused: isOther ? "~" : (wording ?? "Refused by the stand-in"),
        isOther,
      });
    };
    this.scorers = { newScorer: scorersFor(swap, recorder, refuse), recorder };
  }

  /** What has been done with it since this was last asked. */
  takeUsage(): ScorerUse {
    const { usage } = this.recorder;
    this.recorder.usage = noUsage();
    return usage;
  }

  answer(call: Call): Answer {
    const { usage } = this.recorder;
    try {
      const score = this.make(call);
      return Number.isFinite(score) ? { score } : {};
    } catch (error) {
      if (error instanceof Refusal) return error.answer;
      if (usage.asked <= this.swap.mostScores)
        usage.open ??= "gives something other than a legal game";
      return { failed: (error as Error).message };
    }
  }

  private gameCalled(name: string): GameInShape {
    if (!this.games.has(name)) this.games.set(name, gameInShape(this.way, this.scorers));
    return this.games.get(name)!;
  }

  private make(call: Call): number | undefined {
    const { usage } = this.recorder;
    switch (call[0]) {
      case "new":
        this.gameCalled(call[1]);
        // A name is harmless. Anything else may be balls, which the stand-in would not know of.
        if (call[2].some((arg) => typeof arg !== "string" || /[\d/]/.test(arg)))
          usage.open ??= "passes arguments to a new game";
        return undefined;
      case "take":
        return void this.gameCalled(call[1]).take(call[2]);
      case "score":
        return this.gameCalled(call[1]).score();
      case "replay":
        return void replayed(call[1], this.scorers);
      case "scoreAfter":
        return replayed(call[1], this.scorers).score();
      case "note":
        if (call[2] === true) usage[call[1]] = true;
        else usage[call[1]] ??= call[2];
        return undefined;
    }
  }
}
