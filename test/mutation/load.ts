const MOST_TURNS = 100_000;

/** Undefined if the edit left no valid code. An endless loop becomes an accident. */
export function load(source: string) {
  let turns = 0;
  const turn = () => {
    if (++turns > MOST_TURNS) throw new RangeError("endless");
  };
  try {
    const counted = source.replace(/\b(for|while) \(.*\) \{$/gm, "$& turn();");
    const Game = new Function("turn", `${counted}; return Game;`)(turn);
    return function () {
      turns = 0;
      return new Game();
    };
  } catch {
    return undefined;
  }
}
