import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { javaClass } from "../../../test/java";
import { folderWith, runProcess, unwrapped } from "../../../test/scratch";
import { CodeWriter, placeholder } from "../../fit/words/code";
import { JAVA_SYNTAX, testStyleOf } from "./syntax";

describe("Java, where there is no JDK to check it with", () => {
  const saying = (version: string) =>
    `#!/bin/sh\necho "  java.home = /nowhere" >&2\necho "  java.version = ${version}" >&2\n`;

  for (const [version, why] of [
    [undefined, "there is no java on the PATH that runs"],
    ["1.8.0_402", "the Java here is 1.8.0_402"],
    ["21.0.2", "the Java here is a JRE, which has no javac"],
  ])
    it(`says that ${why}`, function () {
      if (process.platform === "win32") this.skip();
      const PATH = folderWith(version ? { java: saying(version) } : {});
      if (version) chmodSync(join(PATH, "java"), 0o755);
      const cwd = folderWith({ "Game.java": javaClass() });
      const { stdout } = runProcess(["check", "."], { cwd, env: { PATH } });
      expect(unwrapped(stdout)).to.include(`Checking Java takes a JDK, 17 or later, and ${why}.`);
    });
});

describe("Writing Java", () => {
  const frame = {
    name: "Frame",
    nameInCode: "Game.Frame",
    address: ["Game$Frame"],
    parameters: [{ name: "balls", type: "List<Integer>" }],
  };
  const writer = new CodeWriter(frame, JAVA_SYNTAX, [frame]);
  const write = writer.value;

  for (const [type, value, code] of [
    ["int[][]", [[10], [3, 4]], "new int[][] {{10}, {3, 4}}"],
    ["char[]", ["X", "3"], "new char[] {'X', '3'}"],
    ["String[]", ["X", "34"], 'new String[] {"X", "34"}'],
    ["List<Long>", [3, 4], "new ArrayList<>(List.of(3L, 4L))"],
    ["List<List<Integer>>", [[3, 4]], "new ArrayList<>(List.of(List.of(3, 4)))"],
  ] as const)
    it(`writes a list as ${type}`, () => expect(write(value, type)).to.equal(code));

  it("makes a frame by its class's own name and parameters", () =>
    expect(write({ $new: frame.address, args: [[3, 4]] })).to.equal(
      "new Game.Frame(new ArrayList<>(List.of(3, 4)))",
    ));

  for (const [type, value, code] of [
    ["int", 3, "3"],
    ["short", 3, "(short) 3"],
    ["Long", 3, "3L"],
    ["Long", placeholder("pins"), "(long) pins"],
    ["char", "X", "'X'"],
  ] as const)
    it(`gives ${code} to each argument of ${type}...`, () =>
      expect(writer.arguments([value, value], [{ name: "all", type, isRest: true }])).to.equal(
        `${code}, ${code}`,
      ));

  for (const [tests, code] of [
    ["import org.junit.Test; assertEquals(0, 0);", "assertEquals(24, (int) total);"],
    [
      "import org.junit.jupiter.api.Test; assertThat(0);",
      "org.junit.jupiter.api.Assertions.assertEquals(24, (int) total);",
    ],
    ["import org.testng.Assert; assertEquals(0, 0);", "assertEquals((int) total, 24);"],
    ["class GameTest {}", "assert total == 24;"],
  ])
    it(`asserts as these tests do: ${tests}`, () =>
      expect(testStyleOf(tests).equals("total", 24)).to.eql([code]));
});
