// What Cucumber makes of some scenarios depends only on their text and the scorer's answers. Half a
// room answers alike, and so does each save of a refactoring, so its judgement is kept for the next.
import { isDeepStrictEqual } from "node:util";
import type { Question } from "../../laws/question";
import type { Result } from "../../laws/result";
import type { ScenarioRun } from "./scenario-run";

const MOST_RUNS = 30;

const keyOf = (question: Question): string => JSON.stringify(question);

/** The runs of one set of feature files, under one spec. */
export class EarlierRuns {
  private readonly asked = new Map<string, Question>();
  private runs: (readonly ScenarioRun[])[] = [];

  /** All that the scenarios have been seen to ask, in their order. */
  get questions(): Question[] {
    return [...this.asked.values()];
  }

  add(scenarios: readonly ScenarioRun[]): void {
    for (const { question } of scenarios.flatMap(({ results }) => results))
      this.asked.set(keyOf(question), question);
    this.runs = [scenarios, ...this.runs].slice(0, MOST_RUNS);
  }

  /** The run in which every question got the answer that it has in these results. */
  answeredAs(results: readonly Result[]): readonly ScenarioRun[] | undefined {
    const answers = new Map(results.map((it) => [keyOf(it.question), it.observation]));
    const isAlike = ({ question, observation }: Result): boolean =>
      isDeepStrictEqual(answers.get(keyOf(question)), observation);
    return this.runs.find((scenarios) => scenarios.every((it) => it.results.every(isAlike)));
  }
}
