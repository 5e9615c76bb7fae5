import { isBuiltin } from "node:module";
import { extname } from "node:path";
import { Unloadable, advise, describePlace, whyFailed } from "../../../attempt/errors";
import { definesScorer, holdsTests, isSourceName, needsPage } from "../files";
import { relativeTo } from "../../../attempt/layout";
import { LARGEST_FILE_BYTES, LARGEST_FILE_MB, readText } from "../../../attempt/read-text";
import { MOST_FILES, tooMany } from "../../../attempt/walk";
import { statOf } from "../../../attempt/entries";
import type { Link, Unit } from "../program";
import { placeAt } from "../source-lines";
import { missingImport, packageOf } from "./missing-import";
import { outlineOf, type Outline } from "./outline";
import { bundlePackage, isRelative, resolveImport } from "./resolve-import";
import { SyntaxProblem, translate, type Translation } from "./translate";
import { tsOptionsIn, type TsOptions } from "./tsconfig";

const LARGEST_ATTEMPT_MB = 5;

/** What the parent keeps of a unit, to show the learner's own lines. */
export interface Source {
  readonly absolute: string;
  readonly text: string;
  readonly map?: string;
  readonly isPackage?: boolean;
}

const MAY_CHANGE_AN_EXPORT = /\bexport\s+(let|var)\b|\bexport\s*[{*]/;
const TOP_LEVEL_NAME = /^(?:class|function|var|let|const)\s+([\w$]+)/gm;
export const namesAtAGlance = (text: string): string[] =>
  [...text.matchAll(TOP_LEVEL_NAME)].map((match) => match[1]);

function kindOf({ isEsm, free }: Outline): Unit["kind"] {
  if (isEsm) return "esm";
  return ["module", "exports", "require"].some((name) => free.has(name)) ? "commonjs" : "script";
}

/** A script shares all its names. From page code and CommonJS, only a class is likely to be meant. */
function sharedNames(outline: Outline, text: string): string[] {
  const kind = kindOf(outline);
  if (kind === "esm") return [];
  const names = [...new Set([...outline.declares, ...outline.publishes])];
  return kind === "script" && !needsPage(text)
    ? names
    : names.filter((name) => /^[A-Z]/.test(name));
}

/** Gathers files, and all that they import, into one program. */
export class Linker {
  readonly units: Unit[] = [];
  readonly sources: Source[] = [];
  readonly problems = new Map<string, Unloadable>();
  readonly free = new Set<string>();
  private readonly indexes = new Map<string, number>();
  private readonly pending: Promise<void>[] = [];
  private readonly options: TsOptions;
  private bytes = 0;

  constructor(
    private readonly folder: string,
    private readonly provided: readonly string[],
    /** Packages of which there must be one copy, however many others use them. */
    private readonly shared: readonly string[],
  ) {
    this.options = tsOptionsIn(folder);
  }

  has(file: string): boolean {
    return this.indexes.has(file);
  }

  read(file: string): string {
    const path = relativeTo(this.folder, file);
    const size = statOf(file)?.size ?? 0;
    const narrow = [
      advise("Give the path of the scorer's own file, or move this one into vendor/."),
    ];
    if (size > LARGEST_FILE_BYTES) {
      throw new Unloadable(
        `${path} is larger than the limit of ${LARGEST_FILE_MB} MB for a source file.`,
        narrow,
      );
    }
    if ((this.bytes += size) > LARGEST_ATTEMPT_MB * 2 ** 20) {
      throw new Unloadable(
        `Its source is larger than the limit of ${LARGEST_ATTEMPT_MB} MB for one attempt.`,
        narrow,
      );
    }
    try {
      return readText(file);
    } catch (error) {
      throw new Unloadable(`${path} can't be read: ${whyFailed(error)}.`);
    }
  }

  add(absolute: string, text?: string): number {
    const known = this.indexes.get(absolute);
    if (known !== undefined) return known;
    const source = { absolute, text: text ?? this.read(absolute) };
    return this.enter(source, () => translate(absolute, source.text, this.options));
  }

  /** Waits for every file added, and for those that they bring in. */
  async settle(): Promise<void> {
    while (this.pending.length > 0) await Promise.all(this.pending.splice(0));
  }

  private enter(source: Source, translation: () => Promise<Translation>): number {
    if (this.sources.length >= MOST_FILES) throw tooMany("source files", MOST_FILES);
    const index = this.sources.push(source) - 1;
    this.indexes.set(source.absolute, index);
    const linking = translation().then(
      (translated) => this.link(index, translated),
      (error: unknown) => this.markBroken(index, error),
    );
    // `settle` reports a failure; until then it must not count as unhandled.
    linking.catch(() => undefined);
    this.pending.push(linking);
    return index;
  }

  private async link(index: number, { code, map, outline }: Translation): Promise<void> {
    const source = (this.sources[index] = { ...this.sources[index], map });
    const links: Record<string, Link> = {};
    for (const name of outline.requires) links[name] = await this.follow(name, source, outline);
    for (const name of outline.free) this.free.add(name);
    const { strict, declares, definitions, usesWindow } = outline;
    const kind = kindOf(outline);
    const isPlain = kind !== "esm" && !source.isPackage && !holdsTests(source.text);
    this.units[index] = {
      kind,
      code,
      strict,
      links,
      declares,
      definitions,
      usesWindow,
      path: relativeTo(this.folder, source.absolute),
      shares: isPlain || definesScorer(source.text) ? sharedNames(outline, source.text) : [],
      augments: isPlain ? outline.augments : [],
      hasFixedExports: kind === "esm" && !MAY_CHANGE_AN_EXPORT.test(source.text),
    };
  }

  private markBroken(index: number, error: unknown): void {
    if (!(error instanceof SyntaxProblem)) throw error;
    const { absolute, text } = this.sources[index];
    const place = placeAt({ file: relativeTo(this.folder, absolute), text }, error.line);
    const problem = error.describeAt(describePlace(place));
    this.problems.set(problem, new Unloadable(problem, [], place));
    // Whoever uses one of its names should hear of the syntax error, not that the name is unknown.
    const shares = namesAtAGlance(text).filter((name) => /^[A-Z]/.test(name));
    this.units[index] = {
      path: place.file,
      kind: "script",
      code: text,
      strict: false,
      usesWindow: false,
      links: {},
      declares: [],
      shares,
      augments: [],
      problem,
    };
  }

  private async follow(name: string, importer: Source, outline: Outline): Promise<Link> {
    if (this.provided.includes(name)) return { to: "provided", name };
    if (isBuiltin(name)) return { to: "builtin", name: name.replace(/^node:/, "") };
    const file = resolveImport(name, importer.absolute, this.options);
    // Node takes a file with no extension for JavaScript.
    if (file && (isSourceName(file) || ["", ".json"].includes(extname(file))))
      return { to: "unit", unit: this.add(file), names: outline.imports.get(name) };
    // A style sheet or an image, imported for a bundler, is an empty module here.
    if (file && isRelative(name)) return { to: "unit", unit: this.add(file, "") };
    const code = isRelative(name)
      ? undefined
      : await bundlePackage(name, importer.absolute, this.shared);
    if (code === undefined) {
      const problem = missingImport(name, importer, this.folder);
      this.problems.set(problem.message, problem);
      const mayGoUnused = packageOf(name) && !outline.runsOnly.includes(name);
      return { to: mayGoUnused ? "missing-package" : "nothing", why: problem.message };
    }
    const absolute = `${this.folder}/node_modules/${name}`;
    const translation = async (): Promise<Translation> => ({
      code,
      outline: { ...outlineOf(code), declares: [] },
    });
    return {
      to: "unit",
      unit:
        this.indexes.get(absolute) ??
        this.enter({ absolute, text: "", isPackage: true }, translation),
    };
  }
}
