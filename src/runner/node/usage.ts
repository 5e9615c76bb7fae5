import type { Picked } from "../picked";
import type { Usage } from "../usage";
import type { Target } from "./program";

export function usageOf({ build, roll, score, scoreIsMethod }: Target, { name }: Picked): Usage {
  const maker = name === "default" ? "Game" : name;
  const made = { new: `new ${maker}()`, call: `${maker}()`, module: maker }[build];
  return {
    make: (game) => [`const ${game} = ${made};`],
    roll: (game, rolls) =>
      rolls.length === 1
        ? [`${game}.${roll}(${rolls[0]});`]
        : [`for (const pins of [${rolls.join(", ")}]) ${game}.${roll}(pins);`],
    score: (game) => `${game}.${score}${scoreIsMethod ? "()" : ""}`,
  };
}
