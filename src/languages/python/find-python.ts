import { dirname, join } from "node:path";
import { entriesOf } from "../../attempt/entries";
import { Unloadable, advise } from "../../attempt/errors";
import { glanceAt } from "../../attempt/read-text";
import { PACKAGE_ROOT } from "../package-root";
import { askTool } from "../process/ask-tool";

export interface Python {
  /** The interpreter itself, which starts sooner than a version manager's shim. */
  readonly command: string;
  /** "3.12.1". */
  readonly version: string;
  /** The words by which the user starts it. */
  readonly typed: readonly string[];
  /** Why it is not the one that the folder asks for, if it is not. */
  readonly note?: string;
}

const IS_WINDOWS = process.platform === "win32";
/** A Windows venv has no python3.exe, so there that name would find some other Python. */
const NAMES = IS_WINDOWS ? [["python"], ["py", "-3"], ["python3"]] : [["python3"], ["python"]];
const OLDEST_MINOR = 8;
const VERSION_FILES = [".python-version", ".tool-versions"];
/** Python 2 can run this too, so that we can say what it is. */
const WHO_ARE_YOU = "import sys; print('%d.%d.%d %s' % (sys.version_info[:3] + (sys.executable,)))";

/** With this set, Python would not find the modules beside our driver, or beside a learner's tests. */
export const PYTHON_ENV = { PYTHONSAFEPATH: undefined, PYTHONIOENCODING: "utf-8" };

/** The nearest file by which a version manager would choose, with its text. */
function versionFileFor(folder: string): string | undefined {
  const name = VERSION_FILES.find((each) => glanceAt(join(folder, each)).trim());
  if (name) return `${name} (${glanceAt(join(folder, name)).trim().split(/\r?\n/)[0]})`;
  return dirname(folder) === folder ? undefined : versionFileFor(dirname(folder));
}

/** A name may be missing, or be the stub that offers to install Python on Windows. */
async function pythonsIn(folder: string): Promise<{ python?: Python; tooOld?: string }> {
  let tooOld: string | undefined;
  for (const typed of NAMES) {
    const { stdout } = await askTool([...typed, "-S", "-c", WHO_ARE_YOU], PYTHON_ENV, folder);
    const [, version, major, minor, command] = /^((\d+)\.(\d+)\.\d+) (.+)$/m.exec(stdout) ?? [];
    if (Number(major) >= 3 && Number(minor) >= OLDEST_MINOR)
      return { python: { command, version, typed } };
    if (version) tooOld ??= `${typed[0]} here is ${version}`;
  }
  return { tooOld };
}

async function search(folder: string, versionFile: string | undefined): Promise<Python> {
  // Windows looks for a program in the current folder first, and an attempt must not supply one.
  const isSafe =
    !IS_WINDOWS || !entriesOf(folder).some(({ name }) => /^py\w*\.(exe|com)$/i.test(name));
  const own = await pythonsIn(versionFile && isSafe ? folder : PACKAGE_ROOT);
  if (own.python) return own.python;
  const { python } = versionFile ? await pythonsIn(dirname(process.execPath)) : own;
  if (python) {
    const why = own.tooOld ? `is older than 3.${OLDEST_MINOR}` : "could not be run";
    const note = `The Python of ${versionFile} ${why}, so ${python.version} was used.`;
    return { ...python, note };
  }
  const why = own.tooOld ?? "there is no python3 or python on the PATH that runs";
  throw new Unloadable(`Checking Python takes Python 3.${OLDEST_MINOR} or later, and ${why}.`, [
    advise("Install it from python.org or with your package manager, and check again."),
  ]);
}

const found = new Map<string, Python>();

/**
 * The Python that would run in a folder: an active environment's, or a version manager's choice.
 * @throws Unloadable if there is none that is new enough
 */
export async function findPython(folder: string = PACKAGE_ROOT): Promise<Python> {
  const versionFile = versionFileFor(folder);
  const key = [process.env.PATH, process.env.PYENV_VERSION, versionFile].join("\n");
  if (!found.has(key)) found.set(key, await search(folder, versionFile));
  return found.get(key)!;
}

export async function hasModule({ command }: Python, name: string): Promise<boolean> {
  const question = `import importlib.util; print(bool(importlib.util.find_spec("${name}")))`;
  const { stdout } = await askTool([command, "-c", question], PYTHON_ENV);
  return stdout.trim() === "True";
}
