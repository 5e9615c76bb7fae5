import { expect } from "chai";
import { NO_BONUS, room } from "./review-room";
import { run } from "./run";
import { gameClass } from "./scorers";
import { folderWith, unwrapped } from "./scratch";

const RIGHT = gameClass();
const offBy = (points: number) =>
  gameClass({ score: `if (this.rolls[0] === 7 && this.rolls[1] === 1) return ${points}` });

describe("checking many attempts", () => {
  it("calls two unknown mistakes the same only if they give one answer to one game", async () => {
    const cwd = room({ a: offBy(500), b: offBy(600), c: offBy(500) });
    const { stdout } = await run(["check", ".", "--seed", "1"], { cwd });
    expect(unwrapped(stdout)).to.match(/2 × Fails "open frames".* a, c .* 1 × Fails .* b /);
  });

  it("groups someone by their mistake, though they are stopped at a later stage", async () => {
    const exits = NO_BONUS.replace(
      "roll(pins) {",
      "roll(pins) { if (pins === 10 && this.rolls[0] === 10) process.exit();",
    );
    const { stdout } = await run(["check", "."], { cwd: room({ a: exits, b: NO_BONUS }) });
    expect(unwrapped(stdout)).to.match(
      /2 × A spare earns no bonus b .* not \d+ a Stopped at a later stage: /,
    );
  });

  it("says a long folder once, and lines up names of any script and length", async () => {
    const names = [`Ida ${"x".repeat(80)} Lime`, "Zoe\u0308", "李明"];
    const cwd = room(Object.fromEntries(names.map((name) => [`spring/${name}`, ""])));
    const { stdout } = await run(["check", "spring", "--topic=state"], { cwd });
    const [long, ...others] = stdout.match(/^✗ .*(?= {2}·)/gm);
    expect(stdout).to.match(/^In spring.\n/);
    expect(long).to.match(/^✗ Ida x+…x+ Lime ?$/);
    expect(others).to.eql(["✗ Zoë".padEnd(long.length), "✗ 李明".padEnd(long.length - 2)]);
  });

  it("lends no one their neighbour's class with --each, nor in the replay that it prints", async () => {
    const cwd = folderWith({ "a.js": "class Mine extends Game {}", "b.js": RIGHT });
    const statusOf = async (...args) =>
      (await run(["check", "--topic", "state", ...args], { cwd })).status;
    const { stdout } = await run(["check", ".", "--each", "--topic", "state"], { cwd });
    expect(stdout)
      .to.match(/^✗ a.js .* not loaded\n✓ b.js/m)
      .and.match(/check a.js .*--each/);
    expect([await statusOf("a.js", "--each"), await statusOf("a.js")]).to.eql([1, 0]);
  });

  it("keeps the imports of a Canvas download working, each person's among their own", async () => {
    const game = `import { Base } from "./base.js"; export class Game extends Base {}`;
    const cwd = folderWith({
      "a_1_901_game-1.js": game,
      "b_LATE_2_903_game.js": game,
      "a_1_902_base-1.js": `export ${gameClass({ name: "Base" })}`,
    });
    const { stdout } = await run(["check", ".", "--topic", "state"], { cwd });
    expect(stdout)
      .to.match(/^✓ a .*\n✗ b .* not loaded/m)
      .and.include('game.js:1 imports "./base.js"');
  });

  it("writes a sheet in which names stay text, with their accents", async () => {
    const cwd = room({ "007": "", "=1+1": "", "a,b": "", "c;=1": "", Zoë: RIGHT });
    const { status, stdout } = await run(["check", ".", "--format=csv", "--topic=state"], { cwd });
    expect(status).to.equal(1);
    expect(stdout.match(/^.*?(state|not-run|passed,passed)/gm)).to.eql([
      "path,outcome,state",
      ...["./007", "'=1+1", '"a,b"', '"c;=1"'].map((name) => `${name},unloadable,not-run`),
      "Zoë,passed,passed",
    ]);
  });

  it("exits with 0 when all pass, and keeps JUnit to one document", async () => {
    const { status, stdout } = await run(["check", "a", "b", "--format", "junit"], {
      cwd: room({ a: RIGHT, b: RIGHT }),
    });
    expect(status).to.equal(0);
    expect(stdout.match(/<testsuites? /g)).to.eql(["<testsuites ", "<testsuite ", "<testsuite "]);
  });

  it("gives hints by group, and every failure in full, on request", async () => {
    const { stdout } = await run(["check", ".", "--hint", "--all"], {
      cwd: room({ a: NO_BONUS, b: RIGHT }),
    });
    expect(stdout).to.match(/The rules give[^]*┌ open frames[^]*Hint: /);
  });

  it("ends with 2 and no verdict when a flag makes no sense for any attempt", async () => {
    const cwd = room(Object.fromEntries([..."abcdefghij"].map((name) => [name, RIGHT])));
    const { status, stdout, stderr } = await run(["check", ".", "--topic", "illegal"], { cwd });
    expect([status, stdout]).to.eql([2, ""]);
    expect(stderr).to.match(/^The classic spec does not ask about illegal balls/);
  });

  it("still judges the others when that topic is in only some attempts' specs", async () => {
    const kata = '{ "spec": "strict" }';
    const cwd = folderWith({ "a/game.js": RIGHT, "b/game.js": RIGHT, "b/kata.json": kata });
    const { stdout } = await run(["check", ".", "--topic", "illegal", "--format", "json"], { cwd });
    const [a, b] = JSON.parse(stdout).attempts;
    expect([a.outcome, b.outcome]).to.eql(["unloadable", "failed"]);
    expect(a.message).to.match(/^The classic spec does not ask/);
  });
});
