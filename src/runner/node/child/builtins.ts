import { Unavailable, type Realm } from "./realm";

const HARMLESS = new Set([
  ...["assert", "assert/strict", "buffer", "crypto", "events", "os", "path", "path/posix"],
  ...["perf_hooks", "querystring", "stream", "string_decoder", "url", "util", "util/types"],
]);

/** One of Node's own modules, as learner code sees it. */
export function builtin(name: string, realm: Realm): unknown {
  if (name === "process" || name === "console") return realm.global[name];
  if (name === "timers") return realm.global;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the learner chooses which
  const load = (): object => require(`node:${name}`);
  if (HARMLESS.has(name)) {
    realm.guard.tainted = true;
    return load();
  }
  // Importing is allowed, since a scorer often shares its file with a prompt that never runs here.
  const refuse = (member: string) =>
    function (): never {
      throw new Unavailable(
        `${name}.${member}() is not available: a scorer runs without files, network or terminal`,
      );
    };
  return Object.fromEntries(Object.keys(load()).map((member) => [member, refuse(member)]));
}
