import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "chai";
import { convert } from "xmlbuilder2";
import { FRAMES, LIST, withSlip } from "../../test/natural-scorers";
import { run } from "../../test/run";
import { gameClass } from "../../test/scorers";
import { BIN, ROOT, folderWith, runProcess, unwrapped } from "../../test/scratch";
import { quoted } from "./terminal";

const ONE_BONUS_BALL = withSlip(FRAMES, ["slice(0, 2)", "slice(0, 1)"]);
const checkText = (source, ...flags) =>
  run(["check", "mine", ...flags], { cwd: folderWith({ "mine/game.js": source }) });
const isPosix = process.platform !== "win32";

describe("the check command", () => {
  it("gives the JSON of the contract", async () => {
    const { status, stdout } = await checkText(
      ONE_BONUS_BALL,
      "--format",
      "json",
      "--seed",
      "1842",
    );
    const { format, seed, attempts } = JSON.parse(stdout);
    expect([status, format, seed]).to.deep.equal([1, 1, 1842]);
    expect(attempts[0]).to.include({ path: "mine", spec: "classic", outcome: "failed" });
    expect(attempts[0].stages[2]).to.include({ id: "strike", topic: "finished", status: "failed" });
    expect(attempts[0].stages[2].failure).to.deep.include({
      rolls: [10, 3, 4, ...Array(16).fill(0)],
      expected: 24,
      actual: 20,
      miscounted: [{ ball: 2, by: -1 }],
      cause: "strike-earns-one-ball",
    });
  });

  it("shows one failure on one screen, and the others under --all", async () => {
    const lines = (await checkText(ONE_BONUS_BALL)).stdout.trimEnd().split("\n");
    expect([
      lines.length <= 24,
      Math.max(...lines.map(({ length }) => length)) <= 80,
    ]).to.deep.equal([true, true]);
    expect(lines.filter((line) => line.includes("rolls:"))).to.have.length(1);
    expect((await checkText(ONE_BONUS_BALL, "--all")).stdout.match(/rolls:/g)).to.have.length(6);
  });

  it("gives hints only on request, wherever the flag stands", async () => {
    const cwd = folderWith({
      "mine/game.js": "class Game { roll(pins) {} score() { return 0; } }",
    });
    const shown = [[], ["--hint"], ["--hint=2"]].map(async (flag) =>
      (await run(["check", ...flag, "mine"], { cwd })).stdout.match(/^(Hint|General tip):/gm),
    );
    expect(await Promise.all(shown)).to.deep.equal([null, ["Hint:"], ["Hint:", "General tip:"]]);
  });

  it("says first that finished games are right, and points to exercism where that fits", async () => {
    expect((await checkText(LIST)).stdout.split("\n")[2]).to.match(/^Every finished game is right/);
    expect((await checkText(LIST)).stdout).not.to.include("exercism");
    const waiting = withSlip(LIST, [
      "return total",
      "if (Number.isNaN(total)) throw new Error('wait'); return total",
    ]);
    expect(unwrapped((await checkText(waiting)).stdout)).to.include("--spec exercism");
  });

  it("uses colour only where it is wanted", async () => {
    const colourful = async (env) =>
      (await run(["check", "katas/attempt-1"], { env })).stdout.includes("\x1b[");
    expect(
      await Promise.all(
        [{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(colourful),
      ),
    ).to.deep.equal([false, true, false]);
  });

  const NASTY = "\\x1b[2J\\x07<b>&amp;]]>\\x9b";
  const nasty = gameClass({ roll: `console.log("${NASTY}"); throw new Error("${NASTY}")` });

  it("keeps a learner's text as text in the terminal", async () => {
    const { stdout } = await checkText(nasty);
    expect(stdout).to.include("\\u001b[2J");
    for (const control of ["\x1b", "\x07", "\x9b"]) expect(stdout).not.to.include(control);
  });

  it("writes JUnit that parses, with the text intact and no silent skip", async () => {
    const junit = async (source) => (await checkText(source, "--format", "junit")).stdout;
    const { testsuites } = convert(await junit(nasty), { format: "object" });
    expect(testsuites).to.include({ "@tests": "9", "@failures": "8" });
    expect(testsuites).not.to.have.property("@skipped");
    expect(testsuites.testsuite).to.include({ "@skipped": "1", "@time": testsuites["@time"] });
    expect(Number(testsuites["@time"])).to.be.above(0);
    expect(await junit(nasty)).to.include("&lt;b&gt;&amp;amp;]]&gt;");
    expect(convert(await junit("class {"), { format: "object" }).testsuites).to.include({
      "@errors": "1",
    });
  });

  it("prints a replay command that a shell reads back", async function () {
    if (!isPosix) this.skip();
    const name = "it's $(my) kätä [1]";
    const { stdout } = await run(["check", name, "--spec", "strict"], {
      cwd: folderWith({ [`${name}/game.js`]: LIST }),
    });
    const words = execFileSync("sh", ["-c", `printf '%s\\n' ${/Replay: (.*)/.exec(stdout)[1]}`], {
      encoding: "utf8",
    });
    expect(words.split("\n").slice(2, 7)).to.deep.equal([
      "check",
      name,
      "--spec",
      "strict",
      "--seed",
    ]);
    expect(quoted("my katas\\a", "win32")).to.equal('"my katas\\a"');
  });

  it("takes paths from where the user stands, under npm run", async () => {
    const env = {
      npm_lifecycle_event: "check",
      npm_package_json: join(ROOT, "package.json"),
      INIT_CWD: join(ROOT, "katas"),
    };
    const { stdout } = runProcess(["check", "attempt-1", "--spec", "strict"], { env });
    expect(stdout).to.include("Replay: npm run check -- attempt-1 --spec strict --seed");
  });

  const MISUSES = {
    "Did you mean katas": ["check", "kata/atempt-1"],
    "Did you mean --spec?": ["check", "katas/attempt-1", "--sepc", "strict"],
    'Did you mean "strict"?': ["check", "katas/attempt-1", "--spec", "strikt"],
    "Give a whole number": ["check", "katas/attempt-1", "--seed", "1.5"],
    "is not a JavaScript, TypeScript": ["check", "README.md"],
    "holds tests": ["check", "katas/attempt-1/bowling-game.test.ts"],
    "There is no attempt in": ["check", folderWith({ "notes.txt": "" })],
    "Add --spec strict": ["check", "katas/attempt-1", "--topic", "illegal"],
    "Did you mean check?": ["chekc"],
  };
  for (const [said, args] of Object.entries(MISUSES)) {
    it(`exits with 2, and says: ${said}`, async () => {
      const { status, stdout, stderr } = await run(args);
      expect(unwrapped(stderr))
        .to.include(said)
        .and.not.match(/ at .*\.js:\d/);
      expect([status, stdout]).to.deep.equal([2, ""]);
    });
  }

  for (const signal of ["SIGINT", "SIGKILL"] as const) {
    it(`leaves no process behind on ${signal}, even in an endless loop`, async function () {
      if (!isPosix) this.skip();
      const processes = () =>
        execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" })
          .trim()
          .split("\n")
          .map((line) => line.trim().split(/\s+/))
          .filter(([, , state]) => !state.startsWith("Z"));
      const folder = folderWith({ "game.ts": gameClass({ roll: "for (;;);" }) });
      // With this much time the watchdog would wait for an hour, so only the parent's end can end the child.
      const parent = spawn(process.execPath, [BIN, "check", folder, "--timeout", "80000"]);
      await once(parent.stderr, "data");
      const children = processes().flatMap(([pid, ppid]) =>
        Number(ppid) === parent.pid ? [pid] : [],
      );
      expect(children).not.to.deep.equal([]);
      parent.kill(signal);
      await once(parent, "exit");
      while (processes().some(([pid]) => children.includes(pid))) await sleep(20);
    });
  }
});
