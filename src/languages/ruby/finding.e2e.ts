import { join } from "node:path";
import { expect } from "chai";
import { playOnce } from "../../../test/playing";
import { needsRuby, rubyClass } from "../../../test/ruby";
import { folderWith } from "../../../test/scratch";
import { findAttempt } from "../find-attempts";

const GAME = rubyClass();
const WRONG = rubyClass({ score: "return @rolls.sum" });
const FRAME = "class Frame\n  def roll(pins) = @pins = pins\n  def score = @pins\nend\n";
const WITH_FRAME = rubyClass({ made: "Frame.new" });
const BODY = GAME.split("\n").slice(4, -2).join("\n");

type Files = string | Record<string, string | Buffer>;
function play(files: Files) {
  const folder = folderWith(typeof files === "string" ? { "game.rb": files } : files);
  return playOnce(findAttempt(".", folder).absolute);
}
function eachScores(cases: Record<string, Files>) {
  for (const [name, files] of Object.entries(cases))
    it(name, async () => {
      const played = await play(files);
      expect(played.reply, played.message).to.equal(40);
    });
}

describe("Finding a Ruby scorer", () => {
  needsRuby({ isVital: true });

  describe("in any layout", () => {
    eachScores({
      "with require_relative": {
        "game.rb": `require_relative "parts/frame"\n${WITH_FRAME}`,
        "parts/frame.rb": FRAME,
      },
      "as a gem, beside specs that are never run": {
        "lib/kata.rb": 'require "kata/frame"\nrequire "kata/game"',
        "lib/kata/game.rb": `require "kata/frame"\nmodule Kata\n${WITH_FRAME}end`,
        "lib/kata/frame.rb": `module Kata\n${FRAME}end`,
        "spec/game_spec.rb": `require "kata"\n${WRONG}exit!`,
      },
      "with a path from the project's folder": {
        "lib/game.rb": `require "./lib/frame.rb"\n${WITH_FRAME}`,
        "lib/frame.rb": FRAME,
      },
      "with a class that only its spec requires": { "game.rb": WITH_FRAME, "frame.rb": FRAME },
      "with the standard library": `require "forwardable"\n${rubyClass({ made: "Set.new" })}`,
      "with a BOM, CRLF and odd letters": {
        "lib/mön jeu.rb": `\uFEFF# é\n${GAME}`.replaceAll("\n", "\r\n"),
      },
      "beside a web page's script": { "lib/game.rb": GAME, "assets/page.js": "Page.open();" },
      "beside a file that needs a missing gem": {
        "game.rb": GAME,
        "board.rb": 'require "no_such_gem"\nclass Board; def show(frame) = frame; end',
      },
      "with a debugger that it does not use": `require "pry"\n${GAME}`,
    });

    it("as one file, with the folder that it names", async () => {
      const files = { "game.rb": `require "kata/frame"\n${WITH_FRAME}`, "kata/frame.rb": FRAME };
      expect((await playOnce(join(folderWith(files), "game.rb"))).reply).to.equal(40);
    });
  });

  describe("however it is written", () =>
    eachScores({
      "a module that holds one game": `module Bowling\nextend self\n@rolls = []\n${BODY}\nend`,
      "class methods and a class variable": `class Game\n@@rolls = []\nclass << self\n${BODY.replaceAll("@", "@@")}\nend\nend`,
      "top-level methods and a global": `$rolls ||= []\n${BODY.replaceAll("@", "$$")}`,
      "a mixin": `module Scoring\n${BODY}\nend\nclass Game\ninclude Scoring\ndef initialize = @rolls = []\nend`,
      "a class that another file opens first": {
        "game.rb": `require_relative "version"\n${GAME}`,
        "version.rb": "class BowlingGame; VERSION = 1; end",
      },
      "a Struct": `Game = Struct.new(:rolls) do\ndef initialize = super([])\n${BODY.replaceAll("@", "")}\nend`,
      "a private helper with a likely name": `${GAME}class BowlingGame\nprivate\ndef add_roll(pins) = 0\nend`,
    }));

  describe("in a file that is a script too", () => {
    const scripts: Record<string, string> = {
      "asks for input": "name = gets.chomp\nputs <<~TEXT\n  Hello (#{name}\nTEXT",
      "asks again after any error": "begin\n  Integer(gets)\nrescue => error\n  retry\nend",
      "wants an argument": "puts ARGV[0].split",
      exits: "exit",
      "holds its own tests": 'require "minitest/autorun"\nclass GameTest < Minitest::Test\nend',
    };
    for (const [what, script] of Object.entries(scripts))
      it(`passes over a statement that ${what}, and says so`, async () => {
        const { reply, notes, message } = await play(`${script}\n${GAME}`);
        expect(reply, message).to.equal(40);
        expect(notes!.join()).to.match(/game\.rb:[12] .* passed over/);
      });

    eachScores({ "within its class": GAME.replace("\n", "\n  NAME = gets\n") });
  });

  describe("says why there is none", () => {
    const cases: Record<string, [string, RegExp]> = {
      "a syntax error": [rubyClass({ roll: "1 +* 2" }), /^game\.rb:6 does not compile in Ruby \d/],
      "a missing gem": [`require "no_such_gem"\n${GAME}`, /game\.rb:1: LoadError: .* no_such_gem/],
      "a missing file": [`require_relative "frame"\n${GAME}`, /game\.rb:1: LoadError: .* -- frame/],
      "a throw as it loads": [`${GAME}nil.roll`, /^Loading it threw at game\.rb:19: NoMethodError/],
    };
    for (const [what, [source, message]] of Object.entries(cases))
      it(`for ${what}`, async () => expect((await play(source)).message).to.match(message));
  });
});
