import { expect } from "chai";
import { javaClass, needsJava } from "../../../test/java";
import { playOnce } from "../../../test/playing";
import { checkPath, sharedSandbox, stagesWith } from "../../../test/scorers";
import { folderWith } from "../../../test/scratch";
import { illegalBall } from "../../laws/question";
import { ask } from "../ask";
import { limitsFor, openRunner } from "../open-runner";

const play = (parts: object, patienceMs = 10_000) =>
  playOnce(folderWith({ "Game.java": javaClass(parts) }), {}, { patienceMs });

describe("Java that goes astray", () => {
  needsJava({ isVital: true });

  const stops: [string, object, RegExp, number?][] = [
    [
      "a loop",
      { roll: 'while (pins == 7) System.out.println("again " + at(0))' },
      /^roll\(\) never finished .* at Game\.java:4 on ball 2 of \[10, 7\]/,
      1000,
    ],
    [
      "a huge array",
      { roll: "long[] all = new long[1 << 30]" },
      /^roll\(\) used over 256 MB .* at Game\.java:4/,
    ],
    ["recursion", { score: "score()" }, /^score\(\) ran out of stack .* at Game\.java:6/],
    [
      "System.exit",
      { roll: "if (pins == 7) System.exit(0)" },
      /^roll\(\) called exit\(\) at Game\.java:4/,
    ],
    [
      "reading System.in, and is not blamed",
      { roll: "if (pins == 7) new java.util.Scanner(System.in).nextInt()" },
      /^roll\(\) wants input .* at Game\.java:4 .* the harness's limit/,
    ],
  ];
  for (const [what, parts, message, patienceMs] of stops)
    it(`is stopped for ${what}`, async () =>
      expect((await play(parts, patienceMs)).message).to.match(message));

  const throws: [string, boolean][] = [
    ['throw new ArrayIndexOutOfBoundsException("two\\nlines")', false],
    ["rolls.get(21)", true],
    ["if ((new int[1])[1] > 0) throw new IllegalStateException()", true],
  ];
  for (const [code, accident] of throws)
    it(`takes this for ${accident ? "an accident" : "a refusal"}: ${code}`, async () => {
      const { reply } = await play({ roll: `if (pins == 7) ${code}` });
      expect(reply).to.include({ accident, stack: "Game.java:4" });
    });

  it("can print what looks like a reply", async () => {
    expect(await play({ roll: 'System.out.println("= 1")' })).to.include({ reply: 40 });
  });

  it("fails a static list on state alone", async () => {
    const shared = javaClass().replace("private final", "BowlingGame() { rolls.clear(); } static");
    const verdict = await checkPath(folderWith({ "Game.java": shared }));
    expect(stagesWith(verdict, "failed")).to.eql(["state"]);
  });

  it("refuses half a pin by taking an int", async () => {
    const folder = folderWith({ "Game.java": javaClass() });
    const runner = await openRunner(folder, {}, sharedSandbox(), limitsFor());
    const asking = ask(runner, [illegalBall([], 2.5, "strict")], "together");
    const [{ observation }] = await asking.finally(() => runner.close());
    expect(observation[0]).to.include({ accident: false, text: "its type can't hold 2.5" });
  });
});
