// What to do about a grade: the tests to write next, and those that added nothing.
import { writeList } from "../bowling/notation/write-game";
import { scoreOf } from "../bowling/reference";
import type { Rolls } from "../bowling/rules";
import { stageOfGame } from "../bowling/stage-of";
import { INVALID_INPUTS } from "../faults/invalid-inputs";
import type { Question } from "../laws/question";
import type { Spec } from "../laws/specs";
import { TOPICS, type Topic } from "../laws/stages";
import type { GradableFault } from "./gradable-faults";
import { topicsOpenTo, type GradedExport } from "./graded-export";
import type { Catcher, NextTest } from "./results";
import { testIdeas, type TestIdea } from "./test-ideas";
import { padded } from "../fit/notation/notation";

function inWords(question: Question, write: (rolls: Rolls) => string): string {
  const game = write(question.rolls);
  const scores = `${game} scores ${scoreOf(question.rolls)}`;
  switch (question.kind) {
    case "finished":
    case "unfinished":
      return question.expected === "throws" ? `After ${game}, score() throws.` : `${scores}.`;
    case "twice":
      return `${scores}, each time that you ask.`;
    case "between":
    case "calls":
      return `${scores}, even if you ask after every ball.`;
    case "after":
      return `${scores}, even after the game ${write(question.other)}.`;
    case "interleaved":
      return `${scores}, even ball for ball beside the game ${write(question.other)}.`;
    case "illegal": {
      const { rolls, at, ball, goesOn } = question;
      const when = at === 0 ? "In a new game" : `After ${write(rolls.slice(0, at))}`;
      const then = goesOn ? `; then ${write(rolls.slice(at))} makes ${scoreOf(rolls)}` : "";
      return `${when}, roll(${ball}) throws${then}.`;
    }
  }
}

const topicOf = ({ kind }: Question): Topic => TOPICS.find((topic) => topic === kind) ?? "state";

/** A game of another stage may catch a fault by the way, but nobody could see that fault in it. */
function ideasShowing(fault: GradableFault, ideas: readonly TestIdea[]): TestIdea[] {
  const stageOf = ({ question }: TestIdea): string =>
    question.kind === "finished" ? stageOfGame(question.rolls) : topicOf(question);
  const catching = ideas.filter(({ question }) => fault.isShownBy(question));
  const plain = catching.filter((idea) => stageOf(idea) === fault.stage);
  return plain.length > 0 ? plain : catching;
}

function candidates(
  missed: readonly GradableFault[],
  spec: Spec,
  swapped?: GradedExport,
): NextTest[] {
  const isFunction = swapped?.graded.kind === "function";
  const topics = topicsOpenTo(swapped?.graded);
  const write = (rolls: Rolls): string =>
    swapped?.callFor?.(rolls) ?? writeList(isFunction ? padded(rolls) : rolls);
  const open = testIdeas(spec).filter(({ question }) => topics.includes(topicOf(question)));
  const showing = new Map(missed.map((fault) => [fault, ideasShowing(fault, open)]));
  const ideas = open.map((idea) => ({
    caption: idea.caption,
    example: inWords(idea.question, write),
    catches: missed.filter((fault) => showing.get(fault)!.includes(idea)),
  }));
  const invalidLists = INVALID_INPUTS.map(({ id, gap, examples: [example] }) => ({
    caption: gap,
    example: `${writeList(example)} throws.`,
    catches: missed.filter((fault) => fault.id === id),
  }));
  return [...ideas, ...invalidLists].map((test) => ({
    ...test,
    catches: test.catches.map(({ id }) => id),
  }));
}

/** The test that catches most, then the one that catches most of the rest, and so on. Ties go to the earlier. */
function mostCatchingFirst<Test extends Pick<NextTest, "catches">>(tests: readonly Test[]): Test[] {
  const [best, ...others] = tests.toSorted((a, b) => b.catches.length - a.catches.length);
  if (!best?.catches.length) return [];
  const rest = tests
    .filter((test) => others.includes(test))
    .map((test) => ({ ...test, catches: test.catches.filter((id) => !best.catches.includes(id)) }));
  return [best, ...mostCatchingFirst(rest)];
}

export const nextTests = (
  missed: readonly GradableFault[],
  spec: Spec,
  swapped?: GradedExport,
): NextTest[] => mostCatchingFirst(candidates(missed, spec, swapped));

/**
 * Titles of tests that could all go at once, and no fault be lost. Of two alike, the later goes.
 * A property stays, since it plays new games each time.
 */
export function redundantAmong(tests: readonly Catcher[]): string[] {
  const kept = new Set(tests);
  for (const test of tests.toReversed().toSorted((a, b) => a.catches.length - b.catches.length)) {
    const others = [...kept].filter((other) => other !== test);
    const isCovered = test.catches.every((id) =>
      others.some(({ catches }) => catches.includes(id)),
    );
    if (isCovered && others.length > 0 && test.kind !== "property") kept.delete(test);
  }
  return tests.filter((test) => !kept.has(test)).map(({ title }) => title);
}
