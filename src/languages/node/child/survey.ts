import { types } from "node:util";
import { isFrame, type Asked, type Candidate, type Survey, type SurveyInput } from "../candidate";
import type { Maker, Program, Reach } from "../program";
import { Slot } from "../protocol";
import { exportsIn, isMereList, isNamespace, membersOf, sourceOf, takesArguments } from "./exports";
import type { Export, Members } from "./exports";
import type { Game } from "./games";
import type { Job } from "./job";
import { Modules } from "./modules";
import { watchingForPatches } from "./patches";
import { Realm } from "./realm";

const FACTORY_NAME = /^(create|make|new|build|start|init|default)|game|bowling|scorer|scorecard/i;
const GUESS_MS = 300;

const isFactoryName = (name: string): boolean => FACTORY_NAME.test(name) || /^[A-Z]/.test(name);
const arityOf = (value: unknown): number => (typeof value === "function" ? value.length : 0);

/** How a game would be made from this value. A function that takes nothing is not called on the off chance. */
function buildOf({ value, names, reach }: Export, isNamed: boolean): Maker["build"] | undefined {
  if (typeof value !== "function")
    return reach.from === "exports" || isNamed || isNamespace(value) ? "module" : undefined;
  const { prototype } = value as { prototype?: object };
  const setsFields = /\bthis\.[\w$]+\s*=[^=]/.test(sourceOf(value));
  const isMethod = reach.keys.length > 0 && /^[a-z]/.test(names[0]) && !setsFields;
  const usesThis = !isMethod && /\bthis\b/.test(sourceOf(value));
  const isClass =
    /^class\b/.test(sourceOf(value)) ||
    (prototype && (membersOf(prototype).methods.length > 0 || usesThis));
  if (isClass) return "new";
  return isNamed || names.some(isFactoryName) || takesArguments(value) ? "call" : undefined;
}

function looksOf(game: Game, members: Members, arity: number, asked: Asked): Candidate["looks"] {
  const { roll = "roll", score = "score" } = asked;
  const { methods, getters, fields } = members;
  if (!methods.includes(roll)) return undefined;
  const hasScore = methods.includes(score) || getters.includes(score);
  if (asked.roll && asked.score && (hasScore || fields.includes(score))) return "plain";
  if (arityOf(game[roll]) === 0 && /\brandom\b/i.test(sourceOf(game[roll]))) return "random";
  if (!hasScore) return undefined;
  const scoreArity = methods.includes(score) ? arityOf(game[score]) : 0;
  return arity > 0 || arityOf(game[roll]) > 1 || scoreArity > 0 ? "named" : "plain";
}

/** An object made with no arguments, to see its members; or the prototype, if that fails. */
function sampleOf(
  { value, names, reach }: Export,
  build: Maker["build"],
  asked: Asked,
  realm: Realm,
): { sample: unknown; threw?: Candidate["threw"] } {
  if (build === "module") return { sample: value };
  const make = build === "new" ? () => new (value as new () => Game)() : (value as () => Game);
  const { prototype } = value as { prototype?: object };
  if (takesArguments(value) && !membersOf(prototype ?? {}).methods.includes(asked.roll ?? "roll")) {
    // It may be waiting for a whole game, and do anything at all without one.
    const mayMake = build === "new" || asked.export || names.some(isFactoryName);
    return { sample: (mayMake && realm.tryWithin(GUESS_MS, () => make())) || prototype };
  }
  try {
    return { sample: realm.guard.during("survey", reach.unit, make) };
  } catch (error) {
    return { sample: prototype, threw: realm.describe(error, true) };
  }
}

function examine(
  exported: Export,
  build: Maker["build"],
  asked: Asked,
  realm: Realm,
): Omit<Candidate, "isReexport"> {
  const { value, names, reach } = exported;
  const { sample, threw } = sampleOf(exported, build, asked, realm);
  const game = (Object(sample) === sample && !isMereList(sample) ? sample : {}) as Game;
  const members = membersOf(game);
  const { methods } = members;
  const code = [value, ...methods.map((name) => game[name])].map(sourceOf).join(" ");
  return {
    ...{ names, reach, build, threw, methods },
    takesArguments: takesArguments(value),
    wantsFrames: /^[^({]*\(\s*frames\b|^frames\b|\bconstructor\(frames\b/.test(sourceOf(value)),
    members: Object.values(members).flat(),
    asyncMethods: methods.filter(
      (name) => types.isAsyncFunction(game[name]) && /\bawait\b/.test(sourceOf(game[name])),
    ),
    mentions: [...new Set(code.match(/\b[A-Z][\w$]*|(?<![.\w])[a-z][\w$]*(?=\()/g))],
    looks: looksOf(game, members, arityOf(value), asked),
  };
}

function frameClassIn({ units }: Program, near: number): Reach | undefined {
  const declares = (unit: number): boolean => units[unit].declares.includes("Frame");
  const unit = [near, ...units.keys()].find(declares);
  return unit === undefined ? undefined : { unit, from: "declared", keys: ["Frame"] };
}

/** Runs one unit in a context of its own, and reports what in it could be a scorer. It plays no game. */
export const survey: Job<SurveyInput, Survey> = ({ unit, asked }, program, guard) => {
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
  const frameClass = frameClassIn(program, unit);
  const wanted = unitExports.filter(({ names }) => !asked.export || names.includes(asked.export));
  // Classes first: beside one that is a scorer, there is no need to call anything else.
  for (const build of ["new", "call", "module"] as const) {
    if (candidates.some((each) => each.looks === "plain" && !isFrame(each))) break;
    for (const exported of wanted.filter((it) => buildOf(it, Boolean(asked.export)) === build)) {
      const isReexport = isForeign(exported.value);
      candidates.push({ ...examine(exported, build, asked, realm), frameClass, isReexport });
    }
  }
  const functions = unitExports.filter(({ value }) => typeof value === "function");
  return { unit, names: functions.map(({ names }) => names[0]), candidates };
};
