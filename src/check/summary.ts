import type { Rolls } from "../bowling/rules";
import type { GameFailure } from "../explain/failure";
import { describeReply } from "../laws/observation";
import { describePlace } from "../attempt/errors";
import { listed, plural } from "../words";
import {
  firstFailedStage,
  isRightOnFinishedGames,
  rulesName,
  type StageResult,
  type Verdict,
} from "./verdict";

/** The balls that show a failure. An illegal ball is the last, unless the trouble comes after it. */
export function rollsOf({ question, expected }: GameFailure): Rolls {
  if (question.kind === "calls") {
    const game = question.calls.at(-1)?.game;
    return question.calls.flatMap((call) =>
      call.game === game && "pins" in call ? call.pins : [],
    );
  }
  if (question.kind !== "illegal") return question.rolls;
  const { rolls, at, ball } = question;
  return expected === "throws" ? [...rolls.slice(0, at), ball] : rolls.toSpliced(at, 0, ball);
}

/** A failed stage as a clause. */
export function describeFailure({ failure }: StageResult): string {
  if (!failure) return "";
  if (failure.kind === "code") {
    const [{ text, place }] = failure.findings;
    return place ? `${describePlace(place)}: ${text}` : text;
  }
  const { expected, actual, place } = failure;
  const wanted = expected === "throws" ? "a throw" : describeReply(expected);
  const got = typeof actual === "number" || actual.kind === "value" ? "got " : "";
  const at = place ? ` at ${describePlace(place)}` : "";
  return `for [${rollsOf(failure).join(", ")}] expected ${wanted}, but ${got}${describeReply(actual)}${at}`;
}

/** The outcome and its one sentence, for an attempt that was not stopped. */
export function summarise(
  found: Pick<Verdict, "stages" | "games" | "spec" | "twist">,
): Pick<Verdict, "outcome" | "message"> {
  const failed = firstFailedStage(found);
  const unchecked = found.stages.filter(({ status }) => status === "not-run");
  if (failed) {
    const start = isRightOnFinishedGames(found) ? "Every finished game is right, but it" : "It";
    return {
      outcome: "failed",
      message: `${start} fails "${failed.title}": ${describeFailure(failed).replace(/\.$/, "")}.`,
    };
  }
  if (unchecked.length > 0) {
    const titles = listed(unchecked.map(({ title }) => `"${title}"`));
    return { outcome: "failed", message: `${titles} could not be checked: ${unchecked[0].why}.` };
  }
  return {
    outcome: "passed",
    message: `It passes ${plural(found.stages.length, "stage")} of the ${rulesName(found)}, on ${plural(found.games, "game")}.`,
  };
}
