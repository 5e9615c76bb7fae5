import { mkdirSync, readFileSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { playOnce } from "../../../test/playing";
import { needsPython, pythonClass } from "../../../test/python";
import { run } from "../../../test/run";
import { folderWith, runProcess, unwrapped } from "../../../test/scratch";

const GAME = pythonClass();
const playFile = (source: string) => playOnce(folderWith({ "game.py": source }));

describe("Python", () => {
  needsPython();

  it("passes a right scorer, and writes nothing in its folder", async () => {
    const saves = pythonClass({ made: "open('logs/games.txt', 'a').close()" });
    const unrelated =
      "class Season:\n    def __init__(self): raise SystemExit\nopen('league.csv', 'w')\n";
    const cwd = folderWith({ "game.py": saves + unrelated, "league.csv": "Ida,187" });
    mkdirSync(join(cwd, "logs"));
    const { status, stdout } = await run(["check", ".", "--topic", "unfinished"], { cwd });
    expect([status, stdout.includes("BowlingGame in game.py")]).to.eql([0, true]);
    expect(readdirSync(cwd, { recursive: true })).to.have.members([
      "game.py",
      "league.csv",
      "logs",
    ]);
    expect(readFileSync(join(cwd, "league.csv"), "utf8")).to.equal("Ida,187");
  });

  it("refuses an attempt that is too large to copy", async () => {
    const folder = folderWith({ "game.py": GAME, "film.mp4": "" });
    truncateSync(join(folder, "film.mp4"), 51 * 2 ** 20);
    expect((await playOnce(folder)).message).to.include("limit of 50 MB. The largest is film.mp4");
  });

  it("takes one file, among others", async () => {
    const folder = folderWith({ "ann.py": GAME, "bo.py": pythonClass({ score: "return 1" }) });
    expect((await playOnce(join(folder, "ann.py"))).reply).to.equal(40);
  });

  it("takes a raise for a refusal, whatever its type", async () => {
    const { reply } = await playFile(pythonClass({ roll: "if pins == 7: raise IndexError('no')" }));
    expect(reply).to.include({ text: "IndexError: no", accident: false, stack: "game.py:5" });
  });

  it("takes an index out of range for an accident", async () => {
    const { reply } = await playFile(pythonClass({ score: "self.rolls[19]" }));
    expect(reply).to.include({ call: "score", accident: true, stack: "game.py:8" });
  });

  it("never takes what is printed for a reply", async () => {
    const noisy = pythonClass({ roll: "print('= 5', end='')", score: "print('= 🎳')" });
    expect((await playFile(noisy)).reply).to.equal(40);
  });

  it("says that there are no tests to grade", async () => {
    const { stdout } = await run(["grade", folderWith({ "game.py": GAME })]);
    expect(stdout).to.include("There are no tests.");
  });
});

describe("Python, on any machine", () => {
  it("says when there is none", () => {
    const env = { PATH: folderWith() };
    const { status, stdout } = runProcess(["check", folderWith({ "game.py": GAME })], { env });
    expect(status).to.equal(1);
    expect(unwrapped(stdout)).to.include("takes Python 3.8 or later, and there is no python3");
  });
});
