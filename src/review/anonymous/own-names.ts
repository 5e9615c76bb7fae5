import { IDENTIFIER, LIBRARIES } from "./vocabulary";

const LIBRARY_IMPORT =
  /^[ \t]*(import (static )?(javax?|org\.(junit|hamcrest|assertj|mockito))\.|from (abc|collections|dataclasses|enum|functools|itertools|typing|unittest)\b).*/gm;

/** Those of `Math.floor`, but not of `this.total` or `game.total = 0`, nor of `import com.ida.Game`. */
function isOthersMember(code: string, start: number, end: number): boolean {
  const line = code.slice(code.lastIndexOf("\n", start) + 1, start).slice(-200);
  if (!/(?<!\.|\b(?:this|self))\.$/.test(line)) return false;
  const isAssigned = /^\s*=(?!=)/.test(code.slice(end, end + 20));
  return !isAssigned && !/^\s*(import|from|using|namespace|use|module)\b/.test(line);
}

/**
 * The names that this code brings in itself, and not from its language or a library. A test may
 * use a class that is not written yet, so a name counts even if no declaration is found.
 */
export function ownNamesIn(code: string): string[] {
  const imported = new Set(code.match(LIBRARY_IMPORT)?.join(" ").match(IDENTIFIER));
  return [...code.matchAll(IDENTIFIER)]
    .filter(({ 0: name, index }) => !isOthersMember(code, index, index + name.length))
    .map(([name]) => name)
    .filter((name) => !imported.has(name) && !LIBRARIES.has(name) && !(name in globalThis));
}
