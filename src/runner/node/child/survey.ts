import type { Candidate, Survey, SurveyInput } from "../pick/candidate";
import { isFrame } from "../pick/choose";
import type { Program, Target } from "../program";
import { Slot } from "../protocol";
import { isNamespace, membersOf, exportsIn, type Export } from "./exports";
import { fitOf } from "./fit";
import { loadGames, type Game } from "./games";
import type { Job } from "./job";
import { Modules } from "./modules";
import { watchingForPatches } from "./patches";
import { Probe } from "./probe";
import { Realm } from "./realm";

const FACTORY_NAME = /^(create|make|new|build|start|init|default)|game|bowling|scorer|scorecard/i;
const sourceOf = (value: unknown): string =>
  typeof value === "function" ? Function.prototype.toString.call(value) : "";

/** How a game would be made from this value. Other functions are not called on the off chance. */
function buildOf({ value, names, reach }: Export, isNamed: boolean): Target["build"] | undefined {
  if (typeof value !== "function")
    return reach.from === "exports" || isNamed || isNamespace(value) ? "module" : undefined;
  const { prototype } = value as { prototype?: object };
  const isClass =
    sourceOf(value).startsWith("class") ||
    (prototype && (membersOf(prototype).methods.length > 0 || /\bthis\b/.test(sourceOf(value))));
  if (isClass) return "new";
  const mayBeFactory =
    isNamed || names.some((name) => FACTORY_NAME.test(name) || /^[A-Z]/.test(name));
  return mayBeFactory ? "call" : undefined;
}

function examine(
  exported: Export,
  build: Target["build"],
  input: SurveyInput,
  program: Program,
  realm: Realm,
): Candidate | undefined {
  const { value, names, reach } = exported;
  const make = {
    new: () => new (value as new () => Game)(),
    call: value as () => Game,
    module: () => value,
  }[build];
  let game: unknown;
  let threw: Candidate["threw"];
  try {
    game = realm.guard.during("survey", reach.unit, make);
  } catch (error) {
    threw = realm.describe(error, true);
  }
  const shape = threw ? (value as { prototype?: object }).prototype : game;
  if (Object(shape) !== shape) return undefined;
  const members = membersOf(shape as object);
  const probe = new Probe(realm, () => loadGames(program, realm, { reach, build })());
  const methodSources = members.methods.map((name) => sourceOf((shape as Game)[name]));
  // Trying every pair of members is slow, and a frame or a bag of exports is never picked that way.
  const isWorthGuessing = Boolean(input.exportName) || (build !== "module" && !isFrame({ names }));
  const roll = input.roll ?? "roll";
  if (members.methods.includes(roll) && sourceOf((shape as Game)[roll]).startsWith("async"))
    realm.guard.note("async-roll", () => ({ text: roll }));
  const arity = typeof value === "function" ? value.length : 0;
  return {
    ...{ names, reach, build, arity, threw },
    members: [...members.methods, ...members.getters, ...members.fields],
    methods: members.methods,
    mentions: [
      ...new Set(
        [sourceOf(value), ...methodSources]
          .join(" ")
          .match(/\b[A-Z][\w$]*|(?<![.\w])[a-z][\w$]*(?=\()/g),
      ),
    ],
    fit: fitOf(shape as Game, members, arity, input, probe, isWorthGuessing),
    isReexport: false,
  };
}

/** Runs one unit in a context of its own, and reports what in it could be a scorer. */
export const survey: Job<SurveyInput, Survey> = (input, program, guard) => {
  const { unit, exportName } = input;
  guard.slots[Slot.unit] = unit;
  const realm = new Realm(guard);
  const modules = new Modules(program, realm, unit);
  try {
    watchingForPatches(realm, unit, () => modules.load(unit));
  } catch (error) {
    const { text, stack } = guard.during("load", unit, () => realm.describe(error, true));
    return { unit, names: [], candidates: [], threw: { text, stack } };
  }
  const inUnit = (index: number): Export[] =>
    exportsIn(index, modules.load(index), realm.global, program.units[index].shares);
  const unitExports = inUnit(unit);
  const imported = Object.values(program.units[unit].links).flatMap((link) =>
    link.to === "unit" && link.unit !== unit && modules.loaded.has(link.unit) ? [link.unit] : [],
  );
  const source = program.units[unit].code;
  const foreign = new Set(imported.flatMap(inUnit).map(({ value }) => value));
  const isForeign = (value: object): boolean =>
    typeof value === "function" ? !source.includes(sourceOf(value)) : foreign.has(value);

  const candidates: Candidate[] = [];
  const wanted = unitExports.filter(({ names }) => !exportName || names.includes(exportName));
  // Classes first: beside one that is a scorer, there is no need to call anything else.
  for (const build of ["new", "call", "module"] as const) {
    if (candidates.some(({ fit, names }) => fit.kind === "exact" && !isFrame({ names }))) break;
    for (const exported of wanted.filter((each) => buildOf(each, Boolean(exportName)) === build)) {
      const candidate = examine(exported, build, input, program, realm);
      if (candidate) candidates.push({ ...candidate, isReexport: isForeign(exported.value) });
    }
  }
  const functions = unitExports.filter(({ value }) => typeof value === "function");
  const defaultName = functions.find(({ names }) => names.includes("default"))?.names[0];
  return { unit, names: functions.map(({ names }) => names[0]), defaultName, candidates };
};
