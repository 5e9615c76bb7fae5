// Puts a Python with or without pytest first on the PATH, for one suite.
import { execFileSync, spawnSync } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { needs } from "./needs";
import { folderWith } from "./scratch";

const HAS_LIBRARIES = "import pytest, hypothesis, sys; print(sys.executable)";

function using(what: string, findFolder: () => string): void {
  const { PATH } = process.env;
  needs(what, () => (process.env.PATH = findFolder() + delimiter + PATH), { isVital: true });
  after(() => void (process.env.PATH = PATH));
}

export const usingPytest = (): void =>
  using("pytest and Hypothesis", () => {
    for (const python of ["python3", "/usr/bin/python3"]) {
      const { status, stdout } = spawnSync(python, ["-c", HAS_LIBRARIES], { encoding: "utf8" });
      if (status === 0) return dirname(stdout.trim());
    }
    throw new Error("No Python has them.");
  });

export const usingBarePython = (): void =>
  using("Python's venv", () => {
    const folder = folderWith();
    execFileSync("python3", ["-m", "venv", "--without-pip", folder]);
    return join(folder, "bin");
  });
