import type { Spec } from "../../laws/specs";
import { STYLES, type Style } from "../../runner/find/kata-json";
import type { Summary } from "./summary";
import { seriesOf, type Finished } from "./trends";

/** An attempt to make next. */
export interface Challenge {
  readonly reason: "no-hints" | "stricter" | "other-style" | "faster";
  readonly style: Style;
  readonly spec: Spec;
  readonly minutes?: number;
}

export interface Debrief {
  readonly attempt: Finished;
  /** The best of the other attempts in this style and spec. */
  readonly rival?: Finished;
  readonly next: Challenge;
}

function challengeAfter({ style, spec, green }: Finished, others: readonly Summary[]): Challenge {
  const done = others.filter((other) => other.green);
  if (green.hints > 0) return { reason: "no-hints", style, spec };
  if (spec === "classic" && !done.some((other) => other.spec === "strict"))
    return { reason: "stricter", style, spec: "strict" };
  const untried = STYLES.find((each) => each !== style && !done.some((it) => it.style === each));
  if (untried) return { reason: "other-style", style: untried, spec: "classic" };
  return { reason: "faster", style, spec, minutes: Math.max(1, Math.floor(green.seconds / 60)) };
}

/** Undefined until the attempt has been green. */
export function debriefOf(summary: Summary, others: readonly Summary[]): Debrief | undefined {
  const { green, style, spec } = summary;
  if (!green) return undefined;
  const attempt = { ...summary, green };
  const [series] = seriesOf(others.filter((other) => other.style === style && other.spec === spec));
  return { attempt, rival: series?.best, next: challengeAfter(attempt, others) };
}
