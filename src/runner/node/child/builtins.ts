import type { Realm } from "./realm";

/** These reach no file, network, process or terminal. */
const SELF_CONTAINED = new Set([
  ...["assert", "async_hooks", "buffer", "constants", "crypto", "diagnostics_channel", "events"],
  ...["os", "path", "perf_hooks", "punycode", "querystring", "stream", "string_decoder", "url"],
  ...["util", "v8", "zlib"],
]);

/** One of Node's own modules, as learner code sees it. */
export function builtin(name: string, realm: Realm): unknown {
  if (name === "process" || name === "console") return realm.global[name];
  if (name === "timers") return realm.global;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the learner chooses which
  const real: unknown = require(`node:${name}`);
  // Any may be imported, since a scorer often shares its file with a prompt that never runs here.
  return SELF_CONTAINED.has(name.split("/")[0]) ? realm.lend(real) : realm.withhold(name, real);
}
