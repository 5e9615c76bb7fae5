import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { playOnce } from "../../../test/playing";
import { run } from "../../../test/run";
import { IMPATIENT } from "../../../test/scorers";
import { folderWith, unwrapped } from "../../../test/scratch";
import { command, speaking } from "../../../test/speaking";

const play = (first: string, limits = {}) => playOnce(speaking(first), { command }, limits);

describe("--command", () => {
  it("passes over logging, and takes Windows line ends", async () => {
    const noisy = `say("ball " + pins + " = ok"); if (pins === "7") return games[id].roll(7), say("= ok\\r")`;
    expect((await play(noisy)).reply).to.equal(40);
  });

  it("tells a refusal from a crash, and finds the line that either names", async () => {
    const refused = await play(`if (pins === "7") return say("= refused no sevens")`);
    expect(refused.reply).to.include({ call: "roll", ball: 1, text: "no sevens", accident: false });
    const crashed = await play(
      `if (verb === "score") return say("= crashed null at driver.cjs:4")`,
    );
    expect(crashed.reply).to.include({ text: "null", accident: true, stack: "driver.cjs:4" });
  });

  it("keeps a score that is no number as text", async () => {
    const { reply } = await play(`if (verb === "score") return say("= nil")`);
    expect(reply).to.eql({ kind: "value", text: "nil" });
  });

  describe("names the cause when the program", () => {
    const causes: [string, string, string][] = [
      ["dies at once", `throw new Error("no class")`, 'to "new 0", and ended with exit code 1'],
      [
        "dies in a game",
        `if (pins === "7") throw new Error("unlucky")`,
        "roll() ended the program with exit code 1 on ball 2 of [10, 7]. It printed: Error: unlucky",
      ],
      ["answers nonsense", `if (pins) return say("= yes")`, 'replied "= yes" to "roll 0 10"'],
      ["gives no score", `return say("= ok")`, 'replied "= ok" to "score 0"'],
      ["replies twice", `say("= ok")`, 'one reply too many: "= ok"'],
    ];
    for (const [what, code, cause] of causes)
      it(what, async () => expect((await play(code)).message).to.include(cause));

    it("stalls", async () => {
      const { message } = await play(`while (pins === "7");`, IMPATIENT);
      expect(message).to.equal("roll() gave no reply (an endless loop?) on ball 2 of [10, 7].");
    });

    it("is missing", async () => {
      const args = ["check", folderWith(), "--command", "no-such-bowling-driver"];
      const { status, stdout } = await run(args);
      expect(status).to.equal(1);
      expect(unwrapped(stdout)).to.include("could not be started: the program was not found");
    });

    it("is not given", async () => {
      expect((await playOnce(folderWith(), { command: " " })).message).to.include("is empty");
    });
  });

  it("is never taken from a file of the attempt", async () => {
    const cwd = speaking(`require("node:fs").writeFileSync("ran", "")`);
    writeFileSync(join(cwd, "kata.json"), JSON.stringify({ command }));
    const { stdout, stderr } = await run(["check", "."], { cwd });
    expect(stdout + stderr)
      .to.include("kata.json")
      .and.include("command");
    expect(existsSync(join(cwd, "ran"))).to.equal(false);
  });
});
