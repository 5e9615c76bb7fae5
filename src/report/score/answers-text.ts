import type { AttemptAnswer } from "../../check/answers";
import { isThrown, describeReply } from "../../laws/observation";
import { plural } from "../../words";
import { paragraph, plain, type Page } from "../parts/ink";

const WIDEST_PATH = 36;
const NO_ANSWER = { stopped: "stopped", unloadable: "can't be loaded", "not-asked": "not asked" };

/** What an attempt did with the game, to stand beside its path. */
function describeAnswer(answer: AttemptAnswer): string {
  if ("message" in answer) return `${NO_ANSWER[answer.outcome]}: ${answer.message}`;
  const { reply, outcome, spec, isAsked } = answer;
  if (outcome === "agrees" && isThrown(reply)) return `no score until the end, as ${spec} asks`;
  const did =
    isThrown(reply) && reply.call === "roll"
      ? `roll threw on ball ${reply.ball + 1}: ${reply.text}`
      : describeReply(reply);
  return outcome === "agrees" || isAsked ? did : `${did} (${spec} asks for no score here)`;
}

function row(answer: AttemptAnswer, pathWidth: number, page: Page): string[] {
  const { ink } = page;
  const verdict = answer.outcome === "agrees" ? ink.green("✓") : ink.red("✗");
  const sign = answer.outcome === "not-asked" ? ink.dim("·") : verdict;
  const path = plain(answer.path);
  const indent = pathWidth + 6;
  const lines = paragraph(describeAnswer(answer), page, indent);
  if (path.length > pathWidth) return [`  ${sign} ${path}`, ...lines];
  return [`  ${sign} ${path.padEnd(pathWidth)}  ${lines[0].slice(indent)}`, ...lines.slice(1)];
}

function toSeeWhy(answer: AttemptAnswer, page: Page, given: readonly string[]): string {
  const needsStrict = "isAsked" in answer && !answer.isAsked;
  const flags = [...(needsStrict ? ["--spec", "strict"] : []), ...given];
  return `To see why: ${page.command("check", answer.path, ...flags)}`;
}

/** A row for each attempt, and how many agree. */
export function answerBlocks(
  answers: readonly AttemptAnswer[],
  page: Page,
  flags: readonly string[],
): string[][] {
  const longest = Math.max(...answers.map(({ path }) => plain(path).length));
  const pathWidth = Math.min(longest, WIDEST_PATH, Math.floor(page.width / 2));
  const asked = answers.filter(({ outcome }) => outcome !== "not-asked");
  const others = asked.filter(({ outcome }) => outcome !== "agrees");
  const agreeing = asked.length - others.length;
  const tally = `${agreeing} of ${plural(asked.length, "attempt")} ${agreeing === 1 ? "agrees" : "agree"} with the rules.`;
  const next = others.slice(0, 1).map((answer) => toSeeWhy(answer, page, flags));
  return [
    answers.flatMap((answer) => row(answer, pathWidth, page)),
    asked.length > 0 ? [page.ink.bold(tally), ...next.map((line) => page.ink.dim(line))] : [],
  ];
}
