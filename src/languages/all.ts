// The one list of languages. Nothing else outside a language's own folder may import from it.
import { COMMAND } from "./command/command";
import { JAVA } from "./java/java";
import type { Language } from "./language";
import { NODE } from "./node/node";
import { PYTHON } from "./python/python";
import { RUBY } from "./ruby/ruby";

/** Where a folder has scorers in several, the earlier is taken. */
export const LANGUAGES: readonly Language[] = [NODE, PYTHON, JAVA, RUBY];

/** Any other language, which only `--command` can run. */
export const OTHER: Language = COMMAND;
