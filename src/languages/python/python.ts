// Python, through a driver that lists members and makes calls.
import { dirname, join } from "node:path";
import { copyOf, foldersNamedBy, type Copy } from "../../attempt/copy";
import { statOf } from "../../attempt/entries";
import { Unloadable, advise, describePlace, type Place } from "../../attempt/errors";
import { roleByName, type FileKind } from "../../attempt/file-kind";
import type { Layout } from "../../attempt/layout";
import { walkOrNone } from "../../attempt/walk";
import type { Driver, LoadError } from "../driver/driver";
import { openDriven } from "../driver/open-driven";
import type { Language } from "../language";
import { PACKAGE_ROOT } from "../package-root";
import { PYTHON_ENV, findPython, type Python } from "./find-python";
import { STARTER } from "./starter";
import { PYTHON_SYNTAX, testStyleOf } from "./syntax";
import { pythonTests } from "./tests/python-tests";

const DRIVER_FILE = join(PACKAGE_ROOT, "src", "languages", "python", "driver.py");
const TOOL_FILE = /^(setup|conftest|noxfile|manage)\.py$/;

const definesScorer = (text: string): boolean =>
  /^[ \t]*def (?!test)\w*(roll|bowl|throw|score)/im.test(text);

const FILES: FileKind = {
  extension: /\.py$/i,
  roleOf: (name) => (TOOL_FILE.test(name) ? "other" : roleByName(name)),
  definesScorer,
  mayHoldScorer: (text) =>
    definesScorer(text) || /^class /m.test(text) || /^def (?!main\b)\w+\(\s*\w/m.test(text),
  projectFiles: ["pyproject.toml", "setup.py"],
};

const isPackage = (folder: string): boolean => statOf(join(folder, "__init__.py")) !== undefined;

/** A file needs the package that it lies in, and the packages beside it that it names. */
function copyWithPackages(layout: Layout): Copy {
  let top = layout.folder;
  while (isPackage(top) && isPackage(dirname(top))) top = dirname(top);
  const packages = [...(isPackage(top) ? [top] : []), ...foldersNamedBy(layout)];
  const files = packages.flatMap(walkOrNone).map(({ path }) => path);
  const sources = files.filter((file) => FILES.extension.test(file));
  return copyOf(layout, sources, top);
}

function loadError({ command, version }: Python, text: string, place: Place): LoadError {
  const where = describePlace(place);
  if (/null bytes|codec can't decode|Non-UTF-8/.test(text))
    return {
      error: new Unloadable(
        `Python ${version} can't read ${place.file}: save it as UTF-8. (${text})`,
      ),
    };
  if (/^(Syntax|Indentation|Tab)Error/.test(text))
    return {
      error: new Unloadable(`${where} does not compile in Python ${version}: ${text}`, [], place),
    };
  const lacksPackage = text.startsWith("ModuleNotFoundError");
  const advice = lacksPackage
    ? `If that is a package, install it for ${command}, or activate the environment that has it.`
    : "Code at the top level of a file runs when the file is loaded. Mend it, or move it to a test.";
  const error = new Unloadable(
    `Loading it in Python ${version} threw at ${where}: ${text}`,
    [advise(advice)],
    place,
  );
  return { error, lacksPackage };
}

const DRIVER: Driver = {
  files: FILES,
  copy: copyWithPackages,
  async prepare({ folder }) {
    const python = await findPython(folder);
    return {
      command: python.command,
      env: PYTHON_ENV,
      notes: python.note ? [python.note] : [],
      // -B writes no __pycache__ beside the driver.
      args: ["-B", "-X", "utf8", "-W", "ignore", DRIVER_FILE],
      loadError: (text, place) => loadError(python, text, place),
    };
  },
  megabytes: 320,
  watchesTests: true,
  syntax: PYTHON_SYNTAX,
  testStyleOf,
};

export const PYTHON: Language = {
  name: "Python",
  files: FILES,
  open: (layout, sandbox, limits) => openDriven(DRIVER, layout, sandbox, limits),
  tests: (layout, sandbox) => pythonTests(layout, sandbox, copyWithPackages),
  starter: STARTER,
};
