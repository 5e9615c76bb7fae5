import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "chai";
import { needsPython, pythonClass } from "../../../test/python";
import { folderWith, runProcess, unwrapped } from "../../../test/scratch";
import { findPython } from "./find-python";

const check = (files, env = {}) =>
  runProcess(["check", folderWith(files), "--topic", "unfinished"], { env });

describe("The Python that is used", () => {
  needsPython({ isVital: true });

  it("is named, with its version, when a file does not load", async () => {
    const { version } = await findPython();
    for (const line of ["1 / 0", "def ("])
      expect(unwrapped(check({ "game.py": `${line}\n${pythonClass()}` }).stdout)).to.include(
        `Python ${version}`,
      );
  });

  it("finds the driver's own modules, whatever PYTHONSAFEPATH says", () => {
    expect(check({ "game.py": pythonClass() }, { PYTHONSAFEPATH: "1" }).status).to.equal(0);
  });

  describe("under a version manager", () => {
    let env;
    before(async function () {
      if (process.platform === "win32") this.skip();
      const { command } = await findPython();
      // As pyenv's shim does, it goes by the file in the folder where it is started.
      const shim = `#!/bin/sh
[ -f .python-version ] || exec "${command}" "$@"
[ "$(cat .python-version)" = 3.77.1 ] && echo "3.77.1 ${command}"`;
      const bin = folderWith({ python3: shim, python: shim });
      for (const name of ["python3", "python"]) chmodSync(join(bin, name), 0o755);
      env = { PATH: bin + delimiter + process.env.PATH };
    });

    it("is the one that the attempt's folder asks for", () => {
      const files = { "game.py": `1 / 0\n${pythonClass()}`, ".python-version": "3.77.1\n" };
      expect(unwrapped(check(files, env).stdout)).to.include("Python 3.77.1");
    });

    it("is the usual one, with a note, if that is not installed", () => {
      const { status, stdout } = check({ "game.py": pythonClass(), ".python-version": "3.1" }, env);
      expect([status, unwrapped(stdout)]).to.match(
        /^0,.*\.python-version \(3\.1\) could not be run/,
      );
    });
  });
});
