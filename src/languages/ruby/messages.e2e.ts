import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect } from "chai";
import { needsRuby, rubyClass } from "../../../test/ruby";
import { run } from "../../../test/run";
import { folderWith, runProcess, unwrapped } from "../../../test/scratch";
import { STARTER } from "./starter";

const GAME = rubyClass();
const NO_BONUS = rubyClass({ score: "return @rolls.sum" });

async function check(files: Record<string, string>, ...flags: string[]) {
  const cwd = folderWith(files);
  return { cwd, ...(await run(["check", ".", "--no-journal", ...flags], { cwd })) };
}
const ruby = (cwd: string, ...args: string[]) =>
  spawnSync("ruby", args, { cwd, encoding: "utf8" }).stdout;
const testIn = (report: string) => /^( *)(def test_|it ")[^]*?^\1end$/m.exec(report)![0];

describe("What a check says of Ruby", () => {
  needsRuby({ isVital: true });

  it("passes a right scorer, and writes nothing in its folder", async () => {
    const { status, stdout, cwd } = await check({ "game.rb": `File.write("log", "")\n${GAME}` });
    expect([status, stdout.includes("BowlingGame in game.rb")]).to.eql([0, true]);
    expect(readdirSync(cwd)).to.eql(["game.rb"]);
  });

  it("loads a class variable anew, so that only the stage for state fails", async () => {
    const shared = GAME.replace("@rolls = [];", "")
      .replaceAll("@rolls", "@@rolls")
      .replace("\n", "\n  @@rolls = []\n");
    const { stdout } = await check({ "game.rb": shared }, "--topic", "finished,state");
    expect(stdout).to.include("✓ spare").and.include("✗ state");
  });

  it("does not blame a scorer for what a statement that was passed over would have set", async () => {
    const needy = rubyClass({ score: "return @rolls.sum + $handicap" });
    const { stdout } = await check({ "game.rb": `$handicap = gets.to_i\n${needy}` });
    expect(unwrapped(stdout)).to.include("sets something that the scorer uses");
  });

  it("blames one that has no need of it", async () => {
    const { stdout } = await check({ "game.rb": `${NO_BONUS}$name = gets` });
    expect(stdout).to.include("✗ spare");
  });

  it("says to install a missing gem", async () => {
    const { stdout } = await check({ "game.rb": `require "no_such_gem"\n${GAME}` });
    expect(unwrapped(stdout)).to.include("If that is a gem, install it for Ruby");
  });

  it("writes a Minitest test that fails for the mistake, and passes without it", async () => {
    const { stdout } = await check({ "game.rb": NO_BONUS }, "--as-test");
    const test = `require "minitest/autorun"\nclass GameTest < Minitest::Test\n${testIn(stdout)}\nend`;
    expect(ruby(".", "-e", NO_BONUS + test)).to.include("1 assertions, 1 failures");
    expect(ruby(".", "-e", GAME + test)).to.include("1 assertions, 0 failures");
  });

  it("writes a test that can call top-level methods", async () => {
    const script = "$rolls = []\ndef roll(pins) = $rolls << pins\ndef score = $rolls.sum\n";
    const { stdout } = await check({ "game.rb": script }, "--as-test");
    const test = `require "minitest/autorun"\nclass GameTest < Minitest::Test\n${testIn(stdout)}\nend`;
    expect(ruby(".", "-e", script + test)).to.include("1 assertions, 1 failures, 0 errors");
  });

  it("writes an RSpec example beside specs", async () => {
    const files = { "lib/game.rb": NO_BONUS, "spec/game_spec.rb": "describe BowlingGame do\nend" };
    const test = testIn((await check(files, "--as-test")).stdout);
    expect(test).to.match(/expect\(game\.score\)\.to eq\(\d+\)/);
    expect(ruby(".", "-c", "-e", test)).to.include("Syntax OK");
  });

  it("has a starter whose first test runs, and fails", async () => {
    const { files, testCommand } = await STARTER.filesFor(".");
    const [, ...args] = testCommand(".");
    expect(ruby(folderWith(files), ...args)).to.match(/Not written yet[^]*1 runs/);
  });

  it("says when there is no Ruby", () => {
    const env = { PATH: folderWith() };
    const { stdout } = runProcess(["check", folderWith({ "game.rb": GAME })], { env });
    expect(unwrapped(stdout)).to.include("takes Ruby 3.0 or later, and there is no ruby");
  });
});
