import { needsPython } from "../python";
import { JAVASCRIPT } from "./javascript";
import { PYTHON } from "./python";
import type { Twins } from "./twins";

/** `needs` skips a suite where the language is not installed. */
export const TWIN_LANGUAGES: Record<string, { twins: Twins; needs?(options: object): void }> = {
  JavaScript: { twins: JAVASCRIPT },
  Python: { twins: PYTHON, needs: needsPython },
};
