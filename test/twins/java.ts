import { LINE_WITH_SPARE, PACKED_LINE, PADDED_GAME, type Twins } from "./twins";

const TOTAL = `private static int total(List<Integer> rolls) {
    int[] balls = Arrays.copyOf(rolls.stream().mapToInt(pins -> pins).toArray(), 30);
    int sum = 0;
    for (int frame = 0, ball = 0; frame < 10; frame++) {
      boolean isMark = balls[ball] == 10 || balls[ball] + balls[ball + 1] == 10;
      sum += balls[ball] + balls[ball + 1] + (isMark ? balls[ball + 2] : 0);
      ball += balls[ball] == 10 ? 1 : 2;
    }
    return sum;
  }`;
const read = (
  miss: string,
  spare = 'mark.equals("/") ? 10 - rolls.get(rolls.size() - 1) : ',
) => `private static List<Integer> read(String marks) {
    List<Integer> rolls = new ArrayList<>();
    for (String mark : marks.replace(" ", "").split(""))
      rolls.add(mark.equals("X") ? 10 : ${spare}mark.equals("${miss}") ? 0 : Integer.parseInt(mark));
    return rolls;
  }
  static int scoreLine(String line) { return total(read(line)); }`;
const ROLLS = "protected List<Integer> rolls = new ArrayList<>();";
const ROLL = "void roll(int pins) { rolls.add(pins); }";
const SCORE = "int score() { return total(rolls); }";

const classOf = (head: string, ...members: string[]) => ({
  [`${head.split(" ")[0]}.java`]: `import java.util.*;\nclass ${head} {\n  ${[...members, TOTAL].join("\n  ")}\n}\n`,
});
const game = (...members: string[]) => classOf("Game", ...members);
const testOf = (body: string) => ({
  "GameTest.java": `import org.junit.Test;\npublic class GameTest { @Test public void aGame() { ${body} } }`,
});
const PADDED = game(`static int scoreGame(int[] rolls) {
    List<Integer> balls = new ArrayList<>();
    for (int at = 0; at < rolls.length; at++)
      if (at > 17 || at % 2 == 0 || rolls[at - 1] < 10) balls.add(rolls[at]);
    return total(balls);
  }`);

export const JAVA: Twins = {
  "a ball at a time": game(ROLLS, ROLL, SCORE),
  "names in another language": classOf(
    "Partida",
    "private final List<Integer> tiros = new ArrayList<>();",
    "void lanzar(int bolos) { tiros.add(bolos); }",
    "int puntos() { return total(tiros); }",
  ),
  "a total that calls a helper": game(
    ROLLS,
    ROLL,
    "int score() { return rolls.stream().reduce(0, Integer::sum); }",
    "int finalScore() { return score() + (total(rolls) - score()); }",
  ),
  "a total that is stale until a call": game(
    ROLLS,
    ROLL,
    "int total = 0;",
    "void calculate() { total = total(rolls); }",
  ),
  "a game that must be started": game(
    "private List<Integer> rolls;",
    "void start() { rolls = new ArrayList<>(); }",
    ROLL,
    SCORE,
  ),
  "a game that wants a player": game(
    ROLLS,
    "private final String name;",
    "Game(String name) { this.name = name.trim(); }",
    ROLL,
    SCORE,
  ),
  "the next game": game(
    ROLLS,
    "Game roll(int pins) { Game next = new Game(); next.rolls.addAll(rolls); next.rolls.add(pins); return next; }",
    SCORE,
  ),
  "a frame at a time": game(
    ROLLS,
    "private int frames = 0;",
    "void addFrame(int first) { addFrame(first, 0); }",
    "void addFrame(int first, int second) { addFrame(first, second, 0); }",
    "void addFrame(int first, int second, int third) { frames += 1; rolls.add(first);",
    "  if (first < 10 || frames == 10) rolls.add(second);",
    "  if (frames == 10) rolls.add(third); }",
    SCORE,
  ),
  "a list of balls": game("static int scoreGame(List<Integer> rolls) { return total(rolls); }"),
  "balls to the constructor": game(
    ROLLS,
    "Game(Integer[] rolls) { this.rolls.addAll(Arrays.asList(rolls)); }",
    SCORE,
  ),
  "a list of frames": game(
    "static int scoreGame(List<List<Integer>> frames) { return total(frames.stream().flatMap(List::stream).toList()); }",
  ),
  "a line of marks": game(read("-")),
  "a padded list, as its test shows": {
    ...PADDED,
    ...testOf(`assertEquals(24, Game.scoreGame(new int[] {${PADDED_GAME}}));`),
  },
  "a packed line with zeros, as its test shows": {
    ...game(read("0")),
    ...testOf(`assertEquals(48, Game.scoreLine("${PACKED_LINE}"));`),
  },

  "a wrong total over a right helper": game(
    ROLLS,
    ROLL,
    "int framesTotal() { return total(rolls); }",
    "int score() { return framesTotal() + 1; }",
  ),
  "a wrong subclass of a right base": {
    ...classOf("BaseGame", ROLLS, ROLL, SCORE),
    ...classOf(
      "TenPin extends BaseGame",
      "void roll(int pins) { if (pins > 0) super.roll(pins); }",
    ),
  },
  "a wrong roll beside a right setter": game(
    ROLLS,
    "void addRoll(int pins) { rolls.add(pins % 10); }",
    "void setRolls(List<Integer> rolls) { this.rolls = rolls; }",
    "int getScore() { return total(rolls); }",
  ),
  "a tested scorer beside a right draft": {
    ...game(ROLLS, ROLL, SCORE),
    ...classOf("Final", ROLLS, ROLL, "int score() { return 0; }"),
    ...testOf("Final game = new Final(); game.roll(0); game.score();"),
  },
  "a parser that can't read the spare of its test": {
    ...game(read("-", "")),
    ...testOf(`assertEquals(28, Game.scoreLine("${LINE_WITH_SPARE}"));`),
  },

  "a padded list, with no test": PADDED,
  "two totals that differ": game(
    ROLLS,
    ROLL,
    "int getScore() { return total(rolls); }",
    "int getTotal() { return rolls.stream().reduce(0, Integer::sum); }",
  ),
  "a constructor that throws": game(
    ROLLS,
    'Game(int[] rolls) { throw new IllegalStateException("no frames yet"); }',
    SCORE,
  ),
};
