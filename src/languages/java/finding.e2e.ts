import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { chosenIn } from "../../../test/choosing";
import { javaClass, needsJava } from "../../../test/java";
import { playOnce } from "../../../test/playing";
import { folderWith } from "../../../test/scratch";

const play = (files: object) => playOnce(folderWith(files));
const IN_PACKAGES = {
  "src/main/java/club/lane/Game.java": javaClass({
    name: "Game",
    top: "package club.lane; import club.rules.Pins;",
    roll: "pins = Pins.of(pins)",
  }),
  "src/main/java/club/rules/Pins.java":
    "package club.rules; public class Pins { public static int of(int n) { return n; } }",
};

describe("Finding a Java scorer", () => {
  needsJava({ isVital: true });

  it("passes over a Maven project's tests, and broken files that it does not need", async () => {
    const folder = folderWith({
      ...IN_PACKAGES,
      "pom.xml": "<project/>",
      "src/main/java/module-info.java": "module club { requires lombok; }",
      "src/main/java/club/Draft.java": "class Draft { oops",
      "src/main/java/club/Page.java": "import javafx.scene.Scene; class Page { Scene scene; }",
      "src/test/java/club/GameTest.java": "import org.junit.Test; class GameTest { oops",
    });
    const before = readdirSync(folder, { recursive: true });
    expect(await playOnce(folder)).to.include({ reply: 40 });
    expect(readdirSync(folder, { recursive: true })).to.eql(before);
  });

  it("finds the packages around a file that is given alone", async () => {
    const file = join(folderWith(IN_PACKAGES), "src/main/java/club/lane/Game.java");
    expect(await playOnce(file)).to.include({ reply: 40 });
  });

  it("reads a BOM, CRLF, Latin-1, and odd letters in a path", async () => {
    const folder = folderWith({
      "Zoë's lane/Game.java": `\uFEFF${javaClass({ roll: "new Café()" }).replaceAll("\n", "\r\n")}`,
      "Zoë's lane/Café.java": Buffer.from("// Olé\nclass Café {}", "latin1"),
    });
    expect(await playOnce(join(folder, "Zoë's lane"))).to.include({ reply: 40 });
  });

  it("plays a class of static members, loading it anew for each game", async () => {
    const source = javaClass().replace(
      /(?<=^ {2}(private )?)(?=final|void|int \w+\()/gm,
      "static ",
    );
    expect(await chosenIn({ "Game.java": source })).to.include({ takes: "ball", isRight: true });
  });

  it("makes a game by its factory, where the constructor is private", async () => {
    const making = "private Game() {} static Game start() { return new Game(); } private final";
    const source = javaClass({ name: "Game" }).replace("private final", making);
    expect(await play({ "Game.java": source })).to.include({ reply: 40 });
  });

  it("gives long varargs to a record", async () => {
    const card = `record Scorecard(long... balls) {
      long score() { Tally t = new Tally(); for (long b : balls) t.roll((int) b); return t.score(); } }`;
    const files = { "Scorecard.java": card, "Tally.java": javaClass({ name: "Tally" }) };
    expect(await chosenIn(files, { export: "Scorecard" })).to.include({ isRight: true });
  });

  it("shows the error in a file that the scorer needs, and not the scorer's want of it", async () => {
    const { message } = await play({
      "Game.java": javaClass({ roll: "new Pins()" }),
      "Pins.java": "class Pins {\n  int count = 1\n}",
    });
    expect(message).to.match(/^Pins\.java:2 does not compile with JDK \d+.*: ';' expected/);
  });

  it("names the library that a scorer needs", async () => {
    const { message } = await play({
      "Game.java": javaClass({ roll: "new Pins().getCount()" }),
      "Pins.java": "import lombok.Data;\n@Data class Pins { int count; }",
    });
    expect(message).to.include("Pins.java:1 imports lombok, which is neither");
  });

  it("does not take a slip for a library", async () => {
    const { message } = await play({ "Game.java": javaClass({ roll: "system.out.println()" }) });
    expect(message).to.match(/^Game\.java:4 does not compile/);
  });
});
