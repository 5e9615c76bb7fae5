import { needsJava } from "../java";
import { needsPython } from "../python";
import { needsRuby } from "../ruby";
import { JAVA } from "./java";
import { JAVASCRIPT } from "./javascript";
import { PYTHON } from "./python";
import { RUBY } from "./ruby";
import type { Twins } from "./twins";

/** `needs` skips a suite where the language is not installed. */
export const TWIN_LANGUAGES: Record<string, { twins: Twins; needs?(options: object): void }> = {
  JavaScript: { twins: JAVASCRIPT },
  Python: { twins: PYTHON, needs: needsPython },
  Java: { twins: JAVA, needs: needsJava },
  Ruby: { twins: RUBY, needs: needsRuby },
};
