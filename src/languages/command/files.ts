// The files of languages that are not built in.
import { extname } from "node:path";
import { roleByName, type FileKind } from "../../attempt/file-kind";

const EXTENSIONS: Record<string, string> = {
  C: "c h",
  "C#": "cs",
  "C++": "cc cpp hpp",
  Clojure: "clj",
  Dart: "dart",
  Elixir: "ex exs",
  Erlang: "erl",
  "F#": "fs",
  Go: "go",
  Groovy: "groovy",
  Haskell: "hs",
  Julia: "jl",
  Kotlin: "kt kts",
  Lua: "lua",
  OCaml: "ml",
  Perl: "pl",
  PHP: "php",
  R: "r",
  Rust: "rs",
  Scala: "scala",
  "shell script": "sh",
  Swift: "swift",
  Tcl: "tcl",
  "Visual Basic": "vb",
};

export function nameOfLanguage(file: string): string {
  const extension = extname(file).slice(1).toLowerCase();
  return Object.keys(EXTENSIONS).find((name) => EXTENSIONS[name].split(" ").includes(extension))!;
}

const definesScorer = (text: string): boolean =>
  /score|total/i.test(text) && /strike|spare|roll\w*\s*\(/i.test(text);

export const FILES: FileKind = {
  extension: new RegExp(`\\.(${Object.values(EXTENSIONS).join(" ").replaceAll(" ", "|")})$`, "i"),
  roleOf: (name) => (name.endsWith(".gradle.kts") ? "other" : roleByName(name)),
  definesScorer,
  mayHoldScorer: definesScorer,
};
