// The languages that highlight.js reads for us. Clojure, OCaml, Perl and Tcl are not among them:
// they have ways to write prose that their grammars take for code.
import type { LanguageFn } from "highlight.js";
import bash from "highlight.js/lib/languages/bash";
import c from "highlight.js/lib/languages/c";
import cpp from "highlight.js/lib/languages/cpp";
import csharp from "highlight.js/lib/languages/csharp";
import dart from "highlight.js/lib/languages/dart";
import elixir from "highlight.js/lib/languages/elixir";
import erlang from "highlight.js/lib/languages/erlang";
import fsharp from "highlight.js/lib/languages/fsharp";
import go from "highlight.js/lib/languages/go";
import groovy from "highlight.js/lib/languages/groovy";
import haskell from "highlight.js/lib/languages/haskell";
import java from "highlight.js/lib/languages/java";
import julia from "highlight.js/lib/languages/julia";
import kotlin from "highlight.js/lib/languages/kotlin";
import lua from "highlight.js/lib/languages/lua";
import php from "highlight.js/lib/languages/php";
import python from "highlight.js/lib/languages/python";
import r from "highlight.js/lib/languages/r";
import ruby from "highlight.js/lib/languages/ruby";
import rust from "highlight.js/lib/languages/rust";
import scala from "highlight.js/lib/languages/scala";
import swift from "highlight.js/lib/languages/swift";
import vbnet from "highlight.js/lib/languages/vbnet";

export interface Grammar {
  readonly rules: LanguageFn;
  readonly extensions: readonly string[];
  /** What starts a comment of one line. */
  readonly mark: string;
  /** Any sign of a comment. If one is left in the code, the grammar has missed something. */
  readonly sign: RegExp;
}

/** Java's grammar skips an annotation's brackets, and so misses the string of `@DisplayName("…")`. */
const javaWithArguments: LanguageFn = (hljs) => {
  const language = java(hljs);
  for (const mode of language.contains) if (mode.className === "meta") mode.contains = [];
  return language;
};

const SLASHES = { mark: "//", sign: /\/\/|\/\*|\*\// };
const HASH = { mark: "#", sign: /#(?!\{)/ };

export const GRAMMARS: readonly Grammar[] = [
  { rules: bash, extensions: ["sh"], mark: "#", sign: /(^|\s)#/ },
  { rules: c, extensions: ["c", "h"], ...SLASHES },
  { rules: cpp, extensions: ["cc", "cpp", "hpp"], ...SLASHES },
  { rules: csharp, extensions: ["cs"], ...SLASHES },
  { rules: dart, extensions: ["dart"], ...SLASHES },
  { rules: elixir, extensions: ["ex", "exs"], ...HASH },
  { rules: erlang, extensions: ["erl"], mark: "%", sign: /%/ },
  { rules: fsharp, extensions: ["fs"], mark: "//", sign: /\/\/|\(\*(?!\))/ },
  { rules: go, extensions: ["go"], ...SLASHES },
  { rules: groovy, extensions: ["groovy"], ...SLASHES },
  { rules: haskell, extensions: ["hs"], mark: "--", sign: /--|\{-/ },
  { rules: javaWithArguments, extensions: ["java"], ...SLASHES },
  { rules: julia, extensions: ["jl"], ...HASH },
  { rules: kotlin, extensions: ["kt", "kts"], ...SLASHES },
  { rules: lua, extensions: ["lua"], mark: "--", sign: /--/ },
  { rules: php, extensions: ["php"], mark: "//", sign: /\/\/|\/\*|#(?!\[)|<!--/ },
  { rules: python, extensions: ["py"], mark: "#", sign: /#/ },
  { rules: r, extensions: ["r"], ...HASH },
  { rules: ruby, extensions: ["rb"], mark: "#", sign: /#(?!\{)|^=(begin|end)|^__END__/m },
  { rules: rust, extensions: ["rs"], ...SLASHES },
  { rules: scala, extensions: ["scala"], ...SLASHES },
  { rules: swift, extensions: ["swift"], ...SLASHES },
  { rules: vbnet, extensions: ["vb"], mark: "'", sign: /'/ },
];
