// Runs one file in a context of its own, and lists its classes and functions. It plays no game.
import type { Address, Candidate, Member } from "../../../fit/members";
import { isBallName, isFrameName } from "../../../fit/names";
import { Slot } from "../protocol";
import { isMereList, isNamespace, membersOf, sourceOf, takesArguments } from "./exports";
import type { Export } from "./exports";
import type { Job } from "./job";
import { Modules } from "./modules";
import { offeredBy, type ListInput, type Offered } from "./offered";
import { watchingForPatches } from "./patches";
import { Realm } from "./realm";

const PLAIN_FACTORY_NAME = /^(create|make|new|build|default)/;
const FACTORY_NAME =
  /^(create|make|new|build|start|init|default|[A-Z])|^(?!is|has).*([gG]ame|[bB]owling|[sS]core(r|[cC]ard))/;
const GUESS_MS = 300;

export interface ListedMember extends Pick<Member, "name" | "kind"> {
  readonly source: string;
  readonly arity: number;
  /** An object's own field hides this method of its class. */
  readonly isHidden?: boolean;
}

/** What only running the code can tell of a candidate. The parent reads the rest from its source. */
export interface Listed extends Pick<Candidate, "kind" | "address"> {
  /** The unit that holds its source. */
  readonly writtenIn: number;
  /** Every name that it goes by, the most telling first. */
  readonly names: readonly string[];
  /** Its own source, and then that of each class that it extends. */
  readonly sources: readonly string[];
  readonly bases: readonly string[];
  readonly members: readonly ListedMember[];
}

export type Listing =
  | { readonly listed: readonly Listed[] }
  | { readonly threw: { readonly text: string; readonly stack?: string } };

type AnyObject = Record<string, unknown>;

function kindOf({ value, names, keys, from }: Export): Candidate["kind"] | undefined {
  if (typeof value !== "function")
    return from === "exports" || isNamespace(value) ? "module" : undefined;
  const { prototype } = value as { prototype?: object };
  const setsFields = /\bthis\.[\w$]+\s*=[^=]/.test(sourceOf(value));
  const isMethod = keys.length > 0 && /^[a-z]/.test(names[0]) && !setsFields;
  const usesThis = !isMethod && /\bthis\b/.test(sourceOf(value));
  const isClass =
    /^class\b/.test(sourceOf(value)) ||
    (prototype && (membersOf(prototype).methods.length > 0 || usesThis));
  return isClass ? "class" : "function";
}

function listMembers(object: object, prototype: object = {}): ListedMember[] {
  const { methods, getters, fields } = membersOf(object);
  const describe = (kind: Member["kind"], name: string, code: unknown): ListedMember => ({
    name,
    kind,
    source: sourceOf(code),
    arity: typeof code === "function" ? code.length : 0,
  });
  const hidden = membersOf(prototype).methods;
  const getterOf = (name: string): unknown =>
    Reflect.apply(Object(object).__lookupGetter__ ?? (() => undefined), object, [name]);
  return [
    ...methods.map((name) => describe("method", name, (object as AnyObject)[name])),
    ...getters.map((name) => describe("getter", name, getterOf(name))),
    ...fields.map((name) =>
      hidden.includes(name)
        ? { ...describe("field", name, (prototype as AnyObject)[name]), isHidden: true }
        : describe("field", name, undefined),
    ),
  ];
}

function basesOf(value: object): object[] {
  const base = Object.getPrototypeOf(Object(value).prototype ?? {})?.constructor;
  return typeof base === "function" && base.name !== "Object" && base !== value
    ? [base, ...basesOf(base)]
    : [];
}

/** `class Bowl` is a candidate of its own, and no function of its file that takes a ball. */
function membersOfModule(module: object): ListedMember[] {
  const isClass = ({ name, source }: ListedMember): boolean =>
    /^class\b/.test(source) || (/^[A-Z]/.test(name) && /^function [A-Z][^]*\bthis\./.test(source));
  return listMembers(module).filter((member) => !isClass(member));
}

/** A class that takes no argument anywhere can't be given balls, and is not built. */
function mayTakeBalls(value: object, members: readonly ListedMember[]): boolean {
  const makesMethods = /=>|.\bfunction\b|\.bind\(/s.test(sourceOf(value));
  const takesAny = ({ name, source }: ListedMember): boolean =>
    isBallName(name) || /^[^({]*\(\s*[^\s)]/.test(source);
  return makesMethods || takesArguments(value) || members.some(takesAny);
}

/** An object's fields, and the methods that its constructor makes, show only once it is built. */
function membersOfClass(value: object, realm: Realm): ListedMember[] {
  const { prototype } = value as { prototype: object };
  const declared = listMembers(prototype);
  if (!mayTakeBalls(value, declared)) return declared;
  const object = realm.tryWithin(GUESS_MS, () => new (value as new () => object)());
  return object ? listMembers(object, prototype) : declared;
}

/** The members of what a function makes, if it is a factory. It is called to see. */
function membersOfProduct({ value }: Export, realm: Realm): ListedMember[] | undefined {
  const product = realm.tryWithin(GUESS_MS, () => (value as () => unknown)());
  if (Object(product) !== product || isMereList(product) || "then" in Object(product))
    return undefined;
  const members = listMembers(product as object);
  return members.some(({ kind }) => kind === "method") ? members : undefined;
}

function describe(exported: Offered, file: string, realm: Realm, mayBeFactory: boolean): Listed[] {
  const { value, names, from, keys, writtenIn } = exported;
  const kind = kindOf(exported);
  if (!kind) return [];
  const bases = kind === "class" ? basesOf(value) : [];
  const product =
    kind === "function" && mayBeFactory ? membersOfProduct(exported, realm) : undefined;
  const own =
    kind === "class" ? membersOfClass(value, realm) : kind === "module" && membersOfModule(value);
  return [
    {
      kind: product ? "factory" : kind,
      address: [file, from, ...keys] satisfies Address,
      writtenIn,
      names,
      sources: [value, ...bases].map(sourceOf),
      bases: bases.map((base) => String(Object(base).name)),
      members: product ?? (own || []),
    },
  ];
}

export const list: Job<ListInput, Listing> = (input, program, guard) => {
  const { unit } = input;
  guard.slots[Slot.unit] = unit;
  const realm = new Realm(guard);
  const modules = new Modules(program, realm, unit);
  try {
    watchingForPatches(realm, unit, () => modules.load(unit));
  } catch (error) {
    const { text, stack } = guard.during("load", unit, () => realm.describe(error, true));
    return { threw: { text, stack } };
  }
  const { path } = program.units[unit];
  const offered = offeredBy(input, program, modules, realm);

  const classes = offered.filter((exported) => kindOf(exported) === "class");
  const listed = classes.flatMap((exported) => describe(exported, path, realm, false));
  const isGame = ({ names, members }: Listed): boolean =>
    !isFrameName(names[0]) && members.some(({ name }) => isBallName(name));
  // Beside a class that takes balls, only createGame() and the like are worth calling.
  const factoryName = listed.some(isGame) ? PLAIN_FACTORY_NAME : FACTORY_NAME;
  for (const exported of offered.filter((each) => !classes.includes(each))) {
    const mayBeFactory = exported.names.some((name) => factoryName.test(name));
    listed.push(...describe(exported, path, realm, mayBeFactory));
  }
  return { listed };
};
