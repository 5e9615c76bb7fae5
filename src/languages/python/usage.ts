import { posix } from "node:path";
import type { Usage } from "../usage";
import { constructionOf, type Candidate } from "./choose";

/** @param source the text of the scorer's file, which tells a method from a property */
export function usageOf(candidate: Candidate, source: string): Usage {
  const { file, name, readings } = candidate;
  const [{ roll, score, first, immutable }] = readings;
  const made = name ? constructionOf(candidate) : posix.parse(file).name;
  const isMethod = new RegExp(`(?<!property\\s+)def ${score}\\(`).test(source);
  return {
    isPython: true,
    make: (game) => [`${game} = ${made}`],
    roll(game, rolls) {
      const call = (pins: number | string): string =>
        `${immutable ? `${game} = ` : ""}${game}.${roll}(${pins})`;
      return rolls.length === 1
        ? [call(rolls[0])]
        : [`for pins in [${rolls.join(", ")}]:`, `    ${call("pins")}`];
    },
    score(game) {
      const read = `${game}.${score}${isMethod ? "()" : ""}`;
      return first ? `(${game}.${first}(), ${read})[1]` : read;
    },
  };
}
