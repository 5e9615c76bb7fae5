import { LINE_WITH_SPARE, PACKED_LINE, PADDED_GAME, type Twins } from "./twins";

const TOTAL = `def _total(rolls)
  balls, points = rolls + [0] * 21, 0
  10.times do
    is_mark = balls[0] == 10 || balls[0] + balls[1] == 10
    points += balls[0] + balls[1] + (is_mark ? balls[2] : 0)
    balls = balls.drop(balls[0] == 10 ? 1 : 2)
  end
  return points
end
`;
const read = (miss: string, spare = 'mark == "/" ? 10 - rolls[-1] : ') => `def _read(marks)
  marks.delete(" ").chars.each_with_object([]) do |mark, rolls|
    rolls.push(mark == "X" ? 10 : ${spare}mark == "${miss}" ? 0 : Integer(mark))
  end
end
def score_line(line) = _total(_read(line))`;
const INIT = "def initialize; @rolls = []; end";
const ROLL = "def roll(pins) = @rolls.push(pins)";
const SCORE = "def score = _total(@rolls)";

const file = (source: string) => ({ "game.rb": `${TOTAL}${source}\n` });
const classOf = (head: string, ...members: string[]) =>
  `class ${head}\n  ${members.join("\n  ")}\nend\n`;
const game = (...members: string[]) => file(classOf("Game", ...members));
const testOf = (body: string, from = "game") => ({
  "spec/game_spec.rb": `require "${from}"\ndescribe "a game" do\n  it "scores" do\n    ${body}\n  end\nend\n`,
});
const PADDED = file(`def score_game(rolls)
  _total(rolls.select.with_index { |_, at| at > 17 || at.even? || rolls[at - 1] < 10 })
end`);

export const RUBY: Twins = {
  "a ball at a time": game(INIT, ROLL, SCORE),
  "names in another language": file(
    classOf(
      "Partida",
      "def initialize; @tiros = []; end",
      "def lanzar(bolos) = @tiros.push(bolos)",
      "def puntos = _total(@tiros)",
    ),
  ),
  "a total that calls a helper": game(
    INIT,
    ROLL,
    "def score = @rolls.sum",
    "def final_score = score + (_total(@rolls) - score)",
  ),
  "a total that is stale until a call": game(
    "attr_reader :total",
    "def initialize; @rolls = []; @total = 0; end",
    ROLL,
    "def calculate; @total = _total(@rolls); end",
  ),
  "a game that must be started": game("def start; @rolls = []; end", ROLL, SCORE),
  "a game that wants a player": game(
    "def initialize(name); @name, @rolls = name.strip, []; end",
    ROLL,
    SCORE,
  ),
  "the next game": game(
    "def initialize(rolls = []); @rolls = rolls; end",
    "def roll(pins) = Game.new(@rolls + [pins])",
    SCORE,
  ),
  "a frame at a time": game(
    "def initialize; @rolls = []; @frames = 0; end",
    "def add_frame(first, second, third = 0)",
    "  @frames += 1",
    "  @rolls << first",
    "  @rolls << second if first < 10 || @frames == 10",
    "  @rolls << third if @frames == 10",
    "end",
    SCORE,
  ),
  "a list of balls": file("def score_game(rolls) = _total(rolls)"),
  "balls to the constructor": game("def initialize(rolls); @rolls = rolls.to_a; end", SCORE),
  "a list of frames": file("def score_game(frames) = _total(frames.sum([]))"),
  "a line of marks": file(read("-")),
  "a padded list, as its test shows": {
    ...PADDED,
    ...testOf(`expect(score_game([${PADDED_GAME}])).to eq 24`),
  },
  "a packed line with zeros, as its test shows": {
    ...file(read("0")),
    ...testOf(`expect(score_line("${PACKED_LINE}")).to eq 48`),
  },

  "a wrong total over a right helper": game(
    INIT,
    ROLL,
    "def frames_total = _total(@rolls)",
    "def score = frames_total + 1",
  ),
  "a wrong subclass of a right base": file(
    classOf("BaseGame", INIT, ROLL, SCORE) +
      classOf("TenPin < BaseGame", "def roll(pins)", "  super if pins > 0", "end"),
  ),
  "a wrong roll beside a right setter": game(
    INIT,
    "def add_roll(pins) = @rolls.push(pins % 10)",
    "def set_rolls(rolls); @rolls = rolls; end",
    "def get_score = _total(@rolls)",
  ),
  "a tested scorer beside a right draft": {
    ...game(INIT, ROLL, SCORE),
    "final.rb": classOf("Final", INIT, ROLL, "def score = 0"),
    ...testOf("game = Final.new; game.roll 0; game.score", "final"),
  },
  "a parser that can't read the spare of its test": {
    ...file(read("-", "")),
    ...testOf(`expect(score_line("${LINE_WITH_SPARE}")).to eq 28`),
  },

  "a padded list, with no test": PADDED,
  "two totals that differ": game(
    INIT,
    ROLL,
    "def get_score = _total(@rolls)",
    "def get_total = @rolls.sum",
  ),
  "a constructor that throws": game('def initialize(rolls) = raise("no frames yet")', SCORE),
};
