import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "chai";
import { playOnce } from "../../../test/playing";
import { needsRuby, rubyClass } from "../../../test/ruby";
import { BIN, folderWith } from "../../../test/scratch";

const play = (source: string, patienceMs = 10_000) =>
  playOnce(folderWith({ "game.rb": source }), {}, { patienceMs });

async function until(isSo: () => boolean) {
  while (!isSo()) await pause(50);
}

/** Not by `kill`, since an orphan in a container may stay a zombie. */
const isRunning = (pid: string) =>
  new RegExp(`^ *${pid} +[^Z ]`, "m").test(`${execFileSync("ps", ["-Ao", "pid=,stat="])}`);

describe("Ruby that goes astray", () => {
  needsRuby({ isVital: true });

  const stops: [string, object, RegExp, number?][] = [
    [
      "a loop",
      { roll: "puts 'again' while pins == 7" },
      /^roll\(\) never finished .* at game\.rb:6 on ball 2 of \[10, 7\]/,
      1500,
    ],
    [
      "a list that grows",
      { score: "loop { @rolls << [0] * 100_000 }" },
      /^score\(\) used over 320 MB/,
    ],
    ["one huge list", { roll: "[0] * 10**10" }, /^roll\(\) used over 320 MB/],
    ["recursion", { score: "score" }, /^score\(\) ran out of stack .* at game\.rb:10/],
    ["exit", { roll: "exit if pins == 7" }, /^roll\(\) called exit\(\) at game\.rb:6/],
    ["abort", { roll: "abort 'no' if pins == 7" }, /^roll\(\) called exit\(\) at game\.rb:6/],
    ["exit!", { roll: "exit!(3)" }, /^roll\(\) ended the program with exit code 3/],
  ];
  for (const [what, parts, message, patienceMs] of stops)
    it(`is stopped for ${what}`, async () =>
      expect((await play(rubyClass(parts), patienceMs)).message).to.match(message));

  it("is stopped for a loop as it loads", async () => {
    const { message } = await play(`x = 1 while true\n${rubyClass()}`, 700);
    expect(message).to.match(/^Loading game\.rb never finished .* at game\.rb:1/);
  });

  for (const asks of ["gets", "$stdin.gets", "Kernel.gets", "STDIN.readline", "binding.pry"])
    it(`is not blamed for ${asks} during a game`, async () => {
      const { message } = await play(rubyClass({ roll: `${asks} if pins == 7` }));
      expect(message).to.match(/^roll\(\) wants input .* at game\.rb:6 .* the harness's limit/);
    });

  const throws: [string, string, boolean][] = [
    ["raise IndexError, 'no'", "IndexError: no", false],
    ["fail 'no'", "RuntimeError: no", false],
    ["raise ArgumentError.new('no'), cause: nil", "ArgumentError: no", false],
    ["raise NotImplementedError", "NotImplementedError", false],
    ["raise 'no' if @rolls[20] > 3", "NoMethodError: undefined method", true],
    ["@rolls.fetch(20)", "IndexError: index 20", true],
    ["begin; 1 + nil; rescue TypeError; raise; end", "TypeError: nil", true],
    ["raise Misspelt", "NameError: uninitialized constant", true],
  ];
  for (const [code, text, accident] of throws)
    it(`takes ${code} for ${accident ? "an accident" : "a refusal"}`, async () => {
      const { reply } = await play(rubyClass({ roll: `(${code}) if pins == 7` }));
      expect(reply).to.include({ accident, stack: "game.rb:6" });
      expect(reply.text).to.include(text);
    });

  it("never takes what is printed for a reply, and does not sit through a sleep", async () => {
    const noisy = rubyClass({ roll: "print '= 5'; sleep 60", score: "STDOUT.puts '= 🎳'" });
    expect((await play(noisy)).reply).to.equal(40);
  });

  it("leaves no process, nor any that it started, even if the harness is killed", async function () {
    if (process.platform === "win32") this.skip();
    this.timeout(60_000);
    const outside = folderWith();
    const spins = `Dir.chdir(${JSON.stringify(outside)})
File.write("new", [Process.pid, spawn("sleep", "100")].join(" "))
File.rename("new", "pids")
loop {}
`;
    const cwd = folderWith({ "game.rb": spins + rubyClass() });
    const harness = spawn(process.execPath, [BIN, "check", "game.rb"], { cwd, stdio: "ignore" });
    await until(() => existsSync(join(outside, "pids")));
    const pids = readFileSync(join(outside, "pids"), "utf8").split(" ");
    expect(pids.map(isRunning)).to.eql([true, true]);
    harness.kill("SIGKILL");
    await until(() => !pids.some(isRunning));
  });
});
