// What the reasons for giving no verdict have in common.
import { advise, describePlace, type Advice } from "../../attempt/errors";
import type { Candidate } from "../members";
import type { Answer } from "../trial";
import type { Way } from "../way";

export const ADAPTERS: Advice = advise(
  "If it takes a game in some other way, add an adapter: see docs/loading.md.",
);

export const flags = (...words: string[]): Advice => ({ kind: "flags", flags: words });

export const labelOf = ({ name, file }: Candidate): string =>
  `${name === "default" ? "The default export" : name} in ${file}`;

export const memberFlags = ({ roll, score }: Way): string[] => [
  ...(roll ? ["--roll", roll] : []),
  ...(score ? ["--score", score] : []),
];

export function answerInWords(answer: Answer): string {
  if (typeof answer === "number") return `gave ${answer}`;
  if (answer.kind === "value") return `gave ${answer.text}`;
  if (answer.kind === "stopped") return "did not finish";
  return `threw${answer.place ? ` at ${describePlace(answer.place)}` : ""} (${answer.text})`;
}
