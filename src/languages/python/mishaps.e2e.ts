import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "chai";
import { playOnce } from "../../../test/playing";
import { needsPython, pythonClass } from "../../../test/python";
import { BIN, folderWith } from "../../../test/scratch";

const play = (source: string, patienceMs = 10_000) =>
  playOnce(folderWith({ "game.py": source }), {}, { patienceMs });

async function until(isSo: () => boolean) {
  while (!isSo()) await pause(50);
}

/** Not by `kill`, since an orphan in a container may stay a zombie. */
const isRunning = (pid: string) =>
  new RegExp(`^ *${pid} +[^Z ]`, "m").test(`${execFileSync("ps", ["-Ao", "pid=,stat="])}`);

describe("Python that goes astray", () => {
  needsPython({ isVital: true });

  const stops: [string, object, RegExp, number?][] = [
    [
      "a loop",
      { roll: "while pins == 7: print('again')" },
      /^roll\(\) never finished .* at game\.py:5 on ball 2 of \[10, 7\]/,
      1500,
    ],
    [
      "a list that grows",
      { score: "while True: self.rolls.append([0] * 100_000)" },
      /^score\(\) used over 320 MB/,
    ],
    ["one huge list", { roll: "[0] * 10**10" }, /^roll\(\) used over 320 MB .* at game\.py:5/],
    ["recursion", { score: "self.score()" }, /^score\(\) ran out of stack .* at game\.py:8/],
    ["exit()", { roll: "if pins == 7: exit()" }, /^roll\(\) called exit\(\) at game\.py:5/],
    [
      "os._exit()",
      { roll: "import os; os._exit(3)" },
      /^roll\(\) ended the program with exit code 3/,
    ],
  ];
  for (const [what, parts, message, patienceMs] of stops)
    it(`is stopped for ${what}`, async () =>
      expect((await play(pythonClass(parts), patienceMs)).message).to.match(message));

  it("is stopped for a loop as it loads", async () => {
    const { message } = await play(`while True:\n    x = 1\n${pythonClass()}`, 700);
    expect(message).to.match(/^Loading game\.py never finished .* at game\.py:[12]/);
  });

  it("is not blamed for asking for input, and can't swallow a request with it", async () => {
    const { message } = await play(pythonClass({ roll: "if pins == 7: input()" }));
    expect(message).to.match(/^roll\(\) wants input .* at game\.py:5 .* the harness's limit/);
  });

  it("leaves no process, nor any that it started, even if the harness is killed", async function () {
    if (process.platform === "win32") this.skip();
    this.timeout(60_000);
    const outside = folderWith();
    const spins = `import os, subprocess, sys
os.chdir(${JSON.stringify(outside)})
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
with open("new", "w") as file: print(os.getpid(), child.pid, file=file)
os.rename("new", "pids")
while True: pass
`;
    const cwd = folderWith({ "game.py": spins + pythonClass() });
    const harness = spawn(process.execPath, [BIN, "check", "game.py"], { cwd, stdio: "ignore" });
    await until(() => existsSync(join(outside, "pids")));
    const pids = readFileSync(join(outside, "pids"), "utf8").trim().split(" ");
    expect(pids.map(isRunning)).to.eql([true, true]);
    harness.kill("SIGKILL");
    await until(() => !pids.some(isRunning));
  });
});
