// What an attempt's files are called on the page. A file has the same name in every step.
import { posix } from "node:path";
import { anyOf } from "./vocabulary";

/** Files that are called the same in everyone's attempt. */
const COMMON = /^((kata|package|tsconfig)\.json|journal\.jsonl)$/;

const PATH_LETTER = /[^\s"'`()<>,;]/.source;
const ROOTS = "home|Users|root|tmp|var|mnt|media|opt|srv|private|Volumes|work\\w*";
/** The space of "Users/Ida Lime", and those of "ida van lime/kata". */
const SPACE_IN_PATH = String.raw` (?=\p{Lu}|(?:[\p{L}-]+ ){0,2}[\p{L}-]+[\\/])`;
const PATH = String.raw`(?:[A-Za-z]:\\|[A-Z]:/|~[\\/]|/(?:${ROOTS})/)(?:${PATH_LETTER}|${SPACE_IN_PATH})+`;
const LINK = String.raw`(?:[a-z]+://|[\w.-]{1,64}\.(?:com|org|net|io|dev)/|[\w.+-]{1,64}@[\w-]+\.)${PATH_LETTER}+`;
/** Paths, links and mail addresses from the learner's own machine, whose names we can't know. */
const ADDRESS = new RegExp(String.raw`(?<![\w.+-])(?:${PATH}|${LINK})`, "gu");
const RELATIVE_PATH = /(["'`])(\.\.?[\\/][^"'`\n]*)\1/;
const EXTENSION = /\.([cm]?[jt]sx?|py|rb)$/i;

const stemOf = (file: string): string => file.slice(0, file.length - posix.extname(file).length);

export class FileNames {
  /** game.js and game.ts share a number, so that an import of "./game" is right of both. */
  private readonly stems: string[];
  private readonly aliases = new Map<string, string>();
  /** A relative path in quotes, or a path that is known. */
  private readonly mention: RegExp;

  /**
   * @param classOf what the class that a Java file is named after is called on the page
   * @param paths the attempts' own paths, which are never shown
   */
  constructor(
    files: readonly string[],
    classOf: (file: string) => string | undefined,
    paths: readonly string[],
  ) {
    this.stems = [...new Set(files.map(stemOf))];
    for (const file of new Set(files)) {
      // Python can't import a name with a hyphen.
      const numbered = `file${file.endsWith(".py") ? "_" : "-"}${this.stems.indexOf(stemOf(file)) + 1}`;
      const [wanted, other] = [classOf(file) ?? numbered, numbered].map(
        (stem) => stem + posix.extname(file),
      );
      this.aliases.set(file, [...this.aliases.values()].includes(wanted) ? other : wanted);
    }
    const known = [...paths, ...files, ...files.map((file) => posix.basename(file))]
      .filter((path) => /[\\/.]/.test(path) && /[^\\/.]/.test(path))
      .flatMap((path) => [path, path.replaceAll("/", "\\"), path.replace(/[\\/]/g, "\\\\")]);
    this.mention = new RegExp(`${RELATIVE_PATH.source}|(?<![\\w-])(?:${anyOf(known)})(?!\\w)`, "g");
  }

  aliasOf(file: string): string {
    return this.aliases.get(file) ?? (COMMON.test(file) ? file : "…");
  }

  /** The alias, with no extension, of the file that `from` means by "../lib/game" or "lib/game". */
  moduleOf(specifier: string, from: string, extension: RegExp = EXTENSION): string | undefined {
    const path = specifier.replaceAll("\\", "/").replace(EXTENSION, "");
    const files = [...this.aliases.keys()].filter((file) => extension.test(file));
    const find = (isMeant: (stem: string) => boolean): string | undefined =>
      files.find((file) => isMeant(stemOf(file))) ??
      files.find((file) => isMeant(stemOf(file).replace(/(^|\/)(index|__init__)$/, "") || "."));
    const beside = posix.join(posix.dirname(from), path).replace(/\/$/, "");
    const end = `/${path.replace(/^(\.*\/)+/, "")}`;
    const file = find((stem) => stem === beside) ?? find((stem) => `/${stem}`.endsWith(end));
    return file && stemOf(this.aliasOf(file));
  }

  /** The text with aliases for the attempt's files, and "…" for other paths and for addresses. */
  inText(text: string, from: string = ""): string {
    const relative = (path: string): string => {
      const module = this.moduleOf(path, from);
      return module ? `./${module}${EXTENSION.exec(path)?.[0] ?? ""}` : "./…";
    };
    const mentioned = (written: string): string => {
      const path = written.replace(/\\+/g, "/");
      const namesake = [...this.aliases.keys()].find((file) => posix.basename(file) === path);
      return this.aliases.get(path) ?? this.aliasOf(namesake ?? "");
    };
    return text
      .replace(this.mention, (whole, quote, path) =>
        quote ? quote + relative(path) + quote : mentioned(whole),
      )
      .replace(ADDRESS, "…");
  }
}
