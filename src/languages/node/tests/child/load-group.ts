import { Modules } from "../../child/modules";
import type { Realm } from "../../child/realm";
import { unitAt, type Program } from "../../program";
import type { ChildTestsOutput, TestGroup, TestsInput } from "../protocol";
import type { FastCheck, Kits } from "./kits";
import { NO_TEST } from "../../../test-runner";
import { steadied } from "./properties";
import { providedPackage } from "./provided";
import { install, standInsFor, type SeenByTests } from "./swap";
import { testError } from "./test-error";
import type { TestRun } from "./test-run";
import { noUsage } from "../../../../stand-ins/usage";
import type { RunnerWords } from "./watched-words";
import { addressOf } from "../../../../stand-ins/swap";
import { watched } from "./watch";

export function defineGlobals(words: RunnerWords, { global }: Realm, { units }: Program): void {
  for (const [name, value] of Object.entries(words)) {
    // A learner's own global of the same name, such as `context` or `test`, is theirs to keep.
    if (units.some(({ shares }) => shares.includes(name))) continue;
    Object.defineProperty(global, name, { value, writable: true, configurable: true });
  }
}

const SYNONYMS = [
  ["it", "test", "specify"],
  ["describe", "context"],
  ["before", "beforeAll"],
  ["after", "afterAll"],
];

/** Where no runner is named, ours is a guess, and a test must not fail for using another's word. */
function withSynonyms(words: RunnerWords): RunnerWords {
  const synonyms = SYNONYMS.flatMap((names) => {
    const known = names.find((name) => name in words);
    return known ? names.map((name) => [name, words[known]]) : [];
  });
  return { ...Object.fromEntries(synonyms), ...words };
}

/** Loads one group's files afresh, so that they declare their tests to a framework. */
export class GroupLoader {
  readonly broken: ChildTestsOutput["broken"][number][] = [];
  private fastCheck?: { plain: FastCheck; steady: FastCheck };

  constructor(
    private readonly group: TestGroup,
    private readonly input: TestsInput,
    private readonly program: Program,
    private readonly kits: Kits,
    private readonly run: TestRun,
  ) {}

  /** That of its first test file. */
  get path(): string {
    return this.program.units[this.group.files[0]].path;
  }

  /**
   * @param words what importing the framework gives
   * @returns the exports of the set-up files
   */
  load(words: RunnerWords, globals: RunnerWords = words): unknown[] {
    const { group, program, run } = this;
    const { swap, watch, testSide } = this.input;
    const { settings } = group;
    const { realm } = run;
    if (group.hasGlobals)
      defineGlobals(settings.isConfigured ? globals : withSynonyms(globals), realm, program);

    let view: SeenByTests = (value) => value;
    const replaced = swap ? addressOf(swap.graded) : watch;
    const entry = replaced ? unitAt(replaced, program) : group.files[0];
    const provide = (name: string): unknown =>
      providedPackage(name, words, this.kits, realm.global, fastCheck);
    const fastCheck = (): FastCheck => this.fastCheckIn(modules);
    const modules: Modules = new Modules(program, realm, entry, {
      // To learn how tests call a scorer, it helps that they run at all.
      keepsFilesApart: settings.keepsFilesApart && !watch,
      checksImports: settings.checksImports && !watch,
      provide,
      view: (exports, importer) => {
        if (this.fastCheck && exports === this.fastCheck.plain) return this.fastCheck.steady;
        return testSide.includes(importer) ? view(exports) : exports;
      },
    });
    run.seedChance(NO_TEST);
    Object.assign(Object(realm.global.process).env, settings.env);
    settings.registers.forEach(provide);
    if (this.input.fastCheck !== undefined) this.guarded(this.input.fastCheck, fastCheck);
    if (replaced)
      this.guarded(entry, () => {
        const original = modules.valueAt(replaced);
        const standIns = swap
          ? standInsFor(swap, modules, realm, run.recorder)
          : new Map([[original, watched(original, run.watchedUses)]]);
        view = install(standIns, replaced, program, realm);
      });
    if (this.broken.length > 0) return [];

    const load = (unit: number): unknown => this.guarded(unit, () => modules.load(unit).exports);
    const setUps = group.setUps.map(load);
    group.files.forEach(load);
    // A grade makes what it can of the tests that were declared.
    run.isAbandoned = !replaced && this.broken.length > 0;
    return setUps;
  }

  /** The project's own, or else ours. */
  private fastCheckIn(modules: Modules): FastCheck {
    const { fastCheck: unit, swap, watch } = this.input;
    const plain =
      unit === undefined ? this.kits.get("property") : (modules.load(unit).exports as FastCheck);
    if (!swap && !watch) return plain;
    this.fastCheck ??= { plain, steady: steadied(plain, this.run.recorder, swap) };
    return this.fastCheck.steady;
  }

  private guarded(unit: number, load: () => unknown): unknown {
    const { run } = this;
    const { incidents } = run.realm.guard;
    run.creditTo(noUsage());
    run.scopes = [run.recorder.usage];
    incidents.delete("page-code");
    try {
      const loaded = load();
      // A scorer's file may stop at its page code. A test file that stops has lost tests.
      const { text = "", stack = "" } = incidents.get("page-code") ?? {};
      if (/unit:(\d+)/.exec(stack)?.[1] === String(unit) && this.input.testSide.includes(unit))
        this.broken.push({ unit, error: testError({ message: text, stack }) });
      return loaded;
    } catch (error) {
      this.broken.push({ unit, error: testError(error) });
      return undefined;
    }
  }
}
