import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { needsJava } from "./java";
import { needsPython } from "./python";
import { needsRuby } from "./ruby";
import { run } from "./run";
import { folderWith, unwrapped } from "./scratch";
import { command, speaking } from "./speaking";
import { TWIN_LANGUAGES } from "./twins/languages";
import { watching } from "./watching";

const rightIn = (language: string) => TWIN_LANGUAGES[language].twins["a ball at a time"];
const under = (folder: string, files) =>
  Object.entries(files).map(([name, text]) => [`room/${folder}/${name}`, text]);

const IN_C_SHARP = {
  "Game.cs": "class SharpGame { public void Roll(int pins) {} public int Score() => 0; }",
  "wwwroot/site.js": "const score = 0;",
};
const SCENARIO = (score: number) => `Feature: Mine
  Scenario: A spare after a strike
    When the bowler rolls "X 7/ 42"
    And every other ball misses
    Then the score is ${score}
`;

describe("a room of every language", () => {
  for (const needs of [needsPython, needsJava, needsRuby]) needs({ isVital: true });

  const room = () =>
    folderWith(
      Object.fromEntries([
        ...Object.keys(TWIN_LANGUAGES).flatMap((name) => under(name, rightIn(name))),
        ...under("Sharp", IN_C_SHARP),
        // Stands for the program that would run the C#.
        ["driver.cjs", readFileSync(join(speaking(), "driver.cjs"))],
      ]),
    );

  async function check(...flags: string[]) {
    const args = ["check", "room", "--each", "--topic", "state", "--format", "json", ...flags];
    const { attempts } = JSON.parse((await run(args, { cwd: room() })).stdout);
    return Object.fromEntries(attempts.map((it) => [it.path.replace(/^room./, ""), it]));
  }

  it("is checked together, and another language is named, not blamed for a script", async () => {
    const { Sharp, ...others } = await check();
    expect(Object.values(others).map(({ outcome }) => outcome)).to.eql(Array(4).fill("passed"));
    expect(Sharp.message).to.equal("Its work is in C# (Game.cs): check it with --command.");
  });

  it("has --command run only where no language is built in", async () => {
    const given = command.replace("driver.cjs", "../../driver.cjs");
    const { Sharp, Java, JavaScript } = await check("--command", given);
    expect([Sharp.outcome, Sharp.picked.name]).to.eql(["passed", given]);
    expect([Java.picked.name, JavaScript.picked.name]).to.eql(["Game", "Game"]);
  });

  it("has each one's source on its review page", async () => {
    const cwd = room();
    await run(["review", "room", "--each", "--topic", "state"], { cwd });
    const page = readFileSync(join(cwd, "review.html"), "utf8");
    for (const file of ["game.js", "game.py", "game.rb", "Game.java", "Game.cs"])
      expect(page).to.match(new RegExp(`<figcaption>[\\w/]*${file}</figcaption>`));
  });

  it("answers score --with", async () => {
    const paths = Object.keys(TWIN_LANGUAGES).map((name) => join("room", name));
    const args = ["score", "X 34", "--format", "json", "--with", ...paths];
    const { attempts } = JSON.parse((await run(args, { cwd: room() })).stdout);
    expect(attempts.map(({ outcome }) => outcome)).to.eql(Array(4).fill("agrees"));
  });

  for (const language of ["Java", "Ruby"]) {
    it(`has watch run the features in ${language}, and say that it runs no other test`, async () => {
      const cwd = folderWith({ ...rightIn(language), "my.feature": SCENARIO(41) });
      const seen = await watching(cwd, ".", "--topic", "state").until(
        /but the rules give|Then the score is 41/,
      );
      expect(unwrapped(seen))
        .to.include(`Your tests in ${language} are not run here`)
        .and.include("Your scenarios are red");
    });
  }

  it("has grade count the features alone, where tests are not run", async () => {
    const cwd = folderWith({ ...rightIn("Ruby"), "my.feature": SCENARIO(40) });
    const { caught } = JSON.parse((await run(["grade", ".", "--format", "json"], { cwd })).stdout);
    expect(caught).to.include("no-bonuses");
  });
});

describe("new --language", () => {
  for (const needs of [needsPython, needsJava, needsRuby]) needs({ isVital: true });

  for (const language of ["javascript", "python", "java", "ruby"]) {
    it(`starts with a red test and a failing spec in ${language}`, async () => {
      const cwd = folderWith();
      await run(["new", "--language", language], { cwd });
      const brief = readFileSync(join(cwd, "katas", "attempt-1", "README.md"), "utf8");
      const [, own] = /Just your tests:\s+```sh\n(.*)/.exec(brief)!;
      const { status, stdout, stderr } = spawnSync(own, { cwd, shell: true, encoding: "utf8" });
      expect([status !== 0, stdout + stderr]).to.match(/^true,[^]*Not written yet/);
      const checked = await run(["check", "katas/attempt-1"], { cwd });
      expect(unwrapped(checked.stdout)).to.match(/✗ open frames.*Not written yet/);
    });
  }
});
