import { dirname } from "node:path";
import type { Spec } from "../laws/specs";
import { chooseSeed } from "../practice/drills/drills";
import { attemptsIn } from "../practice/history/attempts";
import { troubleIn } from "../practice/history/trends";
import { OWN_LANGUAGE, type Order } from "../practice/starters/order";
import { UsageError } from "../attempt/errors";
import type { Constraint, Style } from "../attempt/kata-json";
import { starterWithId } from "../languages/locate";
import { TWISTS, type Twist } from "../twists/twists";

export interface NewFlags {
  style: Style;
  spec?: Spec;
  constraint?: Constraint;
  language: string;
  drill?: boolean;
  lesson?: number | true;
  seed?: number;
  minutes?: number;
  from?: string;
  twist?: Twist;
}

/** @throws UsageError for flags that don't go together */
export function mustGoTogether(flags: NewFlags): void {
  const { style, spec, constraint, language, drill, seed, lesson, minutes } = flags;
  const refuse = (why: string, ...flags: (string | false | undefined)[]): void => {
    const flag = flags.find(Boolean);
    if (flag) throw new UsageError(`${why}, so leave out ${flag}.`);
  };
  const typeScriptOnly = [style !== "classic" && "--style", constraint && "--constraint"];
  if (flags.twist && flags.from === undefined)
    throw new UsageError(
      "A twist changes a scorer that you have. Add --from and that attempt's path.",
    );
  if (flags.from !== undefined && !flags.twist)
    throw new UsageError(`--from starts a twist. Add --twist and one of: ${TWISTS.join(", ")}.`);
  if (flags.twist)
    refuse(
      "A twist keeps all else of the attempt that it is made from",
      ...typeScriptOnly,
      spec && "--spec",
      language !== OWN_LANGUAGE && "--language",
      drill && "--drill",
      lesson !== undefined && "--lesson",
    );
  if (lesson)
    refuse(
      "A lesson has its own scorer, in TypeScript, and no clock",
      ...typeScriptOnly,
      spec && "--spec",
      language !== OWN_LANGUAGE && "--language",
      drill && "--drill",
      minutes !== undefined && "--minutes",
    );
  if (seed !== undefined && !drill)
    throw new UsageError("--seed chooses a drill. Add --drill, or leave it out.");
  if (drill)
    refuse(
      "A drill's scorer is written already, in TypeScript and to the classic spec",
      ...typeScriptOnly,
      spec && spec !== "classic" && "--spec",
      language !== OWN_LANGUAGE && "--language",
    );
  if (language !== OWN_LANGUAGE)
    refuse(
      `The ${starterWithId(language)?.name} starter is in the classic style, with no constraint`,
      ...typeScriptOnly,
    );
}

function seedFor(katas: string): number {
  const attempts = attemptsIn(katas);
  return chooseSeed(
    attempts.flatMap(({ seed }) => seed ?? []),
    troubleIn(attempts).map(({ stage }) => stage),
  );
}

/** @param katas where the learner's earlier attempts are, which steer a drill with no seed */
export async function orderFrom(flags: NewFlags, katas: string): Promise<Order> {
  const { style, spec = "classic", constraint, language, drill, seed, minutes } = flags;
  return {
    style,
    spec,
    constraint,
    minutes,
    language: language === OWN_LANGUAGE ? undefined : language,
    languageFiles: await starterWithId(language)?.filesFor(dirname(katas)),
    drill: drill ? (seed ?? seedFor(katas)) : undefined,
  };
}
