// Makes one attempt's sources and messages fit for an anonymous page.
import { posix } from "node:path";
import type { SourceText } from "../../languages/language";
import { FileNames } from "./file-names";
import { packageMask, packagesIn, pythonImports, unknownModulesIn } from "./imports";
import type { NameMask } from "./name-mask";
import { ownNamesIn } from "./own-names";
import { textsOf, type Piece } from "./pieces/piece";
import { markOf } from "./pieces/pieces-of";
import type { Sources } from "./sources";
import { IDENTIFIER, LIBRARIES, anyOf, mayHoldName } from "./vocabulary";

/** The code before a string that names a module. */
const IMPORTS = /\b(require|require_relative|load|from|import)[\s(]*$/;
/** A comment, in a message that quotes source. */
const QUOTED_COMMENT = /(?<![:\w/])(\/\/|\/\*|#(?= ))(?:[^]*?\*\/|.*)/g;

const isPython = (file: string): boolean => /\.py$/i.test(file);

const codeOf = (pieces: readonly Piece[]): string => textsOf(pieces, "code").join(" ");

/** A mark on each line, so that the lines keep their numbers. */
const leftOut = (text: string, mark: string): string => text.replace(/\S.*/g, mark);

/** The lines of comments and author fields that a program could print, as with `print(__doc__)`. */
function proseIn(pieces: readonly Piece[]): string[] {
  const shown = [...textsOf(pieces, "code"), ...textsOf(pieces, "string")].join(" ");
  const linesOf = (kind: Piece["kind"]): string[] =>
    textsOf(pieces, kind)
      .flatMap((text) => text.split("\n"))
      .map((line) => line.replace(/^\P{L}+|\P{L}+$/gu, ""))
      .filter(mayHoldName);
  const sentences = linesOf("comment").filter(
    (line) => line.includes(" ") && !shown.includes(line),
  );
  // Only the source can tell the comment `#ida` from a title such as "Game #score".
  const tight = textsOf(pieces, "comment")
    .map((text) => text.trim())
    .filter((text) => /^#\p{L}/u.test(text) && !shown.includes(text));
  return [...sentences, ...tight, ...linesOf("field")];
}

export class Cleaner {
  readonly fileNames: FileNames;
  private readonly renamed = new Map<string, string>();
  private readonly cleaned = new Map<readonly Piece[], string>();
  private readonly withoutPackages: (text: string) => string;
  private readonly unknownModule: RegExp;
  private readonly prose: RegExp;

  /**
   * @param otherFiles those of the attempt that are not shown, but that a message may name
   * @param paths the paths of all attempts
   */
  constructor(
    readonly sources: Sources,
    private readonly names: NameMask,
    otherFiles: readonly string[],
    paths: readonly string[],
  ) {
    const codes = sources.versionsOf().map(codeOf);
    for (const name of new Set(codes.flatMap(ownNamesIn)))
      this.renamed.set(name, names.inIdentifier(name));
    this.withoutPackages = packageMask(codes.flatMap(packagesIn));
    const files = [...sources.files, ...otherFiles];
    this.fileNames = new FileNames(files, (file) => this.classOf(file), paths);
    const modules = sources.files
      .filter(isPython)
      .flatMap((file) =>
        sources
          .versionsOf(file)
          .flatMap((it) => unknownModulesIn(codeOf(it), file, this.fileNames)),
      );
    for (const name of modules) this.renamed.set(name, "…");
    this.unknownModule = new RegExp(`(?<![\\p{L}\\d_])(?:${anyOf(modules)})(?![\\p{L}\\d_])`, "gu");
    const prose = sources.current.flatMap((source) => proseIn(sources.piecesOf(source) ?? []));
    this.prose = new RegExp(`(?<!\\p{L})(?:${anyOf(prose)})(?!\\p{L})`, "gu");
  }

  /** Undefined if its comments could not be told from its code. */
  source(source: SourceText): string | undefined {
    const pieces = this.sources.piecesOf(source);
    if (pieces && !this.cleaned.has(pieces))
      this.cleaned.set(pieces, this.clean(source.file, pieces));
    return pieces && this.cleaned.get(pieces);
  }

  message(text: string): string {
    const bare = text.normalize().replace(QUOTED_COMMENT, "$1 …").replace(this.prose, "…");
    return this.string(bare, "");
  }

  /** Java names a file after its class, and imports it by that name. */
  private classOf(file: string): string | undefined {
    const { name, ext } = posix.parse(file);
    const declaration = new RegExp(`\\b(class|interface|enum|record)\\s+${anyOf([name])}\\b`);
    const declares = (pieces: Piece[]): boolean => declaration.test(codeOf(pieces));
    if (ext !== ".java" || !this.sources.versionsOf(file).some(declares)) return undefined;
    return this.renamed.get(name) ?? name;
  }

  private string(text: string, file: string): string {
    const bare = this.withoutPackages(this.fileNames.inText(text, file));
    return this.names.inText(bare.replace(this.unknownModule, "…"));
  }

  private specifier(string: string, file: string): string {
    const [quote, path] = [string[0], string.slice(1, -1)];
    if (LIBRARIES.has(path.split(/[/-]/)[0])) return string;
    // In Ruby, "lib/game" is a file. In JavaScript, "game" is a package.
    const mayBeFile = !path.startsWith(".") && (file.endsWith(".rb") || path.includes("/"));
    const alias = mayBeFile && this.fileNames.moduleOf(path, file);
    return alias ? quote + alias + quote : this.string(string, file);
  }

  private clean(file: string, pieces: readonly Piece[]): string {
    const withImports = isPython(file) ? pythonImports(file, this.fileNames) : this.withoutPackages;
    const cleanPiece = ({ kind, text }: Piece, index: number): string => {
      switch (kind) {
        case "comment":
          return leftOut(text, text.startsWith("/*") ? "/* … */" : `${markOf(file)} …`);
        case "field":
          return leftOut(text, '"…"');
        case "code":
          return withImports(text).replace(IDENTIFIER, (name) => this.renamed.get(name) ?? name);
        case "string": {
          const isImported = IMPORTS.test(pieces[index - 1]?.text.slice(-40) ?? "");
          return isImported ? this.specifier(text, file) : this.string(text, file);
        }
      }
    };
    return pieces.map(cleanPiece).join("");
  }
}
