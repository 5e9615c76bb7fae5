import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { javaClass } from "./java";
import { playOnce } from "./playing";
import { needs } from "./needs";
import { checkPath, stagesWith } from "./scorers";
import { ROOT, folderWith } from "./scratch";

describe("The Java driver", () => {
  needs("a JDK", () => execFileSync("javac", ["-version"], { stdio: "ignore" }), { isVital: true });

  let cwd: string;
  before(() => {
    const files = {
      "Driver.java": readFileSync(join(ROOT, "examples", "java", "Driver.java"), "utf8"),
      "BowlingGame.java": javaClass({ roll: 'System.out.print("= 1")' }),
      "Shared.java": javaClass({ name: "Shared" }).replace(
        "private final",
        "Shared() { rolls.clear(); } static",
      ),
      "Refuses.java": javaClass({
        name: "Refuses",
        roll: 'if (pins == 7) throw new IllegalArgumentException("two\\nlines")',
      }),
      "PastList.java": javaClass({ name: "PastList", score: "rolls.get(21)" }),
      "PastArray.java": javaClass({ name: "PastArray", score: "(new int[1])[1]++" }),
      "club/Card.java": javaClass({ name: "Card", top: "package club;" })
        .replace("void roll", "void bowl")
        .replace("int score", "int total"),
    };
    cwd = folderWith(files);
    execFileSync("javac", ["-Xlint:all", "-Werror", ...Object.keys(files)], { cwd });
  });
  const play = (names: string) => playOnce(cwd, { command: `java Driver ${names}` });

  it("passes a right scorer that prints, with no name given", async () => {
    const verdict = await checkPath(cwd, { command: "java Driver" });
    expect([verdict.outcome, stagesWith(verdict, "passed").length]).to.eql(["passed", 9]);
  });

  it("fails a static list on state alone", async () => {
    const verdict = await checkPath(cwd, { command: "java Driver Shared" });
    expect(stagesWith(verdict, "failed")).to.eql(["state"]);
  });

  it("takes other names, and a package", async () => {
    expect(await play("club.Card bowl total")).to.include({ reply: 40 });
  });

  it("takes a throw for a refusal, with its line", async () => {
    const text = "IllegalArgumentException: two lines";
    const { reply } = await play("Refuses");
    expect(reply).to.include({ text, accident: false, stack: "Refuses.java:4" });
  });

  for (const name of ["PastList", "PastArray"])
    it(`takes an index out of range for an accident: ${name}`, async () => {
      expect((await play(name)).reply).to.include({ accident: true, stack: `${name}.java:6` });
    });

  it("plays the source as it is now, and not its earlier class", async () => {
    const save = (score: string) =>
      writeFileSync(join(cwd, "PastList.java"), javaClass({ name: "PastList", score }));
    save("oops");
    expect((await play("PastList")).message).to.include("ended with exit code 1");
    save("if (true) return 7");
    expect(await play("PastList")).to.include({ reply: 7 });
  });

  it("gives no verdict on a class that is not there", async () => {
    expect((await play("Missing")).message).to.include("ended with exit code 1");
  });
});
