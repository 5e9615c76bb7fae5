import { LINE_WITH_SPARE, PACKED_LINE, PADDED_GAME, type Twins } from "./twins";

const TOTAL = `def _total(rolls):
    balls, points = rolls + [0] * 21, 0
    for _ in range(10):
        is_mark = balls[0] == 10 or balls[0] + balls[1] == 10
        points += balls[0] + balls[1] + (balls[2] if is_mark else 0)
        balls = balls[1 if balls[0] == 10 else 2 :]
    return points
`;
const read = (miss: string, spare = '10 - rolls[-1] if mark == "/" else ') => `def _read(marks):
    rolls = []
    for mark in marks.replace(" ", ""):
        rolls.append(10 if mark == "X" else ${spare}0 if mark == "${miss}" else int(mark))
    return rolls
def score_line(line): return _total(_read(line))`;
const INIT = "def __init__(self): self.rolls = []";
const ROLL = "def roll(self, pins): self.rolls.append(pins)";
const SCORE = "def score(self): return _total(self.rolls)";

const file = (source: string) => ({ "game.py": `${TOTAL}${source}\n` });
const classOf = (head: string, ...members: string[]) =>
  `class ${head}:\n    ${members.join("\n    ")}\n`;
const game = (...members: string[]) => file(classOf("Game", ...members));
const testOf = (name: string, body: string, from = "game") => ({
  "test_game.py": `from ${from} import ${name}\ndef test_a_game():\n    ${body}\n`,
});
const PADDED = file(`def score_game(rolls):
    return _total([pins for at, pins in enumerate(rolls) if at > 17 or at % 2 == 0 or rolls[at - 1] < 10])`);

export const PYTHON: Twins = {
  "a ball at a time": game(INIT, ROLL, SCORE),
  "names in another language": file(
    classOf(
      "Partida",
      "def __init__(self): self.tiros = []",
      "def lanzar(self, bolos): self.tiros.append(bolos)",
      "def puntos(self): return _total(self.tiros)",
    ),
  ),
  "a total that calls a helper": game(
    INIT,
    ROLL,
    "def score(self): return sum(self.rolls)",
    "def final_score(self): return self.score() + (_total(self.rolls) - self.score())",
  ),
  "a total that is stale until a call": game(
    `${INIT}; self.total = 0`,
    ROLL,
    "def calculate(self): self.total = _total(self.rolls)",
  ),
  "a game that must be started": game("def start(self): self.rolls = []", ROLL, SCORE),
  "a game that wants a player": game(
    "def __init__(self, name): self.name, self.rolls = name.strip(), []",
    ROLL,
    SCORE,
  ),
  "the next game": game(
    INIT,
    "def roll(self, pins): game = Game(); game.rolls = self.rolls + [pins]; return game",
    SCORE,
  ),
  "a frame at a time": game(
    `${INIT}; self.frames = 0`,
    "def add_frame(self, first, second, third=0):",
    "    self.frames += 1",
    "    self.rolls.append(first)",
    "    if first < 10 or self.frames == 10: self.rolls.append(second)",
    "    if self.frames == 10: self.rolls.append(third)",
    SCORE,
  ),
  "a list of balls": file("def score_game(rolls): return _total(rolls)"),
  "balls to the constructor": game("def __init__(self, rolls): self.rolls = list(rolls)", SCORE),
  "a list of frames": file("def score_game(frames): return _total(sum(frames, []))"),
  "a line of marks": file(read("-")),
  "a padded list, as its test shows": {
    ...PADDED,
    ...testOf("score_game", `assert score_game([${PADDED_GAME}]) == 24`),
  },
  "a packed line with zeros, as its test shows": {
    ...file(read("0")),
    ...testOf("score_line", `assert score_line("${PACKED_LINE}") == 48`),
  },

  "a wrong total over a right helper": game(
    INIT,
    ROLL,
    "def frames_total(self): return _total(self.rolls)",
    "def score(self): return self.frames_total() + 1",
  ),
  "a wrong subclass of a right base": file(
    classOf("BaseGame", INIT, ROLL, SCORE) +
      classOf("TenPin(BaseGame)", "def roll(self, pins):", "    if pins > 0: super().roll(pins)"),
  ),
  "a wrong roll beside a right setter": game(
    INIT,
    "def add_roll(self, pins): self.rolls.append(pins % 10)",
    "def set_rolls(self, rolls): self.rolls = rolls",
    "def get_score(self): return _total(self.rolls)",
  ),
  "a tested scorer beside a right draft": {
    ...game(INIT, ROLL, SCORE),
    "final.py": classOf("Final", INIT, ROLL, "def score(self): return 0"),
    ...testOf("Final", "game = Final(); game.roll(0); game.score()", "final"),
  },
  "a parser that can't read the spare of its test": {
    ...file(read("-", "")),
    ...testOf("score_line", `assert score_line("${LINE_WITH_SPARE}") == 28`),
  },

  "a padded list, with no test": PADDED,
  "two totals that differ": game(
    INIT,
    ROLL,
    "def get_score(self): return _total(self.rolls)",
    "def get_total(self): return sum(self.rolls)",
  ),
  "a constructor that throws": game(
    'def __init__(self, rolls): raise ValueError("no frames yet")',
    SCORE,
  ),
};
