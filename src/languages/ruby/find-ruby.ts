import { Unloadable, advise } from "../../attempt/errors";
import { askTool } from "../process/ask-tool";

const OLDEST_MAJOR = 3;
const WHO_ARE_YOU = "require 'rbconfig'; puts [RUBY_ENGINE, RUBY_VERSION, RbConfig.ruby].join(' ')";

interface Ruby {
  /** The interpreter itself: it starts sooner than a version manager's shim. */
  readonly path: string;
  readonly version: string;
}

/** For each PATH. */
const found = new Map<string | undefined, Ruby>();

function whyNot(engine: string | undefined, version: string): string | undefined {
  if (!engine) return "there is no ruby on the PATH that runs";
  // The driver reads code with the standard interpreter's own parser.
  if (engine !== "ruby") return `ruby here is ${engine}, not the standard one`;
  return parseInt(version) < OLDEST_MAJOR ? `ruby here is ${version}` : undefined;
}

/** @throws Unloadable if the Ruby on the PATH is missing or too old */
export async function findRuby(): Promise<Ruby> {
  const { PATH } = process.env;
  if (found.has(PATH)) return found.get(PATH)!;
  const { stdout } = await askTool(["ruby", "--disable-gems", "-e", WHO_ARE_YOU], { RUBYOPT: "" });
  const [, engine, version, path] = /^(\w+) (\d\S*) (.+)$/m.exec(stdout) ?? [];
  const why = whyNot(engine, version);
  if (why)
    throw new Unloadable(`Checking Ruby takes Ruby ${OLDEST_MAJOR}.0 or later, and ${why}.`, [
      advise("Install it from ruby-lang.org or with your package manager, and check again."),
    ]);
  found.set(PATH, { path, version });
  return { path, version };
}
