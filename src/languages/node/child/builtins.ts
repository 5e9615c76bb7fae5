import { isBuiltin } from "node:module";
import { cryptoDraws } from "./crypto-draws";

/** These reach no file, network, process or terminal. */
const SELF_CONTAINED = new Set([
  "assert",
  "async_hooks",
  "buffer",
  "constants",
  "diagnostics_channel",
  "events",
  "os",
  "path",
  "perf_hooks",
  "punycode",
  "querystring",
  "readline",
  "stream",
  "string_decoder",
  "url",
  "util",
  "v8",
  "zlib",
]);

/** What a realm can make of one of Node's values. */
interface Borrower {
  readonly global: Record<PropertyKey, unknown>;
  lend(value: unknown): unknown;
  withhold(name: string, real: unknown): unknown;
  refuse(what: string): never;
}

/** Tests in the scorer's own file are declared, and never run. */
function idleTests(real: object): object {
  const idle = (): void => undefined;
  for (const name of [...Object.keys(real), "skip", "todo", "only"])
    Object.assign(idle, { [name]: idle });
  return idle;
}

/** An import that the compiler could not see. Only Node's own modules can be had that way. */
export const lateImport = (id: string, realm: Borrower): unknown =>
  isBuiltin(id)
    ? builtin(id.replace(/^node:/, ""), realm)
    : realm.refuse(`Importing "${id}" at run time`);

function standInFor(name: string, realm: Borrower): unknown {
  if (name === "process" || name === "console") return realm.global[name];
  if (name === "timers") return realm.global;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the learner chooses which
  const real: object = require(`node:${name}`);
  if (name === "crypto") return { ...(realm.lend(real) as object), ...cryptoDraws(realm.global) };
  if (SELF_CONTAINED.has(name.split("/")[0])) return realm.lend(real);
  if (name === "test") return idleTests(real);
  const harmless: Record<string, object> = {
    module: { createRequire: () => (id: string) => lateImport(id, realm) },
    tty: { isatty: () => false },
  };
  // Any may be imported, since a scorer often shares its file with code that never runs here.
  return Object.assign(realm.withhold(name, real) as object, harmless[name]);
}

const given = new WeakMap<Borrower, Map<string, unknown>>();

/** One of Node's own modules, as learner code sees it. */
export function builtin(name: string, realm: Borrower): unknown {
  const modules = given.get(realm) ?? new Map<string, unknown>();
  if (!modules.has(name)) given.set(realm, modules.set(name, standInFor(name, realm)));
  return modules.get(name);
}
