import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Unloadable, advise } from "../../attempt/errors";
import { PACKAGE_ROOT } from "../package-root";

const NAMES = [["python3"], ["python"], ["py", "-3"]];
const OLDEST_MINOR = 8;
/** Python 2 can run this too, so that we can say what it is. */
const WHO_ARE_YOU = "import sys; print('%d.%d %s' % (sys.version_info[:2] + (sys.executable,)))";

/** For each PATH, the interpreter itself: it starts sooner than a version manager's shim. */
const found = new Map<string | undefined, string>();

/** Undefined for a name that is missing, or is the stub that offers to install Python on Windows. */
async function ask([name, ...flags]: string[]): Promise<RegExpExecArray | undefined> {
  const options = { cwd: PACKAGE_ROOT, timeout: 10_000, windowsHide: true };
  const env = { ...process.env, PYTHONIOENCODING: "utf-8" };
  const asking = promisify(execFile)(name, [...flags, "-S", "-c", WHO_ARE_YOU], {
    ...options,
    env,
  });
  const { stdout } = await asking.catch(() => ({ stdout: "" }));
  return /^(\d+)\.(\d+) (.+)$/m.exec(stdout) ?? undefined;
}

/**
 * The path of the first Python on the PATH that is new enough.
 * @throws Unloadable if there is none
 */
export async function findPython(): Promise<string> {
  const { PATH } = process.env;
  if (found.has(PATH)) return found.get(PATH)!;
  let tooOld: string | undefined;
  for (const words of NAMES) {
    const [, major, minor, path] = (await ask(words)) ?? [];
    if (!path) continue;
    if (Number(major) >= 3 && Number(minor) >= OLDEST_MINOR) return (found.set(PATH, path), path);
    tooOld ??= `${words[0]} here is ${major}.${minor}`;
  }
  const why = tooOld ?? "there is no python3, python or py on the PATH that runs";
  throw new Unloadable(`Checking Python takes Python 3.${OLDEST_MINOR} or later, and ${why}.`, [
    advise("Install it from python.org or with your package manager, and check again."),
  ]);
}
