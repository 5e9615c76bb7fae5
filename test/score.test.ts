import { expect } from "chai";
import { run } from "./run";
import { gameClass } from "./scorers";
import { folderWith, unwrapped } from "./scratch";
import { documents, score } from "./score-command";

describe("score", () => {
  describe("takes a game that starts with a dash", () => {
    const ways: [string[], number[]][] = [
      [["-/ X"], [0, 10, 10]],
      [
        ["--", "-/ X"],
        [0, 10, 10],
      ],
      [
        ["-F", "--format", "json"],
        [0, 0],
      ],
      [["----"], [0, 0, 0, 0]],
      [["--"], [0, 0]],
      [
        ["X", "--", "-9"],
        [10, 0, 0, 0, 9],
      ],
    ];
    for (const [args, rolls] of ways) {
      it(args.join(" · "), async () =>
        expect(JSON.parse((await score(args)).stdout).rolls).to.deep.equal(rolls),
      );
    }

    it("says so when a first -- might have been a frame", async () => {
      expect((await score(["--", "X", "34"])).stderr).to.contain("not read as a frame");
    });

    it("still knows a mistyped option", async () => {
      const { status, stderr } = await score(["X", "--paded"]);
      expect([status, stderr.includes("--padded")]).to.deep.equal([2, true]);
    });
  });

  describe("reads standard input", () => {
    const scores = async (input) =>
      documents((await score([], { input })).stdout).map((game) => game.score);
    const text = "\ufeff7 3 6 2\r\n\r\nX X 9/\rX 8–";

    it("with a BOM, blank lines and any line end", async () => {
      expect(await scores(text)).to.deep.equal([24, 59, 26]);
    });

    it("in UTF-16", async () => {
      expect(await scores(Buffer.from(text, "utf16le"))).to.deep.equal([24, 59, 26]);
    });

    it("past a bad line, which it names", async () => {
      const { status, stdout, stderr } = await score([], {
        input: `X\n75\n${"X".repeat(2000)}\n34\n`,
      });
      expect([status, documents(stdout).length]).to.deep.equal([2, 2]);
      expect(stderr).to.contain("Line 2: Frame 1").and.contain("Line 3: The game is too long");
    });

    it("no further than a line with no end in sight", async () => {
      const { status, stderr } = await score([], { input: "X".repeat(3_000_000) });
      expect([status, stderr.includes("nothing after it was read")]).to.deep.equal([2, true]);
    });

    it("and asks for a game if there is none", async () => {
      const { status, stderr } = await score([]);
      expect([status, stderr.includes("No game was given")]).to.deep.equal([2, true]);
    });
  });

  describe("--with", () => {
    it("takes a throw mid-game as right only where the attempt's spec asks for it", async () => {
      const waiting = gameClass({
        score: 'if (this.rolls.length < 12) throw new Error("\\x1b[2J")',
      });
      const cwd = folderWith({
        "a/game.js": waiting,
        "a/kata.json": '{ "spec": "exercism" }',
        "b/game.js": waiting,
      });
      const { stdout } = await run(["score", "--with", "a", "b", "-/"], { cwd });

      expect(unwrapped(stdout)).to.contain(
        "✓ a no score until the end, as exercism asks ✗ b score",
      );
      expect(unwrapped(stdout)).to.contain("(classic asks for no score here)");
      expect(stdout).to.contain("check b --spec strict").and.not.contain("\x1b");
    });

    it("notices a game among the paths", async () => {
      const { status, stderr } = await score(["--with", "katas/attempt-1", "X 34"]);
      expect([status, stderr.includes("put it before --with")]).to.deep.equal([2, true]);
    });
  });
});
